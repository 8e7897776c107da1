package dev.juez.classroom;

import dev.juez.checker.Course.Student;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.identity.PersonIndex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds each student's row in every gradebook of a term. Two rows that may or may not be one person stay apart. */
final class TermStudents {
    private final List<Person> people = new ArrayList<>();
    private final Set<String> sharedNames = new HashSet<>();

    /** One person's rows, by the index of their gradebook. */
    static final class Person {
        private final Map<Integer, Standing> rows = new LinkedHashMap<>();
        /** Moodle numbers its participants anew in each assignment, so its ids tell nobody apart across them. */
        private final Set<String> lastingIds = new HashSet<>();

        private final Set<List<String>> names = new HashSet<>();

        private Person(int index, Gradebook book, Standing standing) {
            rows.put(index, standing);
            var student = standing.student();
            names.add(student.name().contains(" ") ? FoldedText.words(student.name()) : List.of(student.name()));
            if (student.id() != null && !book.course().layouts().contains("moodle")) {
                lastingIds.add(student.id());
            }
        }

        /** Empty if the person is not in the gradebook with this index. */
        Optional<Standing> standingIn(int index) {
            return Optional.ofNullable(rows.get(index));
        }

        Student student() {
            return rows.values().iterator().next().student();
        }

        private List<String> aliases() {
            return rows.values().stream()
                    .map(Standing::student)
                    .flatMap(each -> Stream.concat(Stream.of(each.name()), each.aliases().stream()))
                    .distinct()
                    .toList();
        }

        private PersonIdentity identity() {
            return new PersonIdentity(
                    student().name(),
                    student().id(),
                    Stream.concat(aliases().stream(), lastingIds.stream()).toList());
        }

        private Set<String> addresses() {
            return aliases().stream()
                    .filter(alias -> alias.contains("@"))
                    .map(alias -> alias.toLowerCase(Locale.ROOT))
                    .collect(Collectors.toSet());
        }

        private void add(Person other) {
            rows.putAll(other.rows);
            lastingIds.addAll(other.lastingIds);
            names.addAll(other.names);
        }
    }

    TermStudents(List<Gradebook> books) {
        for (var book : books) {
            var seen = new HashSet<String>();
            book.course().students().stream()
                    .map(TermStudents::nameKey)
                    .filter(name -> !seen.add(name))
                    .forEach(sharedNames::add);
        }
        for (int index = 0; index < books.size(); index++) {
            add(index, books.get(index));
        }
    }

    List<Person> people() {
        return people;
    }

    /** The people who may be this person under another name: they share no gradebook, and their names, ids or aliases overlap. */
    List<Student> possiblySame(Person person) {
        return people.stream()
                .filter(other -> Collections.disjoint(person.rows.keySet(), other.rows.keySet()))
                .filter(other -> person.names.stream()
                                .anyMatch(
                                        mine -> other.names.stream().anyMatch(theirs -> mayBeSamePerson(mine, theirs)))
                        || !Collections.disjoint(person.lastingIds, other.lastingIds)
                        || !Collections.disjoint(person.aliases(), other.aliases()))
                .map(Person::student)
                .toList();
    }

    /** Whether two names, as words, may be one person's. A name of one word may be anybody's login. */
    private static boolean mayBeSamePerson(List<String> one, List<String> other) {
        return one.size() < 2 || other.size() < 2 || !Collections.disjoint(one, other);
    }

    private void add(int index, Gradebook book) {
        var newcomers = book.standings().stream()
                .map(standing -> new Person(index, book, standing))
                .toList();
        var matches = new PersonIndex<>(people, Person::identity).matchOneToOne(newcomers, Person::identity);
        for (var newcomer : newcomers) {
            var match = matches.get(newcomer);
            if (match != null && isCertain(match, newcomer)) {
                match.person().add(newcomer);
            } else {
                people.add(newcomer);
            }
        }
    }

    private boolean isCertain(PersonIndex.Match<Person> match, Person newcomer) {
        var known = match.person();
        if (contradict(known.addresses(), newcomer.addresses())
                && Collections.disjoint(known.lastingIds, newcomer.lastingIds)) {
            return false;
        }
        return match.byCode()
                || !(contradict(known.lastingIds, newcomer.lastingIds)
                        || sharedNames.contains(nameKey(newcomer.student()))
                        || sharedNames.contains(nameKey(known.student())));
    }

    private static boolean contradict(Set<String> one, Set<String> other) {
        return !one.isEmpty() && !other.isEmpty() && Collections.disjoint(one, other);
    }

    private static String nameKey(Student student) {
        return FoldedText.words(student.name()).stream().sorted().collect(Collectors.joining(" "));
    }
}
