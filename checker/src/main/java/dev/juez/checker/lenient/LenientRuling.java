package dev.juez.checker.lenient;

import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * What lenient comparison made of one output.
 *
 * @param taken the parts of the output that were taken as its answer
 * @param expected for a wrong output, the first value of the answer that it lacks; empty if it only has too many
 * @param found for a wrong output, the value in that place; empty if it has too few
 * @param undecided the wordings on which the verdict waits
 */
public record LenientRuling(
        boolean right, List<Span> taken, Optional<Span> expected, Optional<Span> found, List<Wording> undecided) {

    /** The characters of a text from {@code start} up to {@code end}, which start on this line, counted from 1. */
    public record Span(int start, int end, int line) {
        static Span of(TextToken token) {
            return new Span(token.start(), token.end(), token.line() + 1);
        }

        static Span of(Clause clause) {
            var first = of(clause.tokens().get(0));
            return new Span(
                    first.start(),
                    clause.tokens().get(clause.tokens().size() - 1).end(),
                    first.line());
        }
    }

    /** What a program printed, and the answer that it would have to mean in order to be right. */
    public record Wording(String printed, String meaning) {}

    /** Right if both have the same values in the same order. */
    static LenientRuling comparing(
            List<TextToken> expected, List<TextToken> found, BiPredicate<TextToken, TextToken> isSame) {
        int same = 0;
        while (same < Math.min(expected.size(), found.size()) && isSame.test(expected.get(same), found.get(same))) {
            same++;
        }
        return new LenientRuling(
                same == expected.size() && same == found.size(),
                spans(found),
                expected.stream().skip(same).findFirst().map(Span::of),
                found.stream().skip(same).findFirst().map(Span::of),
                List.of());
    }

    /** Right, with the same parts taken as the answer. */
    LenientRuling accepted() {
        return new LenientRuling(true, taken, Optional.empty(), Optional.empty(), List.of());
    }

    static List<Span> spans(List<TextToken> tokens) {
        return tokens.stream().map(Span::of).toList();
    }
}
