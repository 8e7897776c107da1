package dev.juez.classroom.match;

import dev.juez.classroom.sheet.RosterPerson;
import dev.juez.classroom.sheet.RosterIndex;
import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.FileNames;
import dev.juez.classroom.layout.Mentions;
import dev.juez.classroom.layout.Sender;
import dev.juez.classroom.name.AssignmentWords;
import dev.juez.classroom.name.Folded;
import dev.juez.classroom.name.Identity;
import dev.juez.classroom.sheet.RosterRow;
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

/** Finds the person in the roster who sent each bundle. A name is not enough where she may have a namesake. */
final class RosterMatcher {
    private final RosterIndex roster;
    private final AssignmentWords assignment;

    RosterMatcher(RosterIndex roster, List<Handin> handins, Mentions problems) {
        this.roster = roster;
        assignment = problems.words().with(wordsOfMostSenders(handins));
    }

    /** A word that most of the class puts in its files' names, and that is nobody's name, is the assignment's. */
    private List<String> wordsOfMostSenders(List<Handin> handins) {
        var senders =
                handins.stream().map(each -> each.delivery().sender().name()).collect(Collectors.toSet());
        var ofPeople = roster.people().stream()
                .flatMap(person -> Folded.of(person.name()).stream())
                .collect(Collectors.toSet());
        var uses = senders.stream()
                .flatMap(name -> FileNames.wordsIn(name).stream()
                        .map(word -> Folded.squashed(word.group()))
                        .distinct())
                .filter(word -> !ofPeople.contains(word))
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        return uses.entrySet().stream()
                .filter(word -> word.getValue() > 1 && 2 * word.getValue() > senders.size())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The one person whom a sender's name or id fits, whatever else came with her files. */
    Optional<RosterPerson> find(Sender sender) {
        return roster.find(sender.name(), sender.id())
                .or(() -> sender.aliases().stream()
                        .flatMap(alias -> roster.find(alias, null).stream())
                        .findFirst())
                .or(() -> sender.id() == null ? roster.mentionedIn(sender.name(), assignment) : Optional.empty());
    }

    /** What was cut from a loose file's name as its problem may have been part of hers. */
    Optional<RosterPerson> findByFileName(Handin handin) {
        return roster.mentionedIn(handin.names().get(0), assignment);
    }

    /**
     * The person behind each of these bundles, where there is no doubt.
     *
     * @param progress is told of Canvas groups whose other members are unknown
     */
    IdentityHashMap<Bundle, RosterPerson> match(List<Bundle> bundles, Sections sections, Progress progress) {
        var found = new IdentityHashMap<Bundle, RosterPerson>();
        var canvasGroups = new TreeSet<String>();
        for (var bundle : bundles) {
            find(bundle.sender())
                    .or(() -> bundle.isLoose() && !bundle.mapped()
                            ? findByFileName(bundle.handins().get(0))
                            : Optional.empty())
                    .ifPresentOrElse(
                            person -> found.put(bundle, person),
                            () -> canvasGroupMember(bundle.sender()).ifPresent(member -> {
                                found.put(bundle, member);
                                canvasGroups.add(bundle.sender().name());
                            }));
        }
        if (!canvasGroups.isEmpty()) {
            progress.warn(
                    Message.of("classroom", "roster.canvas-groups", canvasGroups.size(), List.copyOf(canvasGroups)));
        }
        var persons = new IdentityHashMap<Bundle, RosterPerson>();
        for (var section : sections.all()) {
            var sameIds = filesWithIdsOf(section, found);
            boolean otherClass = isOfAnotherClass(section, sections, found);
            for (var bundle : section) {
                Optional.ofNullable(found.get(bundle))
                        .or(() -> amongNamesakes(bundle.sender(), section, found))
                        .filter(person -> bundle.mapped()
                                || hasIdOf(person, bundle.sender())
                                || !(otherClass || hasAnotherId(person, bundle.sender(), sameIds)))
                        .ifPresent(person -> persons.put(bundle, person));
            }
        }
        dropRivalClaims(persons, sections);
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

    /** Of two namesakes in different lists, she is the one in the list that has all those who came with her. */
    private Optional<RosterPerson> amongNamesakes(
            Sender sender, List<Bundle> section, IdentityHashMap<Bundle, RosterPerson> found) {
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
                                        .anyMatch(hers -> hers.file().equals(row.file()))));
    }

    private Optional<RosterPerson> only(List<RosterPerson> people, Predicate<RosterRow> test) {
        var fitting = people.stream()
                .filter(person -> roster.rowsOf(person).stream().anyMatch(test))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    /** The roster's files that give people the same ids as this download does. */
    private Set<Path> filesWithIdsOf(List<Bundle> section, IdentityHashMap<Bundle, RosterPerson> found) {
        return section.stream()
                .flatMap(bundle -> Stream.ofNullable(found.get(bundle))
                        .flatMap(person -> roster.rowsOf(person).stream())
                        .filter(row -> hasIdOf(row, bundle.sender())))
                .map(RosterRow::file)
                .collect(Collectors.toSet());
    }

    private boolean hasAnotherId(RosterPerson person, Sender sender, Set<Path> filesWithSameIds) {
        return sender.id() != null
                && sender.idKind() != Sender.IdKind.OTHER
                && roster.rowsOf(person).stream()
                        .anyMatch(row -> row.person().id() != null && filesWithSameIds.contains(row.file()));
    }

    /** Whether most of these senders are not in the roster, which is that of another class among the downloads. */
    private static boolean isOfAnotherClass(
            List<Bundle> section, Sections sections, IdentityHashMap<Bundle, RosterPerson> found) {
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

    /** Nobody is taken for two senders whom the downloads tell apart, unless her id is one's. */
    private static void dropRivalClaims(IdentityHashMap<Bundle, RosterPerson> persons, Sections sections) {
        var claims = new IdentityHashMap<RosterPerson, List<Bundle>>();
        persons.forEach((bundle, person) ->
                claims.computeIfAbsent(person, unseen -> new ArrayList<>()).add(bundle));
        claims.forEach((person, hers) -> {
            boolean several = hers.stream()
                    .anyMatch(one -> hers.stream()
                            .anyMatch(other -> one.isApartFrom(other)
                                    || (Sections.nameDifferentCourses(one, other)
                                            && sections.areOfDifferentClasses(one, other))));
            hers.stream()
                    .filter(bundle -> several && !hasIdOf(person, bundle.sender()))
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
