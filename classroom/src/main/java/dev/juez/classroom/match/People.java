package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Course.Student;
import dev.juez.classroom.Roster;
import dev.juez.classroom.download.Handin;
import dev.juez.classroom.layout.Delivery;
import dev.juez.classroom.layout.Sender;
import dev.juez.classroom.name.Folded;
import dev.juez.files.NaturalOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which senders are one student. In doubt they stay apart, where the teacher sees both. */
final class People {
    private final Optional<Roster> roster;
    private final boolean severalProblems;
    private final Instructions instructions;
    private final IdentityHashMap<Handin, Student> studentOf = new IdentityHashMap<>();
    private final Set<Student> late = new HashSet<>();
    private final List<Student> students = new ArrayList<>();
    private final Set<List<@Nullable String>> taken = new HashSet<>();

    People(List<Handin> handins, Optional<Roster> roster, Instructions instructions, boolean severalProblems) {
        this.roster = roster;
        this.instructions = instructions;
        this.severalProblems = severalProblems;
        var bundles = bundles(handins);
        var namesakes = namesakes(bundles);
        var listed = new LinkedHashMap<Roster.Person, List<Bundle>>();
        var unlisted = new LinkedHashMap<List<Object>, List<Bundle>>();
        var persons = persons(bundles);
        for (var bundle : bundles) {
            var person = persons.get(bundle);
            (person != null
                            ? listed.computeIfAbsent(person, unseen -> new ArrayList<>())
                            : unlisted.computeIfAbsent(keyOf(bundle, namesakes), unseen -> new ArrayList<>()))
                    .add(bundle);
        }
        roster.map(Roster::people)
                .orElse(List.of())
                .forEach(person -> add(person, requireNonNullElse(listed.remove(person), List.of()), false));
        unlisted.values()
                .forEach(hers ->
                        add(null, hers, namesakes.contains(hers.get(0).sender().name())));
        if (roster.isEmpty()) {
            students.sort(Comparator.comparing(
                    student -> String.join(" ", Folded.of(student.name())), NaturalOrder::compare));
        }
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
                .collect(Collectors.groupingBy(
                        each -> each.delivery().sender().name() + (severalProblems ? each.batch() : ""),
                        Collectors.counting()));
        var folders = handins.stream()
                .filter(each -> each.delivery().form() == Delivery.Form.FILE)
                .map(each -> List.of(each.delivery().sender(), each.batch()))
                .collect(Collectors.toSet());
        var bundles = new LinkedHashMap<List<Object>, Bundle>();
        for (var each : handins) {
            var given = each.delivery().sender();
            boolean shared = standsAlone.test(each)
                    && (alone.getOrDefault(given.name() + (severalProblems ? each.batch() : ""), 0L) > 1
                            || folders.contains(List.of(given, each.batch())))
                    && find(given, each).isEmpty();
            var sender = instructions
                    .senderOf(each)
                    .orElse(shared ? new Sender(given.name(), each.name(), false, List.of()) : given);
            bundles.computeIfAbsent(
                            List.of(sender, each.batch(), Bundle.groupOf(each)),
                            unseen -> new Bundle(sender, each.batch(), new ArrayList<>()))
                    .handins()
                    .add(each);
        }
        return List.copyOf(bundles.values());
    }

    /** The names that more than one person has. */
    private static Set<String> namesakes(List<Bundle> bundles) {
        var byName = bundles.stream()
                .collect(Collectors.groupingBy(bundle -> bundle.sender().name()));
        return byName.entrySet().stream()
                .filter(name -> areSeveral(name.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private static boolean areSeveral(List<Bundle> bundles) {
        return bundles.stream().anyMatch(one -> bundles.stream().anyMatch(one::isApartFrom));
    }

    private List<Object> keyOf(Bundle bundle, Set<String> namesakes) {
        var sender = bundle.sender();
        if (namesakes.contains(sender.name())) {
            return List.of(sender.name(), bundle.mark().orElse(""));
        }
        var squashed = Folded.squashed(sender.name());
        var name = severalProblems && sender.id() == null && !squashed.isEmpty() && bundle.isLoose()
                ? squashed
                : sender.name();
        return List.of(name, sender.idIsLocal() ? "" : requireNonNullElse(sender.id(), ""));
    }

    /** Nobody in the roster is taken for two senders whom the downloads tell apart. */
    private IdentityHashMap<Bundle, Roster.Person> persons(List<Bundle> bundles) {
        var persons = new IdentityHashMap<Bundle, Roster.Person>();
        var claims = new HashMap<Roster.Person, List<Bundle>>();
        for (var bundle : bundles) {
            find(bundle.sender(), bundle.handins().get(0)).ifPresent(person -> {
                persons.put(bundle, person);
                claims.computeIfAbsent(person, unseen -> new ArrayList<>()).add(bundle);
            });
        }
        claims.values().stream()
                .filter(People::areSeveral)
                .flatMap(List::stream)
                .forEach(bundle -> persons.computeIfPresent(
                        bundle, (key, person) -> isIdOf(person, bundle.sender()) ? person : null));
        return persons;
    }

    private static boolean isIdOf(Roster.Person person, Sender sender) {
        return sender.id() != null
                && (sender.id().equals(person.id()) || person.aliases().contains(sender.id()));
    }

    /** What was cut from a loose file's name as its problem may have been part of hers. */
    private Optional<Roster.Person> find(Sender sender, Handin handin) {
        boolean byFileName = handin.delivery().form() == Delivery.Form.LOOSE
                && instructions.senderOf(handin).isEmpty();
        return roster.flatMap(list -> find(list, sender)
                .or(() -> byFileName ? list.mentionedIn(handin.names().get(0)) : Optional.empty()));
    }

    private static Optional<Roster.Person> find(Roster roster, Sender sender) {
        return roster.find(sender.name(), sender.id())
                .or(() -> sender.aliases().stream()
                        .flatMap(alias -> roster.find(alias, null).stream())
                        .findFirst())
                .or(() -> sender.id() == null ? roster.mentionedIn(sender.name()) : Optional.empty());
    }

    private void add(Roster.@Nullable Person person, List<Bundle> hers, boolean isNamesake) {
        var senders = hers.stream().map(Bundle::sender).toList();
        var ids = Stream.concat(
                        senders.stream().map(Sender::id),
                        Stream.ofNullable(person).map(Roster.Person::id))
                .filter(Objects::nonNull)
                .toList();
        var name = person != null ? person.name() : senders.get(0).name();
        var id = ids.stream()
                .findFirst()
                .or(() -> isNamesake ? hers.get(0).mark() : Optional.empty())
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
        hers.forEach(bundle -> bundle.handins().forEach(each -> studentOf.put(each, student)));
        if (person != null && person.late()) {
            late.add(student);
        }
    }

    /** In the roster's order, and then the rest; without one, by name. */
    List<Student> students() {
        return students;
    }

    Student of(Handin handin) {
        return requireNonNull(studentOf.get(handin));
    }

    boolean isLate(Handin handin) {
        return Boolean.TRUE.equals(handin.delivery().late()) || late.contains(of(handin));
    }
}
