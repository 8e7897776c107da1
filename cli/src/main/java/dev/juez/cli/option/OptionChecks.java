package dev.juez.cli.option;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.util.List;

/** Checks an option's value, with an error in the user's language where picocli's would be in English. */
public final class OptionChecks {
    private OptionChecks() {}

    /** Returns the value if it is from {@code min} to {@code max}. */
    public static long requireInRange(String option, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BadInputException(Message.of("cli", "arguments.range", option, value, min, max));
        }
        return value;
    }

    static void requireOneOf(String option, String value, List<String> choices) {
        if (!choices.contains(value)) {
            throw new BadInputException(Message.of("cli", "arguments.choice", option, value, choices));
        }
    }
}
