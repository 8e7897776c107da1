package dev.juez.formats.statement;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.Spec;
import dev.juez.generator.SpecLimit;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A problem's limits and subtasks, from its spec and {@code tests.yaml}, to be written into its statement or checked against it. */
public final class StatementFacts {

    private final List<SpecLimit> limits;
    private final List<String> requirements;
    private final List<SubtaskRow> subtasks;

    private record SubtaskRow(String points, String where) {}

    public StatementFacts(ProblemFolder folder) {
        var spec = Optional.of(folder.spec()).filter(Files::isRegularFile).map(Spec::read);
        var settings = Optional.of(folder.testsYaml())
                .filter(file -> spec.isPresent() && Files.isRegularFile(file))
                .map(YamlValue::read)
                .filter(YamlValue::isMap);
        // A list's exact length is part of the input's format, so it is listed only for a function, which has no
        // format.
        boolean function = settings.flatMap(yaml -> yaml.find("function")).isPresent();
        limits = spec.map(Spec::limits).orElse(List.of()).stream()
                .filter(limit -> function || limit.kind() != SpecLimit.Kind.LIST_LENGTH || !isExact(limit))
                .toList();
        requirements = spec.map(Spec::requirements).orElse(List.of());
        var items = settings.flatMap(yaml -> yaml.find("subtasks"))
                .map(YamlValue::items)
                .orElse(List.of());
        // Each condition is parsed so that a mistake in it is reported at its place, rather than copied into the
        // statement.
        items.forEach(item ->
                item.find("where").ifPresent(where -> spec.orElseThrow().condition(where.text(), where.place())));
        subtasks = items.stream()
                .map(item -> new SubtaskRow(
                        item.get("points").text(),
                        item.find("where").map(YamlValue::text).orElse("")))
                .toList();
    }

    private static boolean isExact(SpecLimit limit) {
        return limit.low().equals(limit.high())
                || (limit.low().formula().isPresent()
                        && limit.low().formula().equals(limit.high().formula()));
    }

    /** The typed limits that the spec contradicts, each as a message that names its line of this file. */
    public List<Message> mismatches(String text, Path file) {
        return new TypedLimitCheck(
                        limits,
                        requirements,
                        subtasks.stream().map(SubtaskRow::where).toList())
                .check(text, file);
    }

    /**
     * Puts values in place of <code>{{N.min}}</code> and <code>{{N.max}}</code>. Every line keeps its number.
     *
     * @throws BadInputException at the line of a name that the spec lacks
     */
    public String withValues(String text, Path file) {
        return new LimitPlaceholders(limits, text, file).filledIn();
    }

    /** Adds the sections on limits and on subtasks, unless the statement has them, before its samples and notes. */
    public MarkdownStatement withSections(MarkdownStatement statement, Locale locale) {
        var phrases = new StatementPhrases(locale);
        var conditions = new ConditionWording(LimitWording.indexedNames(limits), phrases);
        var text = statement.text();
        if (!subtasks.isEmpty() && lacks(text, StatementSection.SUBTASKS)) {
            text = new SectionInserter(text).with(phrases.of("subtasks"), subtaskTable(phrases, conditions));
        }
        if (!limits.isEmpty() && lacks(text, StatementSection.LIMITS)) {
            text = new SectionInserter(text).with(phrases.of("heading"), limitList(phrases, conditions));
        }
        return new MarkdownStatement(text);
    }

    private String limitList(StatementPhrases phrases, ConditionWording conditions) {
        // A line that is only a formula takes no full stop.
        var required =
                requirements.stream().map(conditions::of).map(line -> line.matches("\\$[^$]*\\$") ? line : line + ".");
        return Stream.concat(new LimitWording(limits, phrases).lines().stream(), required)
                .map(line -> "- " + line + "\n")
                .collect(Collectors.joining());
    }

    private String subtaskTable(StatementPhrases phrases, ConditionWording conditions) {
        var table = new StringBuilder(phrases.of("subtask-columns") + "\n|---|---|---|\n");
        for (int i = 0; i < subtasks.size(); i++) {
            var row = subtasks.get(i);
            var condition = row.where().isBlank() ? phrases.of("no-condition") : conditions.of(row.where());
            // A bar would end the table's cell.
            table.append("| " + (i + 1) + " | " + row.points() + " | " + condition.replace("|", "\\vert ") + " |\n");
        }
        return table.toString();
    }

    private static boolean lacks(String text, StatementSection section) {
        return StatementSection.findIn(text).stream().noneMatch(start -> section.isNamedIn(start.title()));
    }
}
