package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course.Student;
import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.layout.FileAttribution;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.classroom.layout.Sender;
import dev.juez.classroom.roster.ReportedLateness;
import dev.juez.classroom.roster.RosterIndex;
import dev.juez.classroom.roster.RosterPerson;
import dev.juez.classroom.roster.RosterRow;
import dev.juez.files.Progress;
import dev.juez.files.path.NaturalOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which senders are the same student. When in doubt it keeps them separate, so that the teacher sees both.
 */
final class StudentResolver {
    private final Optional<RosterIndex> roster;
    private final Optional<RosterMatcher> rosterMatcher;
    private final ProblemMentions problems;
    private final boolean severalProblems;
    private final FileMapOverrides mapOverrides;
    private final Progress progress;
    private final IdentityHashMap<StudentFile, List<Owner>> owners = new IdentityHashMap<>();
    private final List<Student> students = new ArrayList<>();
    private final Set<List<@Nullable String>> taken = new HashSet<>();

    /** A student who gets credit for a file, and whether the file was late for that student. */
    record Owner(Student student, Optional<ReportedLateness> late) {}

    StudentResolver(
            List<StudentFile> studentFiles,
            Optional<RosterIndex> roster,
            FileMapOverrides mapOverrides,
            ProblemMentions problems,
            Progress progress) {
        this.roster = roster;
        this.mapOverrides = mapOverrides;
        this.problems = problems;
        this.progress = progress;
        severalProblems = problems.all().size() > 1;
        rosterMatcher = roster.map(list -> new RosterMatcher(list, studentFiles, problems));
        var allSenderFiles = allSenderFiles(studentFiles);
        var unlisted = roster.map(list -> addListed(list, allSenderFiles)).orElse(allSenderFiles);
        var namesakes = new Namesakes(allSenderFiles, new ClassSections(allSenderFiles, problems));
        unlisted.stream()
                .collect(Collectors.groupingBy(
                        senderFiles -> namesakes.keyOf(senderFiles).orElseGet(() -> keyOf(senderFiles)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(ownFiles -> add(
                        null,
                        ownFiles,
                        List.of(),
                        namesakes.keyOf(ownFiles.get(0)).isPresent()));
        if (roster.isEmpty()) {
            students.sort(Comparator.comparing(
                    student -> String.join(" ", FoldedText.words(student.name())), NaturalOrder::compare));
        }
    }

    /**
     * Adds each student in the roster, with their own and their team's files, and returns the senders that matched
     * nobody.
     */
    private List<SenderFiles> addListed(RosterIndex list, List<SenderFiles> allSenderFiles) {
        var teams = new TeamMembers(list, allSenderFiles);
        var individual = allSenderFiles.stream()
                .filter(senderFiles -> !teams.isTeam(senderFiles))
                .toList();
        var persons = rosterMatcher.orElseThrow().match(individual, new ClassSections(individual, problems), progress);
        var own = new IdentityHashMap<RosterPerson, List<SenderFiles>>();
        var shared = new IdentityHashMap<RosterPerson, List<SenderFiles>>();
        var left = new ArrayList<SenderFiles>();
        for (var senderFiles : allSenderFiles) {
            var person = persons.get(senderFiles);
            var members = person == null ? teams.of(senderFiles) : List.<RosterPerson>of();
            if (person != null) {
                own.computeIfAbsent(person, unseen -> new ArrayList<>()).add(senderFiles);
            } else if (members.isEmpty()) {
                left.add(senderFiles);
            }
            members.forEach(member ->
                    shared.computeIfAbsent(member, unseen -> new ArrayList<>()).add(senderFiles));
        }
        var uses = list.people().stream().collect(Collectors.groupingBy(RosterPerson::name, Collectors.counting()));
        list.people()
                .forEach(person -> add(
                        person,
                        own.getOrDefault(person, List.of()),
                        shared.getOrDefault(person, List.of()),
                        uses.getOrDefault(person.name(), 0L) > 1));
        return left;
    }

    /**
     * Groups the files by sender. Two loose programs with the same stem, or a loose program and a folder with that
     * name, may be different people's and are kept separate.
     */
    private List<SenderFiles> allSenderFiles(List<StudentFile> studentFiles) {
        Predicate<StudentFile> standsAlone = each -> each.attribution().form() == FileAttribution.Form.EXAMPLE
                || (each.attribution().form() == FileAttribution.Form.LOOSE
                        && each.kind().isCode()
                        && (!severalProblems
                                || each.problemHints()
                                        .get(0)
                                        .equals(each.attribution().sender().name())));
        var alone = studentFiles.stream()
                .filter(standsAlone)
                .collect(Collectors.groupingBy(this::looseName, Collectors.counting()));
        var folders = studentFiles.stream()
                .filter(each -> each.attribution().form() == FileAttribution.Form.FILE)
                .map(each -> List.of(each.attribution().sender(), each.batch()))
                .collect(Collectors.toSet());
        var allSenderFiles = new LinkedHashMap<List<Object>, SenderFiles>();
        for (var each : studentFiles) {
            var given = each.attribution().sender();
            boolean shared = standsAlone.test(each)
                    && (alone.getOrDefault(looseName(each), 0L) > 1 || folders.contains(List.of(given, each.batch())))
                    && !isInRoster(each);
            var mapped = mapOverrides.senderOf(each);
            var sender = mapped.orElse(
                    shared ? new Sender(given.name(), each.name(), Sender.IdKind.OTHER, List.of()) : given);
            allSenderFiles
                    .computeIfAbsent(
                            List.of(sender, each.batch(), each.group(), mapped.isPresent()),
                            unseen -> new SenderFiles(sender, each.batch(), mapped.isPresent(), new ArrayList<>()))
                    .studentFiles()
                    .add(each);
        }
        return List.copyOf(allSenderFiles.values());
    }

    /** A key that is equal for two loose programs which may be for the same problem, and so from two people. */
    private List<Object> looseName(StudentFile studentFile) {
        return List.of(
                studentFile.attribution().sender().name(),
                studentFile.group(),
                severalProblems ? studentFile.batch() : "");
    }

    private boolean isInRoster(StudentFile studentFile) {
        boolean loose = studentFile.attribution().form() == FileAttribution.Form.LOOSE;
        return rosterMatcher
                .flatMap(list -> list.find(studentFile.attribution().sender())
                        .or(() -> loose ? list.findByFileName(studentFile) : Optional.empty()))
                .isPresent();
    }

    /** A key that is equal for all the files of a sender whose name no other person has. */
    private List<Object> keyOf(SenderFiles senderFiles) {
        var sender = senderFiles.sender();
        var squashed = FoldedText.joinedWords(sender.name());
        var name = severalProblems && sender.id() == null && !squashed.isEmpty() && senderFiles.isLoose()
                ? squashed
                : sender.name();
        return List.of(name, senderFiles.isFromMoodle() ? "" : requireNonNullElse(sender.id(), ""));
    }

    /** @param teamFiles the files of the student's teams, whose names and ids are not the student's */
    private void add(
            @Nullable RosterPerson person,
            List<SenderFiles> ownFiles,
            List<SenderFiles> teamFiles,
            boolean isNamesake) {
        var senders = ownFiles.stream().map(SenderFiles::sender).toList();
        var ids = Stream.concat(
                        senders.stream().map(Sender::id),
                        Stream.ofNullable(person).map(RosterPerson::id))
                .filter(Objects::nonNull)
                .toList();
        var name = person != null ? person.name() : senders.get(0).name();
        var id = ids.stream()
                .findFirst()
                .or(() -> isNamesake
                        ? ownFiles.stream().findFirst().flatMap(SenderFiles::distinguishingLabel)
                        : Optional.empty())
                .orElse(null);
        for (int number = 2; !taken.add(Arrays.asList(name, id)); number++) {
            id = "#" + number;
        }
        var aliases = new LinkedHashSet<>(ids);
        senders.forEach(sender -> {
            aliases.add(sender.name());
            aliases.addAll(sender.aliases());
        });
        aliases.addAll(person == null ? List.of() : person.aliases());
        aliases.removeAll(Arrays.asList(name, id));
        var student = new Student(
                name, id, List.copyOf(aliases), roster.isPresent() ? Boolean.valueOf(person != null) : null);
        students.add(student);
        var work = Stream.concat(ownFiles.stream(), teamFiles.stream()).toList();
        var rows = person == null ? List.<RosterRow>of() : roster.orElseThrow().rowsOf(person);
        var late = WorksheetLateness.lateFiles(rows, work, problems, progress);
        work.stream()
                .flatMap(senderFiles -> senderFiles.studentFiles().stream())
                .forEach(file -> owners.computeIfAbsent(file, unseen -> new ArrayList<>())
                        .add(new Owner(
                                student,
                                Optional.ofNullable(late.get(file))
                                        .or(() -> Optional.of(ReportedLateness.BY_UNKNOWN_DAYS)
                                                .filter(any -> Boolean.TRUE.equals(
                                                        file.attribution().late()))))));
    }

    /** The students in the roster's order and then the rest, or sorted by name if there is no roster. */
    List<Student> students() {
        return students;
    }

    /** One student, or every member of a team. */
    List<Owner> ownersOf(StudentFile studentFile) {
        return requireNonNull(owners.get(studentFile));
    }
}
