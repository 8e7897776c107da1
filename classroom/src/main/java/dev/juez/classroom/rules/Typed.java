package dev.juez.classroom.rules;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Marking;
import dev.juez.classroom.mark.Points;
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
 * A value as the teacher typed it.
 *
 * @param fault blames the line or the option that it came from
 */
public record Typed(String text, Function<Message, BadInputException> fault) {
    private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);
    /** Nobody can tell whether 1,000 is one or a thousand. */
    private static final Pattern NUMBER =
            Pattern.compile("(?![1-9]\\d{0,2}[.,]\\d{3}$)(\\d{1,9}([.,]\\d{1,20})?|\\.\\d{1,20})");

    private static final Pattern TIME =
            Pattern.compile("(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?:[Tt ] *(\\d\\d?):(\\d\\d)(?::(\\d\\d))?)?");

    public Typed {
        text = text.strip();
    }

    static Typed of(YamlValue value) {
        return new Typed(value.text(), value::error);
    }

    /** A grade, with no {@code outOf} if she gave a bare number. */
    record Given(BigDecimal points, Optional<BigDecimal> outOf) {}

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

    /** 0.2 would take a five-hundredth, where she means a fifth. */
    BigDecimal penalty() {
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

    /** As a report writes times. A day alone lasts to its end. */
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

    Given grade() {
        var parts = (text.endsWith("%") ? withoutPercentSign() + "/100" : text).split("/", -1);
        var numbers = Stream.of(parts).flatMap(part -> number(part).stream()).toList();
        var outOf = numbers.stream().skip(1).findFirst();
        if (parts.length > 2
                || numbers.size() < parts.length
                || outOf.filter(whole -> whole.signum() == 0).isPresent()) {
            throw error(Message.of("classroom", "rules.grade", text));
        }
        outOf.ifPresent(whole -> requireAtMost(numbers.get(0), whole));
        return new Given(numbers.get(0), outOf);
    }

    void requireAtMost(BigDecimal points, BigDecimal most) {
        if (points.compareTo(most) > 0) {
            throw error(Message.of("classroom", "rules.too-high", text, Points.rounded(most)));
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
