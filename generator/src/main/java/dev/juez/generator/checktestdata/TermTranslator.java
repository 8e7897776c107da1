package dev.juez.generator.checktestdata;

import dev.juez.generator.data.Alphabet;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.LengthTerm;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.StringLiteral;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Translates terms: writes any commands needed to compute one, and returns the expression for its value. */
final class TermTranslator {
    private static final BigDecimal LONGEST_WHOLE_STRING = BigDecimal.valueOf(5000);

    private final ScriptBuilder script;
    private final VariableRanges declared;
    private final BiFunction<BooleanExpression, LoopContext, String> holds;

    TermTranslator(
            ScriptBuilder script, VariableRanges declared, BiFunction<BooleanExpression, LoopContext, String> holds) {
        this.script = script;
        this.declared = declared;
        this.holds = holds;
    }

    /** An expression that is enough to test an operand for equality: a number, or the text of a word or string. */
    String key(Operand operand, LoopContext context) {
        if (operand instanceof StringLiteral quoted) {
            return ScriptLiterals.quoted(quoted.text());
        } else if (operand instanceof StringReference string) {
            // A script cannot concatenate, so a string is not available whole if it is read in smaller parts.
            if (context.usage().read().contains(string.characters()) || mayBeLong(string.characters())) {
                throw new UntranslatableException();
            }
            return context.string(string.characters());
        } else if (operand instanceof VariableReference reference) {
            return context.value(reference.variable());
        } else if (operand instanceof IndexedElement element) {
            return element(element, context);
        }
        return number((Term) operand, context);
    }

    /** Whether a string, given the variable for its characters, may be too long for one regular expression to read. */
    boolean mayBeLong(Variable characters) {
        return declared.rows(characters.level()).high().compareTo(LONGEST_WHOLE_STRING) > 0;
    }

    /** The alphabet of an operand whose {@link #key} is a word rather than a number. */
    static Optional<Alphabet> wordsOf(Operand operand) {
        var variable = operand instanceof IndexedElement element
                ? Optional.of(element.variable())
                : VariableReference.variableOf(operand);
        return variable.map(Variable::alphabet).filter(alphabet -> !alphabet.isNumeric());
    }

    String number(Term term, LoopContext context) {
        if (term instanceof Constant constant) {
            return ScriptLiterals.number(constant.value());
        } else if (term instanceof VariableReference || term instanceof IndexedElement) {
            var key = key(term, context);
            return wordsOf(term).map(words -> wordCode(key, words)).orElse(key);
        } else if (term instanceof RowNumber row) {
            return "(" + context.index(row.level()) + (row.first() < 0 ? " - " : " + ") + Math.abs(row.first()) + ")";
        } else if (term instanceof LengthTerm length) {
            return number(length.count(), context);
        } else if (term instanceof Indicator indicator) {
            var test = holds.apply(indicator.predicate(), context);
            var flag = script.newName("holds");
            script.add("IF(" + test + ") SET(" + flag + " = 1) ELSE SET(" + flag + " = 0) END");
            return flag;
        } else if (term instanceof Aggregate total) {
            return cachedAggregate(total, context);
        } else if (term instanceof Arithmetic sum && sum.isIntegral()) {
            // Only integers: the C++ checktestdata computes reals in binary, where 0.1 + 0.2 is not 0.3.
            return apply(sum, number(sum.left(), context), number(sum.right(), context));
        }
        throw new UntranslatableException();
    }

    private String wordCode(String word, Alphabet words) {
        var code = script.newName("code");
        for (int i = 0; i < words.size(); i++) {
            var spelling = ScriptLiterals.quoted(words.words().get(i));
            script.add("IF(" + word + " == " + spelling + ") SET(" + code + " = " + words.code(i) + ") END");
        }
        return code;
    }

    private String element(IndexedElement element, LoopContext context) {
        var inner = context;
        var level = element.holder();
        for (var index : element.indices()) {
            level = level.childTowards(element.variable().level());
            var row = script.newVariable("row", number(index, context) + " - 1");
            if (context.frameOf(level).isPresent()) {
                context.usage().countedWhileReading().add(level);
            }
            script.require(row + " >= 0 && " + row + " < " + inner.rows(level));
            inner = inner.inside(new LoopContext.Frame(level, row, false, script.newLine()));
        }
        return inner.value(element.variable());
    }

    private String apply(Arithmetic sum, String a, String b) {
        var right = sum.right().range(declared);
        boolean positive = right.low().signum() > 0;
        return switch (sum.operator()) {
            case DIVIDE, MODULO -> {
                if (!positive) {
                    script.require(b + " != 0");
                }
                // Checktestdata's division rounds towards zero, and a spec's rounds down.
                boolean plain = right.low().signum() >= 0
                        && sum.left().range(declared).low().signum() >= 0;
                var rest = plain
                        ? parenthesised(a, "%", b)
                        : parenthesised(parenthesised(parenthesised(a, "%", b), "+", b), "%", b);
                yield sum.operator() == Operator.MODULO
                        ? rest
                        : parenthesised(plain ? a : parenthesised(a, "-", rest), "/", b);
            }
            case POWER -> {
                if (!positive) {
                    script.require(b + " >= 0");
                }
                yield parenthesised(a, "^", b);
            }
            case PLUS -> parenthesised(a, "+", b);
            case MINUS -> parenthesised(a, "-", b);
            case TIMES -> parenthesised(a, "*", b);
            case MIN, MAX, GCD, DISTANCE -> {
                var result = script.newVariable(sum.operator().name(), a);
                fold(sum.operator(), result, b);
                yield result;
            }
        };
    }

    private static String parenthesised(String a, String operator, String b) {
        return "(" + a + " " + operator + " " + b + ")";
    }

    private void fold(Operator operator, String result, String next) {
        var template = switch (operator) {
            case PLUS -> "SET($r = $r + $x)";
            case MIN -> "IF($x < $r) SET($r = $x) END";
            case MAX -> "IF($x > $r) SET($r = $x) END";
            case DISTANCE -> "SET($r = $r - $x) IF($r < 0) SET($r = -$r) END";
            case GCD -> """
                SET($other = $x)
                WHILE($other != 0) SET($rest = $r % $other) SET($r = $other) SET($other = $rest) END
                IF($r < 0) SET($r = -$r) END""";
            default -> throw new UntranslatableException();
        };
        script.addTemplate(template, Map.of("r", result, "x", next));
    }

    /** Computes an aggregate once, and reuses it in the enclosing loops that it does not depend on. */
    private String cachedAggregate(Aggregate total, LoopContext context) {
        var frames = context.frames();
        int first = frames.size();
        while (first > 0 && !dependsOn(total, frames.get(first - 1))) {
            first--;
        }
        var result = script.newName("total");
        if (first == frames.size()) {
            total(total, result, context);
            return result;
        }
        var known = script.newName("known");
        frames.get(first).before().add("SET(" + known + " = 0)");
        var defined = new ArrayList<String>();
        script.block("IF(" + known + " == 0)", () -> {
            script.attempt(() -> total(total, result, context)).ifPresent(defined::add);
            script.set(known, "1");
        });
        defined.forEach(script::require);
        return result;
    }

    private static boolean dependsOn(Aggregate total, LoopContext.Frame frame) {
        var read = total.variables().stream().map(Variable::level).filter(level -> frame.reading());
        return Stream.concat(total.levels().stream(), read).anyMatch(frame.level()::encloses);
    }

    private void total(Aggregate total, String result, LoopContext context) {
        boolean extreme = total.operator() == Operator.MIN || total.operator() == Operator.MAX;
        if (!extreme && !total.isIntegral()) {
            throw new UntranslatableException();
        }
        script.set(result, "0");
        var begun = extreme ? script.newVariable("begun", "0") : "";
        context.forEachRow(total.traversal(), row -> {
            var next = number(total.term(), row);
            if (extreme) {
                script.addTemplate(
                        "IF($b == 0) SET($r = $x) SET($b = 1) END", Map.of("b", begun, "r", result, "x", next));
            }
            fold(total.operator(), result, next);
        });
        if (extreme) {
            script.require(begun + " == 1");
        }
    }
}
