package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.files.text.TextFiles;
import dev.juez.source.function.FunctionValue;
import dev.juez.source.function.LiteralReader;
import dev.juez.source.function.LiteralStyle;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.stream.IntStream;

/** Applies {@link Comparison.Values}. */
public record ValueComparison(Comparison.Tolerance tolerance) {
    /** How many characters of a value a reason shows. */
    public static final int MAX_SHOWN_LENGTH = 80;

    /** The value in a file's text. A string may go without its quotes. */
    public static FunctionValue valueIn(byte[] bytes) {
        var text = TextFiles.decode(bytes);
        return LiteralReader.value(text).orElseGet(() -> new FunctionValue.Text(text.replaceFirst("\\R\\z", "")));
    }

    Ruling compare(OutputComparison.TextSource answer, Path output) throws IOException {
        try (var in = answer.open()) {
            var expected = valueIn(in.readAllBytes());
            var found = valueIn(Files.readAllBytes(output));
            var style = LiteralStyle.NEUTRAL;
            return areEqual(expected, found)
                    ? Ruling.ACCEPTED
                    : Ruling.of(
                            Verdict.WA,
                            Reason.mismatch(
                                    "wrong-value",
                                    null,
                                    style.write(expected, MAX_SHOWN_LENGTH),
                                    style.write(found, MAX_SHOWN_LENGTH)));
        }
    }

    /** Whether a result is as good as the right one. */
    public boolean areEqual(FunctionValue expected, FunctionValue found) {
        if (expected instanceof FunctionValue.Items right && found instanceof FunctionValue.Items other) {
            return right.items().size() == other.items().size()
                    && IntStream.range(0, right.items().size())
                            .allMatch(at -> areEqual(
                                    right.items().get(at), other.items().get(at)));
        } else if (expected instanceof FunctionValue.Numeric right && found instanceof FunctionValue.Numeric other) {
            var allowed = right.real()
                    ? BigDecimal.valueOf(tolerance.relative())
                            .multiply(right.number().abs())
                            .max(BigDecimal.valueOf(tolerance.absolute()))
                    : BigDecimal.ZERO;
            return right.number().subtract(other.number()).abs().compareTo(allowed) <= 0;
        } else if (expected instanceof FunctionValue.Text right && found instanceof FunctionValue.Text other) {
            return Normalizer.normalize(right.text(), Normalizer.Form.NFC)
                    .equals(Normalizer.normalize(other.text(), Normalizer.Form.NFC));
        }
        return expected.equals(found);
    }
}
