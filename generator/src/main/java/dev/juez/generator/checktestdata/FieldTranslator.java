package dev.juez.generator.checktestdata;

import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.SpecExcerpt;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Translates a field into the commands that read one value and check its bounds. */
final class FieldTranslator {
    private enum End {
        LOW,
        HIGH
    }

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
        var bounds = bound(field, End.LOW, context) + ", " + bound(field, End.HIGH, context);
        if (variable.decimals() > 0) {
            readReal(field, bounds, place);
        } else if (field.digits() > 1) {
            readPadded(field, bounds, place);
        } else {
            script.add("INT(" + bounds + ", " + place + ")");
        }
    }

    /** The expression for a bound. If that cannot be translated, reports it and gives the bound's widest value. */
    private String bound(Field field, End end, LoopContext context) {
        var variable = field.variable();
        var term = end == End.LOW ? field.low() : field.high();
        var margin = RealTolerance.isReal(term) && variable.decimals() > 0
                ? (end == End.LOW ? " - " : " + ")
                        + RealTolerance.margin(List.of(term, new VariableReference(variable)))
                : "";
        var exact = new StringBuilder();
        boolean fits = term.isIntegral() || variable.decimals() > 0;
        if (fits && script.tryWriting(() -> exact.append(terms.number(term, context)))) {
            return exact + margin;
        }
        var range = declared.rangeInAnyRow(variable);
        UntranslatableException.throwUnless(range.isKnown());
        unchecked.accept(field.source());
        var widest = end == End.LOW ? range.low() : range.high();
        return ScriptLiterals.number(widest.setScale(variable.decimals(), RoundingMode.UP)) + margin;
    }

    private void readReal(Field field, String bounds, String place) {
        var variable = field.variable();
        UntranslatableException.throwUnless(field.digits() <= 1);
        var read = "FLOATP(" + bounds + ", " + field.leastDecimals() + ", " + variable.decimals() + ", " + place
                + ", FIXED)";
        // FLOATP accepts -0.0, which a spec does not.
        script.add("IF(MATCH(\"-\")) " + read + " ASSERT(" + place + " < 0) ELSE " + read + " END");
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
