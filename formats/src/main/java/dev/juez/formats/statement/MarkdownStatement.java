package dev.juez.formats.statement;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A statement as an ICPC package has it: no title and no samples, sections under {@code ##}, maths between dollars, and
 * {@code {{nextsample}}} or {@code {{remainingsamples}}} where samples go.
 */
public record MarkdownStatement(String text) {
    static final String CODE =
            "(?ms:^[ \\t]*(?<fence>```+|~~~+).*?^[ \\t]*\\k<fence>[ \\t]*$)|(?<ticks>`+)(?s:.+?)\\k<ticks>";
    static final String MATHS = "\\$\\$(?<display>(?s:.+?))\\$\\$|\\$(?<inline>(?:[^$\\\\]++|\\\\.)++)\\$";

    private static final Pattern SAMPLES = Pattern.compile("\\{\\{(nextsample|remainingsamples)}}");
    private static final Pattern FORMULA = Pattern.compile(CODE + "|\\\\\\$|" + MATHS);
    private static final Pattern HEADING = Pattern.compile(CODE + "|(?m:^(?<marks>#{1,6}) *(?=[^#\\s]))");
    private static final Pattern PICTURE = Pattern.compile(CODE
            + "|(?<before>!\\[[^]]*+]\\(\\s*+|(?i:<img\\b[^>]*?\\bsrc\\s*+=\\s*+[\"']?)"
            + "|(?m:^ {0,3}\\[[^]\\n]++]: *+(?=(?i:\\S+\\.(?:png|jpe?g|gif|svg)\\b))))"
            + "(?:<(?<bracketed>[^>\\n]++)>|(?<path>(?<=[\"'])[^\"'\\n]++|[^\\s)>]++))");
    private static final Pattern OMEGAUP_SAMPLES =
            Pattern.compile("(?ms)^\\|\\|(?:input|examplefile)\\s*$.*?^\\|\\|end[ \\t]*$");
    private static final Pattern OMEGAUP_NOTE = Pattern.compile("(?ms)^\\|\\|description\\s*$(.*?)(?=^\\|\\|)");

    /** One sample's input and answer. */
    public record Sample(String input, String answer) {}

    /** Parses a statement. omegaUp's sample tables become placeholders; other Markdown is unchanged. */
    public static MarkdownStatement of(String text) {
        if (!OMEGAUP_SAMPLES.matcher(text).find()) {
            return new MarkdownStatement(text);
        }
        return new MarkdownStatement(OMEGAUP_SAMPLES
                        .matcher(text)
                        .replaceAll(samples -> Matcher.quoteReplacement(OMEGAUP_NOTE
                                .matcher(samples.group())
                                .results()
                                .map(note -> "\n\n" + note.group(1).strip())
                                .collect(Collectors.joining("", "{{remainingsamples}}", "")))))
                .withSectionsAt(2);
    }

    /** Shifts the headings so that the main ones are at this level. */
    public MarkdownStatement withSectionsAt(int level) {
        int top = 6;
        for (var found = HEADING.matcher(text); found.find(); ) {
            top = found.group("marks") == null
                    ? top
                    : Math.min(top, found.group("marks").length());
        }
        int shift = level - top;
        return new MarkdownStatement(replace(
                HEADING,
                text,
                found -> found.group("marks") == null
                        ? found.group()
                        : "#".repeat(Math.min(6, found.group("marks").length() + shift)) + " "));
    }

    /** Puts inline maths between tildes, as DMOJ requires. */
    public MarkdownStatement withTildes() {
        return new MarkdownStatement(replace(
                FORMULA,
                text,
                found -> found.group("inline") == null ? found.group() : "~" + found.group("inline") + "~"));
    }

    /** Changes each picture's path, in Markdown or in HTML. */
    public MarkdownStatement withPictures(UnaryOperator<String> newPath) {
        return new MarkdownStatement(replace(PICTURE, text, found -> {
            if (found.group("before") == null) {
                return found.group();
            }
            var path = Objects.requireNonNullElse(found.group("bracketed"), found.group("path"));
            var changed = newPath.apply(path);
            return changed.equals(path) ? found.group() : found.group("before") + changed;
        }));
    }

    /** Puts samples at the placeholders, and the remaining samples at the end under this heading. */
    public <T> MarkdownStatement withSamples(List<T> samples, String heading, Function<List<T>, String> shown) {
        var left = new ArrayDeque<>(samples);
        var placed = replace(SAMPLES, text, found -> {
            var taken = new ArrayList<T>();
            while (!left.isEmpty() && (taken.isEmpty() || found.group(1).startsWith("remaining"))) {
                taken.add(left.remove());
            }
            return taken.isEmpty() ? "" : shown.apply(taken);
        });
        return new MarkdownStatement(
                left.isEmpty()
                        ? placed
                        : (placed.stripTrailing() + "\n\n## " + heading + "\n\n" + shown.apply(List.copyOf(left))
                                        + "\n")
                                .stripLeading());
    }

    /** Removes the sample placeholders, and a last heading that is left empty. */
    public MarkdownStatement withoutSamples() {
        return new MarkdownStatement(SAMPLES.matcher(text).replaceAll("").replaceFirst("(?m)^#+ .*\\s*\\z", ""));
    }

    /** Formats samples as omegaUp's table. */
    public static String asTable(List<Sample> samples) {
        return samples.stream()
                .map(each -> "||input\n" + ended(each.input()) + "||output\n" + ended(each.answer()))
                .collect(Collectors.joining("", "", "||end"));
    }

    /** Formats a sample as code blocks, under these two labels. */
    public static String asCode(Sample sample, String input, String output) {
        return fenced(input, sample.input()) + "\n\n" + fenced(output, sample.answer());
    }

    /** Formats a text as a code block, under this label. */
    public static String fenced(String label, String code) {
        var fence = code.contains("```") ? "~~~~" : "```";
        return "**" + label + "**\n\n" + fence + "\n" + ended(code) + fence;
    }

    private static String ended(String text) {
        return text.isEmpty() || text.endsWith("\n") ? text : text + "\n";
    }

    static String replace(Pattern pattern, String text, Function<Matcher, String> replacement) {
        var result = new StringBuilder();
        var found = pattern.matcher(text);
        while (found.find()) {
            found.appendReplacement(result, Matcher.quoteReplacement(replacement.apply(found)));
        }
        return found.appendTail(result).toString();
    }
}
