package dev.juez.classroom.match;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Sorts into people the bundles that have one name and are known not to be all one person's. */
final class Namesakes {
    private final Sections sections;
    private final Map<String, List<Bundle>> byName;

    Namesakes(List<Bundle> bundles, Sections sections) {
        this.sections = sections;
        byName = new HashMap<>(bundles.stream()
                .collect(Collectors.groupingBy(bundle -> bundle.sender().name())));
        byName.values().removeIf(this::mayBeOnePerson);
    }

    /** What is equal for one person's bundles; empty if nobody else has her name. */
    Optional<List<Object>> keyOf(Bundle bundle) {
        var name = bundle.sender().name();
        var named = byName.get(name);
        if (named == null) {
            return Optional.empty();
        }
        var id = bundle.sender().id();
        boolean idDecides = id != null
                && (!bundle.isFromMoodle()
                        || named.stream()
                                        .filter(other ->
                                                id.equals(other.sender().id()))
                                        .count()
                                > 1);
        // Moodle's ids change with the assignment, so she is joined to those whom nothing tells from her or each other.
        var alike = named.stream().filter(other -> !areApart(bundle, other)).toList();
        return Optional.of(List.of(
                name,
                !idDecides && mayBeOnePerson(alike) ? alike : bundle.mark().orElse("")));
    }

    private boolean mayBeOnePerson(List<Bundle> bundles) {
        return bundles.stream().noneMatch(one -> bundles.stream().anyMatch(other -> areApart(one, other)));
    }

    private boolean areApart(Bundle one, Bundle other) {
        boolean sameId = one.sender().id() != null
                && one.sender().id().equals(other.sender().id());
        return one.isApartFrom(other) || (!sameId && sections.areOfDifferentClasses(one, other));
    }
}
