package dev.juez.formats.statement;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.Spec;
import dev.juez.generator.SpecLimit;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a problem's spec and {@code tests.yaml} know that its statement tells: the limits and the subtasks. */
public final class StatementFacts {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ *([\\p{L}\\d_]+)\\.(min|max) *}}");
    private static final Pattern CONTEXT = Pattern.compile("(?<code>" + MarkdownStatement.CODE + ")|\\\\\\$|"
            + PLACEHOLDER.pattern() + "|(?<maths>" + MarkdownStatement.MATHS + ")");
    private static final Pattern SAMPLES = Pattern.compile("(?m)^.*\\{\\{(nextsample|remainingsamples)}}");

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
        // A program's statement tells a list's length with the input's format. A function's has no such part.
        boolean function = settings.flatMap(yaml -> yaml.find("function")).isPresent();
        limits = spec.map(Spec::limits).orElse(List.of()).stream()
                .filter(limit -> function || limit.kind() != SpecLimit.Kind.LIST_LENGTH || !isExact(limit))
                .toList();
        requirements = spec.map(Spec::requirements).orElse(List.of());
        var items = settings.flatMap(yaml -> yaml.find("subtasks"))
                .map(YamlValue::items)
                .orElse(List.of());
        // Parsed only so that a mistake is reported at its place, and is never worded.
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
        return MarkdownStatement.replace(
                CONTEXT,
                text,
                found -> PLACEHOLDER.matcher(found.group()).replaceAll(use -> {
                    var value = valueOf(use.group(1), use.group(2).equals("max"))
                            .orElseThrow(() -> new BadInputException(
                                    placeAt(file, text, found.start() + use.start()),
                                    Message.of("formats", "statement.unknown-name", use.group(), use.group(1))));
                    var latex = SpecFormula.number(value);
                    boolean plain = found.group("code") != null || latex.matches("-?[\\d.]+");
                    return Matcher.quoteReplacement(
                            plain
                                    ? value.stripTrailingZeros().toPlainString()
                                    : found.group("maths") != null ? latex : "$" + latex + "$");
                }));
    }

    /** The place of a character of a file's text. */
    public static Place placeAt(Path file, String text, int offset) {
        int start = text.lastIndexOf('\n', offset - 1) + 1;
        int line = 1
                + (int) text.substring(0, start).chars().filter(c -> c == '\n').count();
        return new Place(
                file,
                line,
                offset - start + 1,
                text.substring(start).lines().findFirst().orElse(""));
    }

    private Optional<BigDecimal> valueOf(String name, boolean most) {
        var values = limits.stream()
                .filter(limit -> limit.name().equals(name))
                .filter(limit -> limit.kind() == SpecLimit.Kind.NUMBER || limit.kind() == SpecLimit.Kind.STRING_LENGTH)
                .map(limit -> (most ? limit.high() : limit.low()).extreme());
        return most ? values.max(Comparator.naturalOrder()) : values.min(Comparator.naturalOrder());
    }

    /** Adds the sections on limits and on subtasks, unless the statement has them, before its samples and notes. */
    public MarkdownStatement withSections(MarkdownStatement statement, Locale locale) {
        var wording = new SpecWording(limits, locale);
        var text = statement.text();
        if (!subtasks.isEmpty() && lacks(text, StatementSection.SUBTASKS)) {
            text = inserted(text, wording.message("subtasks"), subtaskTable(wording));
        }
        if (!limits.isEmpty() && lacks(text, StatementSection.LIMITS)) {
            var lines = Stream.concat(
                    wording.limits().stream(),
                    requirements.stream()
                            .map(wording::condition)
                            .map(line -> line.matches("\\$[^$]*\\$") ? line : line + "."));
            text = inserted(
                    text,
                    wording.message("heading"),
                    lines.map(line -> "- " + line + "\n").collect(Collectors.joining()));
        }
        return new MarkdownStatement(text);
    }

    private String subtaskTable(SpecWording wording) {
        var table = new StringBuilder(wording.message("subtask-columns") + "\n|---|---|---|\n");
        for (int i = 0; i < subtasks.size(); i++) {
            var row = subtasks.get(i);
            var condition = row.where().isBlank() ? wording.message("no-condition") : wording.condition(row.where());
            // A bar would end the table's cell.
            table.append("| " + (i + 1) + " | " + row.points() + " | " + condition.replace("|", "\\vert ") + " |\n");
        }
        return table.toString();
    }

    private static boolean lacks(String text, StatementSection section) {
        return StatementSection.findIn(text).stream().noneMatch(start -> section.isNamedIn(start.title()));
    }

    private static String inserted(String text, String heading, String body) {
        var starts = StatementSection.findIn(text);
        int afterFormat = starts.stream()
                .filter(start ->
                        start.section() == StatementSection.INPUT || start.section() == StatementSection.OUTPUT)
                .mapToInt(StatementSection.Start::offset)
                .findFirst()
                .orElse(0);
        var later = Set.of(StatementSection.SUBTASKS, StatementSection.SAMPLES, StatementSection.NOTES);
        int at = IntStream.concat(
                        starts.stream()
                                .filter(start -> later.contains(start.section()))
                                .mapToInt(StatementSection.Start::offset),
                        SAMPLES.matcher(text).results().mapToInt(found -> found.start()))
                .filter(offset -> offset >= afterFormat)
                .min()
                .orElse(text.length());
        var marks = starts.stream()
                .filter(start -> start.offset() >= afterFormat
                        && start.section() != StatementSection.OTHER
                        && start.title().startsWith("#"))
                .map(start -> start.title().replaceFirst("[^#].*", ""))
                .findFirst()
                .orElse("##");
        return text.substring(0, at).stripTrailing() + "\n\n" + marks + " " + heading + "\n\n" + body
                + (at == text.length() ? "" : "\n" + text.substring(at));
    }
}
