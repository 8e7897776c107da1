package dev.juez.formats.inference;

import dev.juez.checker.Comparison.Spacing;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Whether white space is what an exercise is about. It is if the answers are drawings, or are the input with other
 * spacing. A table whose numbers are padded to one width is not: a right program may pad them otherwise.
 */
final class SpacingEvidence {
    private static final Pattern SPACE = Pattern.compile("\\s++");

    private static final Pattern HAS_WORD = Pattern.compile("\\p{L}{2}");

    /** A line of signs such as {@code *} and {@code #}, or of one repeated letter. */
    private static final Pattern DRAWN_LINE = Pattern.compile("[^\\p{L}\\p{N}]++| *+(\\p{L})(?:\\1| )*+");

    private SpacingEvidence() {}

    static Spacing shownBy(List<CaseExcerpt> cases) {
        var ofSeveralTokens =
                cases.stream().filter(each -> tokens(each.answer()).size() > 1).toList();
        var ofSeveralLines = cases.stream()
                .map(each -> lines(each.answer()))
                .filter(lines -> lines.size() > 1)
                .toList();
        var ofThreeLines =
                ofSeveralLines.stream().filter(lines -> lines.size() > 2).toList();
        if (most(ofSeveralLines, SpacingEvidence::isDrawing)
                || most(ofThreeLines, SpacingEvidence::isIndentedShape)
                || most(ofThreeLines, SpacingEvidence::isFramed)
                || most(cases, SpacingEvidence::isIndentedInput)
                || most(ofSeveralTokens, SpacingEvidence::isRespacedWithinLines)) {
            return Spacing.COLUMNS;
        }
        return most(ofThreeLines, SpacingEvidence::isTriangleOfTokens)
                        || most(ofSeveralTokens, SpacingEvidence::isSplitIntoOtherLines)
                        || most(ofSeveralLines, SpacingEvidence::isDrawnGrid)
                        || areMatrices(cases)
                ? Spacing.LINES
                : Spacing.IGNORED;
    }

    private static <T> boolean most(List<T> items, Predicate<T> test) {
        return !items.isEmpty() && 2 * items.stream().filter(test).count() >= items.size();
    }

    /** Whether most lines are drawn with signs. A full grid does not count, since comparing its tokens is enough. */
    private static boolean isDrawing(List<String> lines) {
        var drawn = lines.stream().filter(DRAWN_LINE.asMatchPredicate()).toList();
        if (drawn.size() < 2 || 3 * drawn.size() < 2 * lines.size()) {
            return false;
        }
        boolean sameWidth = drawn.stream().mapToInt(String::length).distinct().count() == 1;
        boolean lettersOnly = drawn.stream().allMatch(line -> line.matches("\\p{L}(?: \\p{L})*+"))
                && drawn.stream().map(line -> line.charAt(0)).distinct().count() > 1;
        return !lettersOnly && (!sameWidth || drawn.stream().anyMatch(line -> line.contains(" ")));
    }

    private static boolean isDrawnGrid(List<String> lines) {
        return lines.stream()
                .allMatch(line -> line.length() > 1 && DRAWN_LINE.matcher(line).matches());
    }

    /** Text inside a border of one sign. */
    private static boolean isFramed(List<String> lines) {
        var top = lines.get(0);
        var side = top.substring(top.length() - 1);
        return DRAWN_LINE.matcher(top).matches()
                && top.equals(lines.get(lines.size() - 1))
                && lines.stream().allMatch(line -> line.length() == top.length())
                && (lines.get(1).endsWith(side) || lines.get(1).endsWith("|"));
    }

    /** Words of the input, moved to the right, as in centring a title. Numbers are padded too often to be a sign. */
    private static boolean isIndentedInput(CaseExcerpt each) {
        return each.answer().startsWith(" ")
                && HAS_WORD.matcher(each.answer()).find()
                && tokens(each.input()).containsAll(tokens(each.answer()));
    }

    /** Rows of numbers, whose width changes from case to case or which are made from such rows. */
    private static boolean areMatrices(List<CaseExcerpt> cases) {
        var ofSeveralLines =
                cases.stream().filter(each -> lines(each.answer()).size() > 1).toList();
        var matrices = ofSeveralLines.stream()
                .filter(each -> isMatrix(lines(each.answer())))
                .toList();
        return most(ofSeveralLines, matrices::contains)
                && (matrices.stream()
                                        .map(each -> tokensByLine(each.answer())
                                                .get(0)
                                                .size())
                                        .distinct()
                                        .count()
                                > 1
                        || most(
                                matrices,
                                each -> isMatrix(
                                        lines(each.input()).stream().skip(1).toList())));
    }

    private static boolean isMatrix(List<String> lines) {
        var widths = lines.stream().map(line -> tokens(line).size()).distinct().toList();
        return lines.size() > 1
                && widths.size() == 1
                && widths.get(0) > 1
                && lines.stream().allMatch(line -> line.matches("[-\\d.\\s]++"));
    }

    /** The indentation changes from nearly each line to the next, as in a pyramid of numbers. */
    private static boolean isIndentedShape(List<String> lines) {
        var indents = lines.stream()
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .toArray();
        var steps = IntStream.range(1, indents.length)
                .map(i -> Math.abs(indents[i] - indents[i - 1]))
                .filter(step -> step > 0)
                .toArray();
        return 4 * steps.length >= 3 * (indents.length - 1)
                && IntStream.of(steps).distinct().count() == 1;
    }

    /** Each line has the same number of tokens more, or fewer, than the one before, as in Floyd's triangle. */
    private static boolean isTriangleOfTokens(List<String> lines) {
        var counts = lines.stream().mapToInt(line -> tokens(line).size()).toArray();
        int step = Math.abs(counts[1] - counts[0]);
        return step > 0
                && lines.stream().noneMatch(HAS_WORD.asPredicate())
                && IntStream.range(1, counts.length).allMatch(i -> Math.abs(counts[i] - counts[i - 1]) == step)
                && IntStream.of(counts).distinct().count() > 2;
    }

    private static boolean isRespacedWithinLines(CaseExcerpt each) {
        return tokensByLine(each.input()).equals(tokensByLine(each.answer()))
                && !lines(each.input()).equals(lines(each.answer()));
    }

    private static boolean isSplitIntoOtherLines(CaseExcerpt each) {
        return tokens(each.input()).equals(tokens(each.answer()))
                && !tokensByLine(each.input()).equals(tokensByLine(each.answer()));
    }

    /** Those that are not blank, without the white space at their ends. */
    private static List<String> lines(String text) {
        return text.lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static List<List<String>> tokensByLine(String text) {
        return lines(text).stream().map(SpacingEvidence::tokens).toList();
    }

    private static List<String> tokens(String text) {
        return SPACE.splitAsStream(text).filter(token -> !token.isEmpty()).toList();
    }
}
