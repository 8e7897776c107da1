package dev.juez.classroom.rules;

import dev.juez.checker.Marking.LineComment;
import dev.juez.checker.Marking.Mark;
import dev.juez.checker.Marking.RubricItem;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads one student's section of a rules file. */
record StudentRuleReader(ProblemNameResolver problems, Rubric rubric, Optional<String> classDeadline) {
    private static final List<RuleKey> KEYS = List.of(
            RuleKey.GRADE,
            RuleKey.COMMENT,
            RuleKey.LATE,
            RuleKey.ADJUST,
            RuleKey.RUBRIC,
            RuleKey.CRITERIA,
            RuleKey.DAYS_LATE,
            RuleKey.EXTENSION,
            RuleKey.LINES);

    /** These are keys even beside a problem of that name. For any other spelling, the problem comes first. */
    private static final Set<String> RESERVED = Set.of("grade", "comment", "late");

    private static final Pattern FILE_AND_LINE = Pattern.compile("(.*\\S) *: *([1-9]\\d{0,6})");
    private static final Pattern WORDS = Pattern.compile("(?s)\\p{L}.*");

    /** One rule for the total, and one for each problem that the section names. */
    List<StudentRule> read(RuleValue student, YamlValue yaml) {
        if (!yaml.isMap()) {
            return List.of(gradeAlone(student, Optional.empty(), yaml));
        }
        var section = new RuleSection(
                yaml, KEYS, key -> !RESERVED.contains(key) && problems.find(key).isPresent());
        var rules = new ArrayList<>(List.of(rule(student, Optional.empty(), section)));
        section.others().forEach((key, value) -> {
            var problem = problems.find(key);
            if (isWords(value)) {
                throw unknown(yaml, key, Message.of("classroom", "rules.no-key", key, value.text()));
            }
            if (problem.isEmpty() && !key.equals("total")) {
                throw unknown(yaml, key, Message.of("classroom", "rules.no-problem", key));
            }
            rules.add(
                    value.isMap()
                            ? rule(student, problem, RuleSection.of(value, KEYS))
                            : gradeAlone(student, problem, value));
        });
        return rules;
    }

    /** A value that starts with a letter is no grade, so the key above it must be a misspelt one, and not a problem. */
    private static boolean isWords(YamlValue value) {
        return !value.isMap()
                && !value.isList()
                && !value.items().isEmpty()
                && WORDS.matcher(value.text()).matches();
    }

    private BadInputException unknown(YamlValue map, String key, Message fault) {
        return map.key(key).error(RuleSection.withSuggestion(fault, key, KEYS, problems.ids()));
    }

    private static StudentRule gradeAlone(RuleValue student, Optional<String> problem, YamlValue yaml) {
        var grade = Optional.of(yaml).filter(value -> !value.items().isEmpty()).map(RuleValue::of);
        grade.ifPresent(RuleValue::requireGrade);
        return new StudentRule(
                student,
                problem,
                grade,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of(),
                Map.of(),
                List.of());
    }

    private StudentRule rule(RuleValue student, Optional<String> problem, RuleSection section) {
        var grade = section.value(RuleKey.GRADE);
        grade.ifPresent(RuleValue::requireGrade);
        var late = section.find(RuleKey.LATE).map(StudentRuleReader::flag);
        var daysLate = section.find(RuleKey.DAYS_LATE).map(days -> (int) days.integer(0, 999));
        if (late.isPresent() && daysLate.isPresent() && late.get() != (daysLate.get() > 0)) {
            throw section.find(RuleKey.DAYS_LATE).orElseThrow().error(Message.of("classroom", "rules.days-conflict"));
        }
        var lines = section.entries(RuleKey.LINES, StudentRuleReader::lineComment);
        if (problem.isEmpty() && !lines.isEmpty()) {
            throw section.find(RuleKey.LINES).orElseThrow().error(Message.of("classroom", "rules.lines-of-total"));
        }
        return new StudentRule(
                student,
                problem,
                grade,
                late,
                section.comment(),
                daysLate,
                section.value(RuleKey.EXTENSION)
                        .map(extension -> DeadlineParser.afterExtension(extension, classDeadline)),
                section.values(RuleKey.ADJUST).stream()
                        .map(RuleValue::adjustment)
                        .toList(),
                items(section, problem),
                marks(section, problem),
                lines.stream().filter(line -> !line.text().isEmpty()).toList());
    }

    private List<RubricItem> items(RuleSection section, Optional<String> problem) {
        var items = new ArrayList<RubricItem>();
        for (var id : section.values(RuleKey.RUBRIC)) {
            var item = rubric.requireItem(id, problem);
            if (items.contains(item)) {
                throw id.error(Message.of("classroom", "rules.item-twice", id.text()));
            }
            items.add(item);
        }
        return items;
    }

    /** A criterion that is left empty is not marked yet. */
    private Map<String, Mark> marks(RuleSection section, Optional<String> problem) {
        var marks = new HashMap<String, Mark>();
        for (var entry : section.entries(RuleKey.CRITERIA, Map::entry)) {
            var criterion = rubric.requireCriterion(entry.getKey(), problem);
            if (!entry.getValue().items().isEmpty()) {
                marks.put(criterion.id(), RuleValue.of(entry.getValue()).criterionMark());
            }
        }
        return marks;
    }

    private static LineComment lineComment(RuleValue place, YamlValue text) {
        var parts = FILE_AND_LINE.matcher(place.text());
        if (!parts.matches()) {
            throw place.error(Message.of("classroom", "rules.line", place.text()));
        }
        return new LineComment(parts.group(1), Integer.parseInt(parts.group(2)), RuleSection.commentText(text));
    }

    private static boolean flag(YamlValue value) {
        return switch (value.text().toLowerCase(Locale.ROOT)) {
            case "sí", "si", "verdadero" -> true;
            case "falso" -> false;
            default -> value.flag();
        };
    }
}
