package dev.juez.generator.ctd;

import dev.juez.generator.expression.Box;
import dev.juez.generator.expression.Interval;
import dev.juez.generator.expression.Term;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.Source;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the commands that read one value and hold it to its bounds. */
final class FieldChecks {
    private final Script script;
    private final Box declared;
    private final Terms terms;
    private final Consumer<Source> unchecked;

    FieldChecks(Script script, Box declared, Terms terms, Consumer<Source> unchecked) {
        this.script = script;
        this.declared = declared;
        this.terms = terms;
        this.unchecked = unchecked;
    }

    /** {@code mayFollow} says whether the text after the value may start with a word. */
    void read(Field field, Position at, Predicate<String> mayFollow) {
        var variable = field.variable();
        var place = at.place(variable);
        var alphabet = variable.alphabet();
        if (alphabet != null && !alphabet.isNumeric()) {
            script.add("REGEX(" + Notation.quoted(Notation.oneOf(alphabet.words())) + ", " + place + ")");
            return;
        }
        // A script's number takes every digit that follows it.
        if (IntStream.range(0, 10).mapToObj(Integer::toString).anyMatch(mayFollow)) {
            throw new Unsayable();
        }
        if (alphabet != null) {
            script.add("INT(" + alphabet.code(0) + ", " + alphabet.code(alphabet.size() - 1) + ", " + place + ")");
            script.need(
                    alphabet.words().stream().map(word -> place + " == " + word).collect(Collectors.joining(" || ")));
            return;
        }
        var bounds =
                bound(field, field.low(), Interval::low, at) + ", " + bound(field, field.high(), Interval::high, at);
        if (variable.decimals() > 0 && field.digits() > 1) {
            throw new Unsayable();
        } else if (variable.decimals() > 0) {
            script.add("FLOATP(" + bounds + ", " + field.leastDecimals() + ", " + variable.decimals() + ", " + place
                    + ", FIXED)");
        } else if (field.digits() > 1) {
            padded(field, bounds, place);
        } else {
            script.add("INT(" + bounds + ", " + place + ")");
        }
    }

    /** The bound itself or, failing that, the furthest that it can be. */
    private String bound(Field field, Term term, Function<Interval, BigDecimal> end, Position at) {
        var exact = new StringBuilder();
        boolean fits = term.isIntegral() || field.variable().decimals() > 0;
        if (fits && script.ifSayable(() -> exact.append(terms.number(term, at)))) {
            return exact.toString();
        }
        var range = declared.rangeInAnyRow(field.variable());
        if (!range.isKnown()) {
            throw new Unsayable();
        }
        unchecked.accept(field.source());
        return Notation.number(end.apply(range).setScale(field.variable().decimals(), RoundingMode.UP));
    }

    private void padded(Field field, String bounds, String place) {
        if (field.low().range(declared).low().signum() < 0) {
            throw new Unsayable();
        }
        script.paste("""
            REGEX("0{0,$most}", $zeros)
            INT($bounds, $value)
            IF(STRLEN($zeros) < $most) ASSERT($value >= 10^($most - STRLEN($zeros))) END
            IF(STRLEN($zeros) > 0) ASSERT($value < 10^($most + 1 - STRLEN($zeros))) END""", Map.of("most", Integer.toString(field.digits() - 1), "bounds", bounds, "value", place));
    }
}
