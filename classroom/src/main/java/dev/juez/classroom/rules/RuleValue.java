package dev.juez.classroom.rules;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Marking;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The text of one value in a rule, with a parser for each kind of value.
 *
 * @param fault creates an error that points at the line or the option that the value came from
 */
public record RuleValue(String text, Function<Message, BadInputException> fault) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    /** Rejects numbers like 1,000, which could be one or a thousand. */
    private static final Pattern NUMBER =
            Pattern.compile("(?![1-9]\\d{0,2}[.,]\\d{3}$)(\\d{1,9}([.,]\\d{1,20})?|\\.\\d{1,20})");

    private static final Pattern TIME =
            Pattern.compile("(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[Tt ] *(\\d\\d?):(\\d\\d)(?::(\\d\\d))?)?");

    public RuleValue {
        text = text.strip();
    }

    static RuleValue of(YamlValue value) {
        return new RuleValue(value.text(), value::error);
    }

    /** A grade as typed; {@code outOf} is empty if only a number was given. */
    record ParsedGrade(BigDecimal points, Optional<BigDecimal> outOf) {}

    BadInputException error(Message reason) {
        return fault.apply(reason);
    }

    BigDecimal scale() {
        return number(text)
                .filter(scale -> scale.signum() > 0 && scale.scale() <= 2)
                .orElseThrow(() -> error(Message.of("classroom", "rules.scale", text)));
    }

    BigDecimal weight() {
        return number(withoutPercentSign()).orElseThrow(() -> error(Message.of("classroom", "rules.weight", text)));
    }

    /** A percentage. A fraction such as 0.2 is rejected unless it ends in %, since the teacher probably means 20%. */
    BigDecimal latePenalty() {
        return number(withoutPercentSign())
                .filter(percent -> percent.compareTo(HUNDRED) <= 0)
                .filter(percent ->
                        text.endsWith("%") || percent.signum() == 0 || percent.compareTo(BigDecimal.ONE) >= 0)
                .orElseThrow(() -> error(Message.of("classroom", "rules.penalty", text)));
    }

    Marking.Attempts attempts() {
        var names = Stream.of(Marking.Attempts.values())
                .map(rule -> rule.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(text.toLowerCase(Locale.ROOT))) {
            throw error(
                    SpellingSuggestions.withSuggestion(Message.of("classroom", "rules.attempts", text), text, names));
        }
        return Marking.Attempts.valueOf(text.toUpperCase(Locale.ROOT));
    }

    boolean isZeroForAbsent() {
        if (!text.equals("empty")
                && number(text).filter(grade -> grade.signum() == 0).isEmpty()) {
            throw error(Message.of("classroom", "rules.absent", text));
        }
        return !text.equals("empty");
    }

    /** The deadline as an ISO local time, like the times in a report. A date alone means the end of that day. */
    String deadline() {
        var time = TIME.matcher(text);
        if (!time.matches()) {
            throw error(Message.of("classroom", "rules.deadline", text));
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
            throw error(Message.of("classroom", "rules.deadline", text));
        }
    }

    ParsedGrade grade() {
        var parts = (text.endsWith("%") ? withoutPercentSign() + "/100" : text).split("/", -1);
        var numbers = Stream.of(parts).flatMap(part -> number(part).stream()).toList();
        var outOf = numbers.stream().skip(1).findFirst();
        if (parts.length > 2
                || numbers.size() < parts.length
                || outOf.filter(whole -> whole.signum() == 0).isPresent()) {
            throw error(Message.of("classroom", "rules.grade", text));
        }
        outOf.ifPresent(whole -> requireAtMost(numbers.get(0), whole));
        return new ParsedGrade(numbers.get(0), outOf);
    }

    void requireAtMost(BigDecimal points, BigDecimal most) {
        if (points.compareTo(most) > 0) {
            throw error(Message.of("classroom", "rules.too-high", text, GradePoints.rounded(most)));
        }
    }

    private String withoutPercentSign() {
        return text.replaceFirst("%$", "");
    }

    private static Optional<BigDecimal> number(String typed) {
        return Optional.of(typed.strip())
                .filter(NUMBER.asMatchPredicate())
                .map(number -> new BigDecimal(number.replace(',', '.')).stripTrailingZeros())
                .map(number -> number.setScale(Math.max(0, number.scale())));
    }
}
