package dev.juez.classroom.match;

import dev.juez.classroom.sheet.RosterPerson;
import dev.juez.classroom.sheet.RosterIndex;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course.Student;
import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Delivery;
import dev.juez.classroom.layout.Mentions;
import dev.juez.classroom.layout.Sender;
import dev.juez.classroom.name.Folded;
import dev.juez.classroom.sheet.RosterRow;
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

/** Works out which senders are one student. In doubt they stay apart, where the teacher sees both. */
final class People {
    private final Optional<RosterIndex> roster;
    private final Optional<RosterMatcher> matcher;
    private final Mentions problems;
    private final boolean severalProblems;
    private final Instructions instructions;
    private final Progress progress;
    private final IdentityHashMap<Handin, List<Owner>> owners = new IdentityHashMap<>();
    private final List<Student> students = new ArrayList<>();
    private final Set<List<@Nullable String>> taken = new HashSet<>();

    /** Someone whose work a file is, and whether it came late. */
    record Owner(Student student, boolean late) {}

    People(
            List<Handin> handins,
            Optional<RosterIndex> roster,
            Instructions instructions,
            Mentions problems,
            Progress progress) {
        this.roster = roster;
        this.instructions = instructions;
        this.problems = problems;
        this.progress = progress;
        severalProblems = problems.all().size() > 1;
        matcher = roster.map(list -> new RosterMatcher(list, handins, problems));
        var bundles = bundles(handins);
        var unlisted = roster.map(list -> addListed(list, bundles)).orElse(bundles);
        var namesakes = new Namesakes(bundles, new Sections(bundles, problems));
        unlisted.stream()
                .collect(Collectors.groupingBy(
                        bundle -> namesakes.keyOf(bundle).orElseGet(() -> keyOf(bundle)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .forEach(hers ->
                        add(null, hers, List.of(), namesakes.keyOf(hers.get(0)).isPresent()));
        if (roster.isEmpty()) {
            students.sort(Comparator.comparing(
                    student -> String.join(" ", Folded.of(student.name())), NaturalOrder::compare));
        }
    }

    /** Adds everyone in the roster, with her own work and her team's, and returns the bundles that are left. */
    private List<Bundle> addListed(RosterIndex list, List<Bundle> bundles) {
        var teams = new TeamMembers(list, bundles);
        var individual =
                bundles.stream().filter(bundle -> !teams.isTeam(bundle)).toList();
        var persons = matcher.orElseThrow().match(individual, new Sections(individual, problems), progress);
        var own = new IdentityHashMap<RosterPerson, List<Bundle>>();
        var shared = new IdentityHashMap<RosterPerson, List<Bundle>>();
        var left = new ArrayList<Bundle>();
        for (var bundle : bundles) {
            var person = persons.get(bundle);
            var members = person == null ? teams.of(bundle) : List.<RosterPerson>of();
            if (person != null) {
                own.computeIfAbsent(person, unseen -> new ArrayList<>()).add(bundle);
            } else if (members.isEmpty()) {
                left.add(bundle);
            }
            members.forEach(member ->
                    shared.computeIfAbsent(member, unseen -> new ArrayList<>()).add(bundle));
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

    /** Loose programs with one stem, or one and a folder of that name, are not known to be one person's. */
    private List<Bundle> bundles(List<Handin> handins) {
        Predicate<Handin> standsAlone = each -> each.delivery().form() == Delivery.Form.ALONE
                || (each.delivery().form() == Delivery.Form.LOOSE
                        && each.nature().isCode()
                        && (!severalProblems
                                || each.names()
                                        .get(0)
                                        .equals(each.delivery().sender().name())));
        var alone = handins.stream()
                .filter(standsAlone)
                .collect(Collectors.groupingBy(this::looseName, Collectors.counting()));
        var folders = handins.stream()
                .filter(each -> each.delivery().form() == Delivery.Form.FILE)
                .map(each -> List.of(each.delivery().sender(), each.batch()))
                .collect(Collectors.toSet());
        var bundles = new LinkedHashMap<List<Object>, Bundle>();
        for (var each : handins) {
            var given = each.delivery().sender();
            boolean shared = standsAlone.test(each)
                    && (alone.getOrDefault(looseName(each), 0L) > 1 || folders.contains(List.of(given, each.batch())))
                    && !isInRoster(each);
            var mapped = instructions.senderOf(each);
            var sender = mapped.orElse(
                    shared ? new Sender(given.name(), each.name(), Sender.IdKind.OTHER, List.of()) : given);
            bundles.computeIfAbsent(
                            List.of(sender, each.batch(), each.group(), mapped.isPresent()),
                            unseen -> new Bundle(sender, each.batch(), mapped.isPresent(), new ArrayList<>()))
                    .handins()
                    .add(each);
        }
        return List.copyOf(bundles.values());
    }

    /** Two loose programs for which this is equal may be for one problem, and so two people's. */
    private List<Object> looseName(Handin handin) {
        return List.of(handin.delivery().sender().name(), handin.group(), severalProblems ? handin.batch() : "");
    }

    private boolean isInRoster(Handin handin) {
        boolean loose = handin.delivery().form() == Delivery.Form.LOOSE;
        return matcher.flatMap(list -> list.find(handin.delivery().sender())
                        .or(() -> loose ? list.findByFileName(handin) : Optional.empty()))
                .isPresent();
    }

    /** What the bundles of someone with no namesake have in common. */
    private List<Object> keyOf(Bundle bundle) {
        var sender = bundle.sender();
        var squashed = Folded.squashed(sender.name());
        var name = severalProblems && sender.id() == null && !squashed.isEmpty() && bundle.isLoose()
                ? squashed
                : sender.name();
        return List.of(name, bundle.isFromMoodle() ? "" : requireNonNullElse(sender.id(), ""));
    }

    /** @param ofTeams her teams' bundles, whose names and ids are not hers */
    private void add(@Nullable RosterPerson person, List<Bundle> hers, List<Bundle> ofTeams, boolean isNamesake) {
        var senders = hers.stream().map(Bundle::sender).toList();
        var ids = Stream.concat(
                        senders.stream().map(Sender::id),
                        Stream.ofNullable(person).map(RosterPerson::id))
                .filter(Objects::nonNull)
                .toList();
        var name = person != null ? person.name() : senders.get(0).name();
        var id = ids.stream()
                .findFirst()
                .or(() -> isNamesake ? hers.stream().findFirst().flatMap(Bundle::mark) : Optional.empty())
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
        var work = Stream.concat(hers.stream(), ofTeams.stream()).toList();
        var rows = person == null ? List.<RosterRow>of() : roster.orElseThrow().rowsOf(person);
        var late = WorksheetLateness.lateFiles(rows, work, problems, progress);
        work.stream()
                .flatMap(bundle -> bundle.handins().stream())
                .forEach(file -> owners.computeIfAbsent(file, unseen -> new ArrayList<>())
                        .add(new Owner(
                                student, Boolean.TRUE.equals(file.delivery().late()) || late.contains(file))));
    }

    /** In the roster's order, and then the rest; without one, by name. */
    List<Student> students() {
        return students;
    }

    /** One student, or every member of a team. */
    List<Owner> ownersOf(Handin handin) {
        return requireNonNull(owners.get(handin));
    }
}
