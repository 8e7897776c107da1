package dev.juez.generator.checktestdata;

import dev.juez.generator.data.Alphabet;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.IsPrime;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Negation;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Translates boolean expressions into assertions and tests. */
final class PredicateTranslator {
    /** Primes are checked by trial division, which takes a million steps at this size. */
    private static final BigDecimal LARGEST_PRIME_TRIED = BigDecimal.TEN.pow(12);

    private final ScriptBuilder script;
    private final VariableRanges declared;
    private final TermTranslator terms;

    PredicateTranslator(ScriptBuilder script, VariableRanges declared) {
        this.script = script;
        this.declared = declared;
        this.terms = new TermTranslator(script, declared, this::definedAndTrue);
    }

    TermTranslator terms() {
        return terms;
    }

    /** Writes commands that require the predicate to hold; see {@link ScriptBuilder#require}. */
    void require(BooleanExpression predicate, LoopContext context) {
        if (predicate instanceof LogicalJunction junction && junction.isAnd()) {
            junction.parts().forEach(part -> require(part, context));
        } else if (predicate instanceof ForAllRows every) {
            context.forEachRow(every.traversal(), row -> require(every.predicate(), row));
        } else if (predicate instanceof ColumnExpression) {
            new ColumnPropertyTranslator(terms, context).require(predicate);
        } else {
            script.require(test(predicate, context));
        }
    }

    /** A test expression for the predicate, which is also false when one of its terms is undefined. */
    String definedAndTrue(BooleanExpression predicate, LoopContext context) {
        var test = new StringBuilder();
        return script.attempt(() -> {
                    test.append(test(predicate, context));
                    if (script.mayHaveFailed()) {
                        script.require(test.toString());
                    }
                })
                .orElseGet(test::toString);
    }

    private String test(BooleanExpression predicate, LoopContext context) {
        if (predicate instanceof RelationalExpression comparison) {
            return compare(comparison, context);
        } else if (predicate instanceof Negation not) {
            return "!(" + test(not.predicate(), context) + ")";
        } else if (predicate instanceof LogicalJunction junction) {
            return junction.parts().stream()
                    .map(part -> "(" + definedAndTrue(part, context) + ")")
                    .collect(Collectors.joining(junction.isAnd() ? " && " : " || "));
        } else if (predicate instanceof IsPrime prime) {
            return prime(prime.term(), context);
        } else if (predicate instanceof ColumnExpression) {
            return script.attempt(() -> require(predicate, context)).orElse("0 == 0");
        }
        throw new UntranslatableException();
    }

    private String compare(RelationalExpression comparison, LoopContext context) {
        if (comparison.parts().stream().allMatch(RealTolerance::isReal)) {
            return RealTolerance.compare(
                    terms.key(comparison.left(), context),
                    comparison.relation(),
                    terms.key(comparison.right(), context),
                    RealTolerance.margin(comparison.parts()));
        }
        for (var way : comparison.bothWays()) {
            var words = TermTranslator.wordsOf(way.left());
            if (words.isPresent() && way.right() instanceof Constant constant && constant.fitsLong()) {
                int position = words.get().positionOf(constant.asLong());
                if (position >= 0 && comparesAsText(words.get(), way.relation())) {
                    var word = ScriptLiterals.quoted(words.get().words().get(position));
                    return terms.key(way.left(), context) + symbol(way.relation()) + word;
                }
            }
        }
        boolean asText = Stream.of(comparison.left(), comparison.right())
                .allMatch(side -> !(side instanceof Term)
                        || TermTranslator.wordsOf(side)
                                .filter(words -> comparesAsText(words, comparison.relation()))
                                .isPresent());
        return Stream.of(comparison.left(), comparison.right())
                .map(side -> asText ? terms.key(side, context) : terms.number((Term) side, context))
                .collect(Collectors.joining(symbol(comparison.relation())));
    }

    private static boolean comparesAsText(Alphabet words, Relation relation) {
        return words.isOneByteEach() || relation == Relation.EQUAL || relation == Relation.DIFFERENT;
    }

    static String symbol(Relation relation) {
        return switch (relation) {
            case LESS -> " < ";
            case AT_MOST -> " <= ";
            case EQUAL -> " == ";
            case AT_LEAST -> " >= ";
            case GREATER -> " > ";
            case DIFFERENT -> " != ";
        };
    }

    private String prime(Term term, LoopContext context) {
        if (term.range(declared).high().compareTo(LARGEST_PRIME_TRIED) > 0) {
            throw new UntranslatableException();
        }
        var number = script.newVariable("number", terms.number(term, context));
        var divisor = script.newVariable("divisor", "2");
        script.addTemplate(
                "WHILE($d * $d <= $n && $n % $d != 0) SET($d = $d + 1) END", Map.of("d", divisor, "n", number));
        return number + " >= 2 && " + divisor + " * " + divisor + " > " + number;
    }
}
