package dev.juez.classroom.rules;

import dev.juez.checker.Marking;
import dev.juez.checker.Marking.Amount;
import dev.juez.checker.Marking.Mark;
import dev.juez.classroom.grading.GradePoints;
import dev.juez.classroom.identity.FoldedText;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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

    private static final Pattern AMOUNT = Pattern.compile("([-+−–]?) *([\\d.,]+) *(%|/ *([\\d.,]+))?");

    public RuleValue {
        text = text.strip();
    }

    static RuleValue of(YamlValue value) {
        return new RuleValue(value.text(), value::error);
    }

    /** A map's key. It is only looked up for an error, since a map may have hundreds. */
    static RuleValue keyOf(YamlValue map, String key) {
        return new RuleValue(key, reason -> map.key(key).error(reason));
    }

    /** A grade as typed; {@code outOf} is empty if only a number was given. */
    record ParsedGrade(BigDecimal points, Optional<BigDecimal> outOf) {}

    BadInputException error(Message reason) {
        return fault.apply(reason);
    }

    public BigDecimal scale() {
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
        return switch (FoldedText.joinedWords(text)) {
            case "last", "ultimo", "ultima" -> Marking.Attempts.LAST;
            case "best", "mejor" -> Marking.Attempts.BEST;
            case "first", "primero", "primera" -> Marking.Attempts.FIRST;
            default ->
                throw error(SpellingSuggestions.withSuggestion(
                        Message.of("classroom", "rules.attempts", text), text, List.of("last", "best", "first")));
        };
    }

    boolean isZeroForAbsent() {
        boolean empty = List.of("empty", "vacio", "vacia").contains(FoldedText.joinedWords(text));
        if (!empty && number(text).filter(grade -> grade.signum() == 0).isEmpty()) {
            throw error(Message.of("classroom", "rules.absent", text));
        }
        return !empty;
    }

    /** Points or a percentage, which are added unless they have a minus sign. {@code +1/10} is 10%. */
    Amount amount() {
        var parts = AMOUNT.matcher(text);
        var fault = Message.of("classroom", "rules.amount", text);
        if (!parts.matches()) {
            throw error(fault);
        }
        var value = number(parts.group(2)).orElseThrow(() -> error(fault));
        if (parts.group(4) != null) {
            var whole = number(parts.group(4)).filter(it -> it.signum() > 0).orElseThrow(() -> error(fault));
            value = GradePoints.share(value.movePointRight(2), whole);
        }
        boolean adds = parts.group(1).isEmpty() || parts.group(1).equals("+");
        return new Amount(adds ? value : value.negate(), parts.group(3) != null);
    }

    /** An amount with its sign. Without one it may be a new grade, or the second half of {@code [+0,5]}. */
    Amount adjustment() {
        var amount = amount();
        if (amount.value().signum() > 0 && !text.startsWith("+")) {
            throw error(Message.of("classroom", "rules.sign", text));
        }
        return amount;
    }

    /** A criterion's percentage of its problem. */
    BigDecimal worth() {
        return number(withoutPercentSign())
                .filter(percent -> text.endsWith("%") && percent.signum() > 0)
                .orElseThrow(() -> error(Message.of("classroom", "rules.worth", text)));
    }

    Mark criterionMark() {
        var given = grade();
        if (given.outOf().isEmpty() && given.points().signum() > 0) {
            throw error(Message.of("classroom", "rules.criterion-mark", text));
        }
        return new Mark(given.points(), given.outOf().orElse(BigDecimal.ONE));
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

    /** Rejects a malformed grade before its student and its maximum are known. */
    void requireGrade() {
        grade();
    }

    void requireAtMost(BigDecimal points, BigDecimal most) {
        if (points.compareTo(most) > 0) {
            throw error(Message.of("classroom", "rules.too-high", text, GradePoints.rounded(most)));
        }
    }

    private String withoutPercentSign() {
        return text.endsWith("%") ? text.substring(0, text.length() - 1) : text;
    }

    private static Optional<BigDecimal> number(String typed) {
        return Optional.of(typed.strip())
                .filter(NUMBER.asMatchPredicate())
                .map(number -> new BigDecimal(number.replace(',', '.')).stripTrailingZeros())
                .map(number -> number.setScale(Math.max(0, number.scale())));
    }
}
