package dev.juez.checker.compare;

import dev.juez.checker.Reason;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Compares the lines or tokens of an output with those of the answer. */
final class SegmentComparison {
    private static final TextSegment START = new TextSegment("", 1, 0);

    private SegmentComparison() {}

    /** Finds the difference between two segments, if there is one. */
    interface SegmentMatcher {
        Optional<FirstDifference> compare(TextSegment expected, TextSegment found);
    }

    static SegmentMatcher tokens(BiPredicate<TextSegment, TextSegment> same) {
        return (expected, found) ->
                same.test(expected, found) ? Optional.empty() : Optional.of(difference("wrong-token", expected, found));
    }

    static SegmentMatcher lines(BiPredicate<TextSegment, TextSegment> same) {
        return (expected, found) ->
                same.test(expected, found) ? Optional.empty() : Optional.of(difference("wrong-line", expected, found));
    }

    /** Matches lines that have the same number of tokens, if each pair of tokens matches. */
    static SegmentMatcher linesOfTokens(BiPredicate<TextSegment, TextSegment> same) {
        return (expected, found) -> ofTokens(
                        expected.tokens().iterator(), found.tokens().iterator(), tokens(same))
                .map(first -> first.reason().code().equals("wrong-token")
                        ? first
                        : difference("wrong-line", expected, found));
    }

    static Optional<FirstDifference> ofTokens(
            Iterator<TextSegment> answer, Iterator<TextSegment> output, SegmentMatcher matcher) {
        return inOrder(answer, output, matcher, segment -> false, "output");
    }

    /** @param mayBeLeftOver which lines either text may have once the other has ended */
    static Optional<FirstDifference> ofLines(
            Stream<TextSegment> answer,
            Stream<TextSegment> output,
            SegmentMatcher matcher,
            Predicate<TextSegment> mayBeLeftOver) {
        return inOrder(answer.iterator(), output.iterator(), matcher, mayBeLeftOver, "line");
    }

    private static Optional<FirstDifference> inOrder(
            Iterator<TextSegment> answer,
            Iterator<TextSegment> output,
            SegmentMatcher matcher,
            Predicate<TextSegment> mayBeLeftOver,
            String unit) {
        var expected = START;
        var found = START;
        while (answer.hasNext() && output.hasNext()) {
            expected = answer.next();
            found = output.next();
            var difference = matcher.compare(expected, found);
            if (difference.isPresent()) {
                return difference;
            }
        }
        while (answer.hasNext()) {
            var missing = answer.next();
            if (!mayBeLeftOver.test(missing)) {
                var code =
                        found.equals(START) ? "no-output" : missing.isEmpty() ? "missing-line-end" : "missing-" + unit;
                var end = found.after();
                return Optional.of(difference(
                        code,
                        missing,
                        code.equals("missing-line") ? new TextSegment("", end.line() + 1, end.start()) : end));
            }
        }
        while (output.hasNext()) {
            var extra = output.next();
            if (!mayBeLeftOver.test(extra)) {
                return Optional.of(difference("extra-" + unit, expected.after(), extra));
            }
        }
        return Optional.empty();
    }

    /** Requires the same segments in any order. Only the answer's segments are held in memory. */
    static Optional<FirstDifference> inAnyOrder(
            Stream<TextSegment> answer, Iterator<TextSegment> output, Function<TextSegment, String> key) {
        var left = new HashMap<String, ArrayDeque<TextSegment>>();
        answer.forEach(segment -> left.computeIfAbsent(key.apply(segment), unseen -> new ArrayDeque<>(1))
                .add(segment));
        var found = START;
        while (output.hasNext()) {
            found = output.next();
            var same = left.get(key.apply(found));
            if (same == null || same.poll() == null) {
                return Optional.of(difference("unexpected", START, found));
            }
        }
        var end = found.after();
        return left.values().stream()
                .flatMap(ArrayDeque::stream)
                .min(Comparator.comparingLong(TextSegment::start))
                .map(missing -> difference("absent", missing, end));
    }

    private static FirstDifference difference(String code, TextSegment expected, TextSegment found) {
        var reason = Reason.mismatch(
                code,
                found.line(),
                code.matches("extra-.*|unexpected") ? null : expected.excerptBeside(found),
                code.matches("missing-.*|no-output|absent") ? null : found.excerptBeside(expected));
        return new FirstDifference(
                reason,
                expected.shownBeside(found).range(),
                found.shownBeside(expected).range());
    }
}
