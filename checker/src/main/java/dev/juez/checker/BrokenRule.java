package dev.juez.checker;

import dev.juez.files.Message;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/**
 * A rule on the source that a submission breaks. It says nothing of any case, so a student may see it.
 *
 * @param construct the rule's word, such as {@code recursion}
 * @param name of the call, import, function or class; empty for the other constructs
 * @param file the name of one of the entry's sources; null if what is required is missing
 * @param line of the first use, from 1; null if what is required is missing
 * @param cost in points, which are already taken from the entry's score, down to 0
 */
public record BrokenRule(
        String construct,
        String name,
        boolean required,
        @Nullable String file,
        @Nullable Integer line,
        BigDecimal cost) {
    /** The description, with the cost. */
    public Message message() {
        return Message.of(
                "checker",
                "rule.with-cost",
                description(),
                cost.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros().toPlainString());
    }

    /** What is wrong, and where. */
    public Message description() {
        var key = "rule." + construct;
        var what = ResourceBundle.getBundle("dev.juez.checker.messages", Locale.ROOT)
                        .containsKey(key)
                ? Message.of("checker", key, name)
                : Message.of("checker", "unknown-reason", construct);
        return file == null || line == null
                ? Message.of("checker", "rule.missing", what)
                : Message.of("checker", "rule.forbidden", what, file, line);
    }
}
