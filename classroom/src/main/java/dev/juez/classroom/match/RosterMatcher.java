package dev.juez.classroom.match;

import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.identity.AssignmentWords;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.layout.FileNameParts;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.classroom.layout.Sender;
import dev.juez.classroom.roster.RosterIndex;
import dev.juez.classroom.roster.RosterPerson;
import dev.juez.classroom.roster.RosterRow;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds each sender in the roster. A name alone is not enough when the sender may be someone else with the same name.
 */
final class RosterMatcher {
    private final RosterIndex roster;
    private final AssignmentWords assignment;

    RosterMatcher(RosterIndex roster, List<StudentFile> studentFiles, ProblemMentions problems) {
        this.roster = roster;
        assignment = problems.assignmentWords().with(wordsOfMostSenders(studentFiles));
    }

    /** Words that most senders' names contain, and that are in no student's name, describe the assignment. */
    private List<String> wordsOfMostSenders(List<StudentFile> studentFiles) {
        var senders = studentFiles.stream()
                .map(each -> each.attribution().sender().name())
                .collect(Collectors.toSet());
        var ofPeople = roster.people().stream()
                .flatMap(person -> FoldedText.words(person.name()).stream())
                .collect(Collectors.toSet());
        var uses = senders.stream()
                .flatMap(name -> FileNameParts.wordsIn(name).stream()
                        .map(word -> FoldedText.joinedWords(word.group()))
                        .distinct())
                .filter(word -> !ofPeople.contains(word))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        return uses.entrySet().stream()
                .filter(word -> word.getValue() > 1 && 2 * word.getValue() > senders.size())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The only student who fits a sender's name, id or aliases. */
    Optional<RosterPerson> find(Sender sender) {
        return roster.find(sender.name(), sender.id())
                .or(() -> sender.aliases().stream()
                        .flatMap(alias -> roster.find(alias, null).stream())
                        .findFirst())
                .or(() -> sender.id() == null ? roster.mentionedIn(sender.name(), assignment) : Optional.empty());
    }

    /**
     * Searches a loose file's whole name, since the part that was taken for a problem may belong to the student's name.
     */
    Optional<RosterPerson> findByFileName(StudentFile studentFile) {
        return roster.mentionedIn(studentFile.problemHints().get(0), assignment);
    }

    /**
     * Maps each sender to a student of the roster, leaving out the doubtful ones.
     *
     * @param progress is warned of Canvas groups whose other members are unknown
     */
    IdentityHashMap<SenderFiles, RosterPerson> match(
            List<SenderFiles> allSenderFiles, ClassSections sections, Progress progress) {
        var found = new IdentityHashMap<SenderFiles, RosterPerson>();
        var canvasGroups = new TreeSet<String>();
        for (var senderFiles : allSenderFiles) {
            find(senderFiles.sender())
                    .or(() -> senderFiles.isLoose() && !senderFiles.mapped()
                            ? findByFileName(senderFiles.studentFiles().get(0))
                            : Optional.empty())
                    .ifPresentOrElse(
                            person -> found.put(senderFiles, person),
                            () -> canvasGroupMember(senderFiles.sender()).ifPresent(member -> {
                                found.put(senderFiles, member);
                                canvasGroups.add(senderFiles.sender().name());
                            }));
        }
        if (!canvasGroups.isEmpty()) {
            progress.warn(
                    Message.of("classroom", "roster.canvas-groups", canvasGroups.size(), List.copyOf(canvasGroups)));
        }
        var persons = new IdentityHashMap<SenderFiles, RosterPerson>();
        for (var section : sections.all()) {
            var sameIds = filesWithIdsOf(section, found);
            boolean otherClass = isOfAnotherClass(section, sections, found);
            for (var senderFiles : section) {
                Optional.ofNullable(found.get(senderFiles))
                        .or(() -> amongNamesakes(senderFiles.sender(), section, found))
                        .filter(person -> senderFiles.mapped()
                                || hasIdOf(person, senderFiles.sender())
                                || !(otherClass || hasAnotherId(person, senderFiles.sender(), sameIds)))
                        .ifPresent(person -> persons.put(senderFiles, person));
            }
        }
        dropConflictingMatches(persons, sections);
        return persons;
    }

    /** Canvas names a group's work with the group's name and one member's id. */
    private Optional<RosterPerson> canvasGroupMember(Sender sender) {
        if (sender.idKind() != Sender.IdKind.CANVAS
                || !roster.candidates(sender.name(), sender.id()).isEmpty()) {
            return Optional.empty();
        }
        return only(roster.people(), row -> row.hasCanvasId() && hasIdOf(row, sender));
    }

    /**
     * Among students with the same name in different roster files, picks the one listed with all the sender's
     * classmates.
     */
    private Optional<RosterPerson> amongNamesakes(
            Sender sender, List<SenderFiles> section, IdentityHashMap<SenderFiles, RosterPerson> found) {
        var namesakes = roster.candidates(sender.name(), sender.id());
        if (namesakes.size() < 2) {
            return Optional.empty();
        }
        var classmates = section.stream()
                .flatMap(each -> Stream.ofNullable(found.get(each)))
                .toList();
        return only(
                namesakes,
                row -> !classmates.isEmpty()
                        && classmates.stream()
                                .allMatch(other -> roster.rowsOf(other).stream()
                                        .anyMatch(own -> own.file().equals(row.file()))));
    }

    private Optional<RosterPerson> only(List<RosterPerson> people, Predicate<RosterRow> test) {
        var fitting = people.stream()
                .filter(person -> roster.rowsOf(person).stream().anyMatch(test))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** The roster files that use the same ids as this section's download. */
    private Set<Path> filesWithIdsOf(List<SenderFiles> section, IdentityHashMap<SenderFiles, RosterPerson> found) {
        return section.stream()
                .flatMap(senderFiles -> Stream.ofNullable(found.get(senderFiles))
                        .flatMap(person -> roster.rowsOf(person).stream())
                        .filter(row -> hasIdOf(row, senderFiles.sender())))
                .map(RosterRow::file)
                .collect(Collectors.toSet());
    }

    private boolean hasAnotherId(RosterPerson person, Sender sender, Set<Path> filesWithSameIds) {
        return sender.id() != null
                && sender.idKind() != Sender.IdKind.OTHER
                && roster.rowsOf(person).stream()
                        .anyMatch(row -> row.person().id() != null && filesWithSameIds.contains(row.file()));
    }

    /**
     * Whether most of a section's senders are missing from the roster, while the roster fits a different class's
     * download.
     */
    private static boolean isOfAnotherClass(
            List<SenderFiles> section, ClassSections sections, IdentityHashMap<SenderFiles, RosterPerson> found) {
        long listed = section.stream().filter(found::containsKey).count();
        var one = section.get(0);
        return 2 * listed < section.size()
                && sections.all().stream()
                        .filter(other ->
                                other.stream().filter(found::containsKey).count() > listed)
                        .map(other -> other.get(0))
                        .anyMatch(
                                other -> one.isInAnotherGroupThan(other) || sections.areOfDifferentClasses(one, other));
    }

    /**
     * If senders known to be different people match one student, keeps only the matches that the student's id confirms.
     */
    private static void dropConflictingMatches(
            IdentityHashMap<SenderFiles, RosterPerson> persons, ClassSections sections) {
        var matchesByPerson = new IdentityHashMap<RosterPerson, List<SenderFiles>>();
        persons.forEach((senderFiles, person) -> matchesByPerson
                .computeIfAbsent(person, unseen -> new ArrayList<>())
                .add(senderFiles));
        matchesByPerson.forEach((person, own) -> {
            boolean several = own.stream()
                    .anyMatch(one -> own.stream()
                            .anyMatch(other -> one.isKnownToDifferFrom(other)
                                    || (ClassSections.nameDifferentCourses(one, other)
                                            && sections.areOfDifferentClasses(one, other))));
            own.stream()
                    .filter(senderFiles -> several && !hasIdOf(person, senderFiles.sender()))
                    .forEach(persons::remove);
        });
    }

    private static boolean hasIdOf(RosterPerson person, Sender sender) {
        return sender.id() != null && person.identity().hasCode(sender.id());
    }

    static boolean hasIdOf(RosterRow row, Sender sender) {
        return sender.id() != null && sender.id().equals(row.person().id());
    }
}
