package dev.juez.classroom.roster;

import dev.juez.classroom.identity.FoldedText;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a platform says of work that was late.
 *
 * @param days the days or parts of a day; empty if it does not say
 */
public record ReportedLateness(Optional<Integer> days) {
    public static final ReportedLateness BY_UNKNOWN_DAYS = new ReportedLateness(Optional.empty());

    /** The first amount of time in a status, which has the largest unit. */
    private static final Pattern AMOUNT =
            Pattern.compile("\\D*(\\d{1,3}) (?:(days?|dias?)|hours?|horas?|min\\w*|se[cg]\\w*)\\b");

    /** Reads a status of Moodle's, such as "Submitted - 1 day 2 hours late". It rounds down, so a part of a day is added. */
    static ReportedLateness inStatus(String status) {
        var amount = AMOUNT.matcher(FoldedText.withoutAccents(status).toLowerCase(Locale.ROOT));
        return amount.lookingAt()
                ? new ReportedLateness(Optional.of(amount.group(2) == null ? 1 : Integer.parseInt(amount.group(1)) + 1))
                : BY_UNKNOWN_DAYS;
    }
}
