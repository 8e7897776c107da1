package dev.juez.formats.settings;

import dev.juez.checker.Comparison;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The words of {@code compare} that ask for a {@linkplain Comparison.Ready ready checker}. */
public record ReadyCheckerWords(Comparison.Ready.Order order, boolean yesNo) {
    static final String ANY_LINES = "any_line_order";
    static final String ANY_TOKENS = "any_token_order";
    static final String YES_NO = "yes_no";

    private static final List<String> NEVER_WITH = List.of("lenient", "exact", "lines", "columns");

    /**
     * Empty if there is no such word among these.
     *
     * @throws BadInputException if another word cannot go with one
     */
    static Optional<ReadyCheckerWords> among(List<String> words) {
        var own =
                Stream.of(ANY_LINES, ANY_TOKENS, YES_NO).filter(words::contains).findFirst();
        if (own.isEmpty()) {
            return Optional.empty();
        }
        var order = words.contains(ANY_LINES)
                ? Comparison.Ready.Order.ANY_LINE_ORDER
                : words.contains(ANY_TOKENS) ? Comparison.Ready.Order.ANY_TOKEN_ORDER : Comparison.Ready.Order.FIXED;
        for (var word : words) {
            if (NEVER_WITH.contains(word)
                    || (word.endsWith("tolerance") && order != Comparison.Ready.Order.FIXED)
                    || (word.equals(ANY_TOKENS) && words.contains(ANY_LINES))) {
                throw new BadInputException(Message.of("formats", "compare.not-together", own.get(), word));
            }
        }
        return Optional.of(new ReadyCheckerWords(order, words.contains(YES_NO)));
    }

    /** The ready checker that takes letter case and tolerance from this rule. */
    Comparison checkerWith(Comparison.Standard rule) {
        return new Comparison.Ready(
                order,
                yesNo,
                new Comparison.Standard(rule.caseSensitive(), Comparison.Spacing.IGNORED, rule.tolerance(), false));
    }

    /**
     * The same checker for what a function returns.
     *
     * @throws BadInputException if it looks for a yes or a no
     */
    public static Comparison forFunction(Comparison.Ready ready) {
        if (ready.yesNo()) {
            throw new BadInputException(Message.of("formats", "compare.yes-no-function"));
        }
        return new Comparison.Ready(ready.order(), false, Comparison.Values.USUAL);
    }
}
