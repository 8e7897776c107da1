package dev.juez.classroom.rules;

import static java.util.Objects.requireNonNullElse;

import dev.juez.classroom.identity.FoldedText;
import dev.juez.files.Message;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** Reads the deadlines and extensions of a rules file. */
final class DeadlineParser {
    private static final Pattern TIME =
            Pattern.compile("(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[Tt ] *(\\d\\d?):(\\d\\d)(?::(\\d\\d))?)?");

    private static final Pattern EXTENSION = Pattern.compile("(?i)\\+?(\\d{1,4}) *(?:(d|days?|dias?)|h|hours?|horas?)");

    private DeadlineParser() {}

    /** The deadline after this extension, which is a date, or days or hours after the class's deadline. */
    static String afterExtension(RuleValue value, Optional<String> classDeadline) {
        var text = value.text();
        if (TIME.matcher(text).matches()) {
            var own = parse(value);
            if (classDeadline.filter(usual -> own.compareTo(usual) < 0).isPresent()) {
                throw value.error(Message.of("classroom", "rules.extension-early", text));
            }
            return own;
        }
        var length = EXTENSION.matcher(FoldedText.withoutAccents(text));
        if (!length.matches()) {
            throw value.error(Message.of("classroom", "rules.extension", text));
        }
        var from = classDeadline.orElseThrow(() -> value.error(Message.of("classroom", "rules.extension-from", text)));
        long hours = Long.parseLong(length.group(1)) * (length.group(2) == null ? 1 : 24);
        return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
                LocalDateTime.parse(from).plusHours(hours));
    }

    /** The deadline as an ISO local time, like the times in a report. A date alone means the end of that day. */
    static String parse(RuleValue value) {
        var text = value.text();
        var time = TIME.matcher(text);
        if (!time.matches()) {
            throw value.error(Message.of("classroom", "rules.deadline", text));
        }
        IntUnaryOperator part = group -> Integer.parseInt(requireNonNullElse(time.group(group), "0"));
        try {
            var moment = LocalDateTime.of(
                    part.applyAsInt(1),
                    part.applyAsInt(2),
                    part.applyAsInt(3),
                    part.applyAsInt(4),
                    part.applyAsInt(5),
                    part.applyAsInt(6));
            return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
                    time.group(4) == null ? moment.plusDays(1).minusSeconds(1) : moment);
        } catch (DateTimeException e) {
            throw value.error(Message.of("classroom", "rules.deadline", text));
        }
    }
}
