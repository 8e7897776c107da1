package dev.juez.generator.checktestdata;

import dev.juez.generator.expression.Interval;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.SpecExcerpt;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Translates a field into the commands that read one value and check its bounds. */
final class FieldTranslator {
    private final ScriptBuilder script;
    private final VariableRanges declared;
    private final TermTranslator terms;
    private final Consumer<SpecExcerpt> unchecked;

    FieldTranslator(
            ScriptBuilder script, VariableRanges declared, TermTranslator terms, Consumer<SpecExcerpt> unchecked) {
        this.script = script;
        this.declared = declared;
        this.terms = terms;
        this.unchecked = unchecked;
    }

    /**
     * Writes the commands for a field. {@code mayFollow} tests whether the text after the value can start with a
     * string.
     */
    void read(Field field, LoopContext context, Predicate<String> mayFollow) {
        var variable = field.variable();
        var place = context.storage(variable);
        var alphabet = variable.alphabet();
        if (alphabet != null && !alphabet.isNumeric()) {
            script.add("REGEX(" + ScriptLiterals.quoted(ScriptLiterals.regexForOneOf(alphabet.words())) + ", " + place
                    + ")");
            return;
        }
        // INT consumes every digit, so it cannot read a number that another digit directly follows.
        if (IntStream.range(0, 10).mapToObj(Integer::toString).anyMatch(mayFollow)) {
            throw new UntranslatableException();
        }
        if (alphabet != null) {
            script.add("INT(" + alphabet.code(0) + ", " + alphabet.code(alphabet.size() - 1) + ", " + place + ")");
            script.require(
                    alphabet.words().stream().map(word -> place + " == " + word).collect(Collectors.joining(" || ")));
            return;
        }
        var bounds = bound(field, field.low(), Interval::low, context) + ", "
                + bound(field, field.high(), Interval::high, context);
        if (variable.decimals() > 0 && field.digits() > 1) {
            throw new UntranslatableException();
        } else if (variable.decimals() > 0) {
            script.add("FLOATP(" + bounds + ", " + field.leastDecimals() + ", " + variable.decimals() + ", " + place
                    + ", FIXED)");
        } else if (field.digits() > 1) {
            readPadded(field, bounds, place);
        } else {
            script.add("INT(" + bounds + ", " + place + ")");
        }
    }

    /** The expression for a bound. If that cannot be translated, reports it and gives the bound's widest value. */
    private String bound(Field field, Term term, Function<Interval, BigDecimal> end, LoopContext context) {
        var exact = new StringBuilder();
        boolean fits = term.isIntegral() || field.variable().decimals() > 0;
        if (fits && script.tryWriting(() -> exact.append(terms.number(term, context)))) {
            return exact.toString();
        }
        var range = declared.rangeInAnyRow(field.variable());
        if (!range.isKnown()) {
            throw new UntranslatableException();
        }
        unchecked.accept(field.source());
        return ScriptLiterals.number(end.apply(range).setScale(field.variable().decimals(), RoundingMode.UP));
    }

    private void readPadded(Field field, String bounds, String place) {
        if (field.low().range(declared).low().signum() < 0) {
            throw new UntranslatableException();
        }
        script.addTemplate("""
            REGEX("0{0,$most}", $zeros)
            INT($bounds, $value)
            IF(STRLEN($zeros) < $most) ASSERT($value >= 10^($most - STRLEN($zeros))) END
            IF(STRLEN($zeros) > 0) ASSERT($value < 10^($most + 1 - STRLEN($zeros))) END""", Map.of("most", Integer.toString(field.digits() - 1), "bounds", bounds, "value", place));
    }
}
