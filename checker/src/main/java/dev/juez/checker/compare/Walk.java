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

/** Holds the pieces of an output against those of the answer, in order. */
final class Walk {
    private static final Piece START = new Piece("", 1, 0);

    private Walk() {}

    /** How two pieces differ, if they do. */
    interface Match {
        Optional<Parting> of(Piece expected, Piece found);
    }

    static Match tokens(BiPredicate<Piece, Piece> same) {
        return (expected, found) ->
                same.test(expected, found) ? Optional.empty() : Optional.of(parting("wrong-token", expected, found));
    }

    static Match lines(BiPredicate<Piece, Piece> same) {
        return (expected, found) ->
                same.test(expected, found) ? Optional.empty() : Optional.of(parting("wrong-line", expected, found));
    }

    /** Lines with as many tokens, each like its own. */
    static Match linesOfTokens(BiPredicate<Piece, Piece> same) {
        return (expected, found) -> ofTokens(
                        expected.tokens().iterator(), found.tokens().iterator(), tokens(same))
                .map(first ->
                        first.reason().code().equals("wrong-token") ? first : parting("wrong-line", expected, found));
    }

    static Optional<Parting> ofTokens(Iterator<Piece> answer, Iterator<Piece> output, Match match) {
        return of(answer, output, match, piece -> false, "output");
    }

    /** @param spare which lines either text may have once the other has ended */
    static Optional<Parting> ofLines(Stream<Piece> answer, Stream<Piece> output, Match match, Predicate<Piece> spare) {
        return of(answer.iterator(), output.iterator(), match, spare, "line");
    }

    private static Optional<Parting> of(
            Iterator<Piece> answer, Iterator<Piece> output, Match match, Predicate<Piece> spare, String unit) {
        var expected = START;
        var found = START;
        while (answer.hasNext() && output.hasNext()) {
            expected = answer.next();
            found = output.next();
            var parting = match.of(expected, found);
            if (parting.isPresent()) {
                return parting;
            }
        }
        while (answer.hasNext()) {
            var missing = answer.next();
            if (!spare.test(missing)) {
                var code =
                        found.equals(START) ? "no-output" : missing.isEmpty() ? "missing-line-end" : "missing-" + unit;
                var end = found.after();
                return Optional.of(parting(
                        code, missing, code.equals("missing-line") ? new Piece("", end.line() + 1, end.start()) : end));
            }
        }
        while (output.hasNext()) {
            var extra = output.next();
            if (!spare.test(extra)) {
                return Optional.of(parting("extra-" + unit, expected.after(), extra));
            }
        }
        return Optional.empty();
    }

    /** The same pieces in any order. Only the answer's are held in memory. */
    static Optional<Parting> inAnyOrder(Stream<Piece> answer, Iterator<Piece> output, Function<Piece, String> key) {
        var left = new HashMap<String, ArrayDeque<Piece>>();
        answer.forEach(piece -> left.computeIfAbsent(key.apply(piece), unseen -> new ArrayDeque<>(1))
                .add(piece));
        var found = START;
        while (output.hasNext()) {
            found = output.next();
            var same = left.get(key.apply(found));
            if (same == null || same.poll() == null) {
                return Optional.of(parting("unexpected", START, found));
            }
        }
        var end = found.after();
        return left.values().stream()
                .flatMap(ArrayDeque::stream)
                .min(Comparator.comparingLong(Piece::start))
                .map(missing -> parting("absent", missing, end));
    }

    private static Parting parting(String code, Piece expected, Piece found) {
        var reason = new Reason(
                code,
                found.line(),
                code.matches("extra-.*|unexpected") ? null : expected.excerptBeside(found),
                code.matches("missing-.*|no-output|absent") ? null : found.excerptBeside(expected),
                null,
                null);
        return new Parting(
                reason,
                expected.shownBeside(found).spot(),
                found.shownBeside(expected).spot());
    }
}
