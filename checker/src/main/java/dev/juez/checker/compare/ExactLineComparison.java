package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** Requires the same lines as the answer, white space included. */
final class ExactLineComparison {
    private final Comparison.Exact rule;
    private final TokenCursor answer;
    private final TokenCursor output;

    ExactLineComparison(Comparison.Exact rule, InputStream answer, InputStream output) {
        this.rule = rule;
        this.answer = new TokenCursor(answer, true);
        this.output = new TokenCursor(output, true);
    }

    Optional<FirstDifference> difference() throws IOException {
        while (answer.peek() != TokenCursor.END) {
            long line = output.line();
            if (output.peek() == TokenCursor.END) {
                answer.readSegment();
                var reason = Reason.mismatch("missing-line", line, answer.excerpt(), null);
                return Optional.of(new FirstDifference(reason, answer.segment(), output.here()));
            }
            if (!answer.readSegmentWith(output, rule.caseSensitive(), rule.asciiOnly())) {
                var reason = Reason.mismatch("wrong-line", line, answer.excerpt(), output.excerpt());
                return Optional.of(new FirstDifference(reason, answer.segment(), output.segment()));
            }
            // An answer that was saved without its last line end allows the output one.
            if (answer.peek() != TokenCursor.END) {
                if (output.peek() == TokenCursor.END) {
                    var reason = Reason.mismatch("missing-line-end", line, null, null);
                    return Optional.of(new FirstDifference(reason, answer.here(), output.here()));
                }
                answer.skip();
            }
            if (output.peek() != TokenCursor.END) {
                output.skip();
            }
        }
        if (output.peek() != TokenCursor.END) {
            output.readSegment();
            var reason = Reason.mismatch("extra-line", output.line(), null, output.excerpt());
            return Optional.of(new FirstDifference(reason, answer.here(), output.segment()));
        }
        return Optional.empty();
    }
}
