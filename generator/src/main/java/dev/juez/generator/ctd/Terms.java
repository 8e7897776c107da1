package dev.juez.generator.ctd;

import dev.juez.generator.data.Alphabet;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.Box;
import dev.juez.generator.expression.Claim;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Element;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.Length;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Quoted;
import dev.juez.generator.expression.Read;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.Spelled;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.Total;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Writes the commands that work out a term, and gives the expression that then has its value. */
final class Terms {
    private final Script script;
    private final Box declared;
    private final BiFunction<Claim, Position, String> holds;

    Terms(Script script, Box declared, BiFunction<Claim, Position, String> holds) {
        this.script = script;
        this.declared = declared;
        this.holds = holds;
    }

    /** A number, or a string for a word: what is enough to tell values apart. */
    String key(Operand operand, Position at) {
        if (operand instanceof Quoted quoted) {
            return Notation.quoted(quoted.text());
        } else if (operand instanceof Spelled spelled) {
            // A script cannot join characters, so a string is read either whole or one character at a time.
            if (at.needs().read().contains(spelled.characters())) {
                throw new Unsayable();
            }
            return at.string(spelled.characters());
        } else if (operand instanceof Read read) {
            return at.value(read.variable());
        } else if (operand instanceof Element element) {
            return element(element, at);
        }
        return number((Term) operand, at);
    }

    /** The words among which an operand chooses, if its {@link #key} is one of them. */
    static Optional<Alphabet> wordsOf(Operand operand) {
        var variable = operand instanceof Element element ? Optional.of(element.variable()) : Read.variableOf(operand);
        return variable.map(Variable::alphabet).filter(alphabet -> !alphabet.isNumeric());
    }

    String number(Term term, Position at) {
        if (term instanceof Constant constant) {
            return Notation.number(constant.value());
        } else if (term instanceof Read || term instanceof Element) {
            var key = key(term, at);
            return wordsOf(term).map(words -> code(key, words)).orElse(key);
        } else if (term instanceof RowNumber row) {
            return "(" + at.index(row.level()) + (row.first() < 0 ? " - " : " + ") + Math.abs(row.first()) + ")";
        } else if (term instanceof Length length) {
            return number(length.count(), at);
        } else if (term instanceof Indicator indicator) {
            var test = holds.apply(indicator.claim(), at);
            var flag = script.fresh("holds");
            script.add("IF(" + test + ") SET(" + flag + " = 1) ELSE SET(" + flag + " = 0) END");
            return flag;
        } else if (term instanceof Total total) {
            return remembered(total, at);
        } else if (term instanceof Arithmetic sum && sum.isIntegral()) {
            // Reals are binary in the C++ checktestdata, where 0.1 + 0.2 is not 0.3.
            return apply(sum, number(sum.left(), at), number(sum.right(), at));
        }
        throw new Unsayable();
    }

    private String code(String word, Alphabet words) {
        var code = script.fresh("code");
        for (int i = 0; i < words.size(); i++) {
            var spelling = Notation.quoted(words.words().get(i));
            script.add("IF(" + word + " == " + spelling + ") SET(" + code + " = " + words.code(i) + ") END");
        }
        return code;
    }

    private String element(Element element, Position at) {
        var inner = at;
        var level = element.holder();
        for (var index : element.indices()) {
            level = level.childTowards(element.variable().level());
            var row = script.let("row", number(index, at) + " - 1");
            if (at.frameOf(level).isPresent()) {
                at.needs().countedAsTheyCome().add(level);
            }
            script.need(row + " >= 0 && " + row + " < " + inner.rows(level));
            inner = inner.in(new Position.Frame(level, row, false, script.slot()));
        }
        return inner.value(element.variable());
    }

    private String apply(Arithmetic sum, String a, String b) {
        var right = sum.right().range(declared);
        boolean positive = right.low().signum() > 0;
        return switch (sum.operator()) {
            case DIVIDE, MODULO -> {
                if (!positive) {
                    script.need(b + " != 0");
                }
                // A script's division rounds towards zero.
                boolean plain = right.low().signum() >= 0
                        && sum.left().range(declared).low().signum() >= 0;
                var rest = plain ? joined(a, "%", b) : joined(joined(joined(a, "%", b), "+", b), "%", b);
                yield sum.operator() == Operator.MODULO ? rest : joined(plain ? a : joined(a, "-", rest), "/", b);
            }
            case POWER -> {
                if (!positive) {
                    script.need(b + " >= 0");
                }
                yield joined(a, "^", b);
            }
            case PLUS -> joined(a, "+", b);
            case MINUS -> joined(a, "-", b);
            case TIMES -> joined(a, "*", b);
            case MIN, MAX, GCD, DISTANCE -> {
                var result = script.let(sum.operator().name(), a);
                fold(sum.operator(), result, b);
                yield result;
            }
        };
    }

    private static String joined(String a, String operator, String b) {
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
            default -> throw new Unsayable();
        };
        script.paste(template, Map.of("r", result, "x", next));
    }

    /** Worked out once for all the rows of the loops on which it does not depend. */
    private String remembered(Total total, Position at) {
        var frames = at.frames();
        int first = frames.size();
        while (first > 0 && !dependsOn(total, frames.get(first - 1))) {
            first--;
        }
        var result = script.fresh("total");
        if (first == frames.size()) {
            total(total, result, at);
            return result;
        }
        var known = script.fresh("known");
        frames.get(first).before().add("SET(" + known + " = 0)");
        var defined = new ArrayList<String>();
        script.block("IF(" + known + " == 0)", () -> {
            script.attempt(() -> total(total, result, at)).ifPresent(defined::add);
            script.set(known, "1");
        });
        defined.forEach(script::need);
        return result;
    }

    private static boolean dependsOn(Total total, Position.Frame frame) {
        var read = total.variables().stream().map(Variable::level).filter(level -> frame.reading());
        return Stream.concat(total.levels().stream(), read).anyMatch(frame.level()::encloses);
    }

    private void total(Total total, String result, Position at) {
        boolean extreme = total.operator() == Operator.MIN || total.operator() == Operator.MAX;
        if (!extreme && !total.isIntegral()) {
            throw new Unsayable();
        }
        script.set(result, "0");
        var begun = extreme ? script.let("begun", "0") : "";
        at.walk(total.sweep(), row -> {
            var next = number(total.term(), row);
            if (extreme) {
                script.paste("IF($b == 0) SET($r = $x) SET($b = 1) END", Map.of("b", begun, "r", result, "x", next));
            }
            fold(total.operator(), result, next);
        });
        if (extreme) {
            script.need(begun + " == 1");
        }
    }
}
