package dev.juez.classroom.rules;

import dev.juez.checker.Course.Student;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.identity.PersonIdentity;
import dev.juez.classroom.identity.PersonIndex;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the student whom a rules file names. */
public final class StudentNameResolver {
    private static final int MOST_SUGGESTED = 8;

    private final List<Student> students;
    private final Map<String, List<Student>> byName;
    private final Map<String, Set<Student>> byCode = new HashMap<>();
    private final Map<String, Student> found = new HashMap<>();
    private @Nullable PersonIndex<Student> personIndex;

    StudentNameResolver(List<Student> students) {
        this.students = students;
        byName = students.stream().collect(Collectors.groupingBy(Student::name));
        for (var student : students) {
            found.put(uniqueName(student), student);
            codesOf(student)
                    .forEach(code -> byCode.computeIfAbsent(code, unseen -> new HashSet<>())
                            .add(student));
        }
    }

    /** The name with the id in parentheses, which no other student of the class has. */
    public static String uniqueName(Student student) {
        return student.name() + " (" + Objects.requireNonNullElse(student.id(), "") + ")";
    }

    Student find(RuleValue name) {
        var named = byName.getOrDefault(name.text(), List.of());
        if (named.size() == 1) {
            return named.get(0);
        }
        var coded = byCode.getOrDefault(name.text(), Set.of());
        // An alias with spaces is another name, which a second student may have in another spelling.
        if (named.isEmpty() && coded.size() == 1 && !name.text().contains(" ")) {
            return coded.iterator().next();
        }
        return found.computeIfAbsent(name.text(), text -> search(name));
    }

    private Student search(RuleValue name) {
        if (personIndex == null) {
            personIndex = new PersonIndex<>(students, PersonIdentity::of);
        }
        var index = personIndex;
        var sought = new PersonIdentity(name.text(), null, List.of());
        return index.find(sought).orElseThrow(() -> {
            var several = index.candidates(sought);
            return name.error(
                    several.isEmpty()
                            ? unknownStudentMessage(name.text())
                            : Message.of(
                                    "classroom",
                                    "rules.several-students",
                                    name.text(),
                                    several.stream().map(PersonIdentity::label).toList()));
        });
    }

    /** Suggests only the students who share the most words with the name, rather than listing a large class. */
    private Message unknownStudentMessage(String name) {
        boolean isCode = name.matches(".*\\d.*");
        var likeliest = students.stream()
                .flatMap(student -> isCode ? codesOf(student) : Stream.of(student.name()))
                .distinct()
                .sorted(mostLike(name))
                .limit(MOST_SUGGESTED)
                .toList();
        return SpellingSuggestions.withSuggestion(Message.of("classroom", "rules.no-student", name), name, likeliest);
    }

    /** Orders by the words shared with the name, and then by the letters shared at its start. */
    private static Comparator<String> mostLike(String name) {
        var words = FoldedText.words(name);
        return Comparator.comparingLong((String known) ->
                        FoldedText.words(known).stream().filter(words::contains).count())
                .thenComparingInt(known -> FoldedText.commonPrefixLength(name, known))
                .reversed();
    }

    private static Stream<String> codesOf(Student student) {
        return Stream.concat(Stream.ofNullable(student.id()), student.aliases().stream());
    }
}
