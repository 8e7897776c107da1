package dev.juez.classroom.rules;

import dev.juez.checker.Course.Student;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlEditor;
import dev.juez.files.yaml.YamlValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Reads and changes single values in the text of a rules file, however the teacher has spelled its keys, students and
 * problems. Not thread-safe.
 */
public final class RulesEditor {
    private final Path file;
    private final String text;
    private final YamlValue root;
    private final List<Student> students;
    private final StudentNameResolver studentNames;
    private final ProblemNameResolver problemNames;

    /**
     * A place in a rules file.
     *
     * @param grade whose grade it is about; empty for a rule of the whole class
     * @param keys English keys and the teacher's own names in turn, such as {@code rubric, style, points}
     */
    public record Field(Optional<StudentProblem> grade, List<String> keys) {}

    /** One student's work on one problem. */
    public record StudentProblem(Student student, String problem) {}

    /**
     * One key on the way to a field.
     *
     * @param shorthand the key that a single value here stands for, as {@code sum: 8} does for {@code sum: {grade: 8}}
     */
    private record Step(Predicate<String> matches, String newKey, Optional<RuleKey> shorthand) {}

    public RulesEditor(Path file, String text, List<Student> students, List<String> problems) {
        this.file = file;
        this.text = text;
        this.root = YamlValue.parse(file, text);
        this.students = students;
        this.studentNames = new StudentNameResolver(students);
        this.problemNames = new ProblemNameResolver(problems);
    }

    /** The field's value as it was typed, or each item of its list; nothing if the file lacks it. */
    public List<String> get(Field field) {
        var steps = stepsTo(field, Locale.ENGLISH);
        var value = root;
        for (int i = 0; i < steps.size(); i++) {
            var step = steps.get(i);
            if (!value.isMap()) {
                boolean isShorthand = i > 0
                        && i == steps.size() - 1
                        && steps.get(i - 1)
                                .shorthand()
                                .filter(key -> step.matches().test(key.english()))
                                .isPresent();
                return isShorthand ? textsOf(value) : List.of();
            }
            var key = keyIn(value, steps.subList(i, steps.size()));
            if (key.isEmpty()) {
                return List.of();
            }
            value = valueAt(value, key.get());
        }
        return textsOf(value);
    }

    /**
     * The file's text with these values in the field. No values remove it.
     *
     * @param locale the language of the keys that must be added
     */
    public String with(Field field, List<String> values, Locale locale) {
        var steps = stepsTo(field, locale);
        var path = new ArrayList<String>();
        var value = Optional.of(root);
        for (int i = 0; i < steps.size(); i++) {
            var step = steps.get(i);
            var remaining = steps.subList(i, steps.size());
            var key = value.filter(YamlValue::isMap).flatMap(map -> keyIn(map, remaining));
            path.add(key.orElse(step.newKey()));
            value = value.flatMap(map -> key.map(found -> valueAt(map, found)));
            var single = value.map(RulesEditor::textsOf).orElse(List.of());
            if (remaining.size() > 1 && step.shorthand().isPresent() && !single.isEmpty()) {
                // A shorthand is first written out as a map, so that the new key does not replace its value.
                path.add(spelling(step.shorthand().get(), locale));
                var expanded = YamlEditor.set(file, text, root, path, single);
                return new RulesEditor(file, expanded, students, problemNames.ids()).with(field, values, locale);
            }
        }
        return YamlEditor.set(file, text, root, path, values);
    }

    /** The key for the first step. A student may be listed twice, so a key that leads on to the next step is preferred. */
    private static Optional<String> keyIn(YamlValue map, List<Step> steps) {
        var keys =
                map.entries().keySet().stream().filter(steps.get(0).matches()).toList();
        return keys.stream()
                .filter(key -> steps.size() > 1
                        && valueAt(map, key).isMap()
                        && keyIn(valueAt(map, key), steps.subList(1, steps.size()))
                                .isPresent())
                .findFirst()
                .or(() -> keys.stream().findFirst());
    }

    private static YamlValue valueAt(YamlValue map, String key) {
        return Objects.requireNonNull(map.entries().get(key));
    }

    private static List<String> textsOf(YamlValue value) {
        return value.isMap()
                ? List.of()
                : value.items().stream().map(YamlValue::text).toList();
    }

    private List<Step> stepsTo(Field field, Locale locale) {
        var steps = new ArrayList<Step>();
        field.grade().ifPresent(work -> steps.addAll(stepsToGrade(work, locale)));
        var keys = field.keys();
        for (int i = 0; i < keys.size(); i++) {
            var word = keys.get(i);
            // Keys and the teacher's own names alternate, except under late_penalty, which has only keys.
            if (i % 2 == 0 || keys.get(0).equals(RuleKey.LATE_PENALTY.english())) {
                steps.add(keyStep(requireKey(word), locale));
            } else {
                boolean isRubricItem = keys.get(0).equals(RuleKey.RUBRIC.english());
                steps.add(new Step(word::equals, word, isRubricItem ? Optional.of(RuleKey.POINTS) : Optional.empty()));
            }
        }
        return steps;
    }

    private List<Step> stepsToGrade(StudentProblem work, Locale locale) {
        var grade = Optional.of(RuleKey.GRADE);
        return List.of(
                keyStep(RuleKey.STUDENTS, locale),
                new Step(key -> isNameOf(work.student(), key), nameFor(work.student()), grade),
                new Step(key -> problemNames.find(key).equals(Optional.of(work.problem())), work.problem(), grade));
    }

    private static RuleKey requireKey(String word) {
        return RuleKey.spelled(word)
                .orElseThrow(() -> new BadInputException(Message.of("files", "yaml.unknown-key", word)));
    }

    private static Step keyStep(RuleKey key, Locale locale) {
        return new Step(
                typed -> RuleKey.spelled(typed).equals(Optional.of(key)),
                spelling(key, locale),
                key == RuleKey.LATE_PENALTY ? Optional.of(RuleKey.MAX) : Optional.empty());
    }

    private static String spelling(RuleKey key, Locale locale) {
        return locale.getLanguage().equals("es") ? key.spanish().get(0) : key.english();
    }

    private boolean isNameOf(Student student, String key) {
        return studentNames.find(new RuleValue(key, BadInputException::new)).equals(student);
    }

    /** The name alone where it is enough, since an id changes when a roster is added. */
    private String nameFor(Student student) {
        return students.stream()
                                .filter(other -> other.name().equals(student.name()))
                                .count()
                        == 1
                ? student.name()
                : StudentNameResolver.uniqueName(student);
    }
}
