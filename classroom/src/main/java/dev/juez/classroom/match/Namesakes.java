package dev.juez.classroom.match;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Separates senders who share a name, when the downloads show that they are not all the same person. */
final class Namesakes {
    private final ClassSections sections;
    private final Map<String, List<SenderFiles>> byName;

    Namesakes(List<SenderFiles> allSenderFiles, ClassSections sections) {
        this.sections = sections;
        byName = new HashMap<>(allSenderFiles.stream()
                .collect(Collectors.groupingBy(
                        senderFiles -> senderFiles.sender().name())));
        byName.values().removeIf(this::mayBeOnePerson);
    }

    /** A key that is equal for all the files of one person; empty if no other person has this sender's name. */
    Optional<List<Object>> keyOf(SenderFiles senderFiles) {
        var name = senderFiles.sender().name();
        var named = byName.get(name);
        if (named == null) {
            return Optional.empty();
        }
        var id = senderFiles.sender().id();
        boolean idDecides = id != null
                && (!senderFiles.isFromMoodle()
                        || named.stream()
                                        .filter(other ->
                                                id.equals(other.sender().id()))
                                        .count()
                                > 1);
        // Moodle's ids change with each assignment, so senders are joined when nothing shows that any two of them
        // differ.
        var alike =
                named.stream().filter(other -> !areApart(senderFiles, other)).toList();
        return Optional.of(List.of(
                name,
                !idDecides && mayBeOnePerson(alike)
                        ? alike
                        : senderFiles.distinguishingLabel().orElse("")));
    }

    private boolean mayBeOnePerson(List<SenderFiles> allSenderFiles) {
        return allSenderFiles.stream()
                .noneMatch(one -> allSenderFiles.stream().anyMatch(other -> areApart(one, other)));
    }

    private boolean areApart(SenderFiles one, SenderFiles other) {
        boolean sameId = one.sender().id() != null
                && one.sender().id().equals(other.sender().id());
        return one.isKnownToDifferFrom(other) || (!sameId && sections.areOfDifferentClasses(one, other));
    }
}
