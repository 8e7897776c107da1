package dev.juez.generator.ctd;

import dev.juez.generator.data.Alphabet;
import dev.juez.generator.expression.Box;
import dev.juez.generator.expression.Claim;
import dev.juez.generator.expression.Compare;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Every;
import dev.juez.generator.expression.Junction;
import dev.juez.generator.expression.Not;
import dev.juez.generator.expression.OverColumns;
import dev.juez.generator.expression.Prime;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.Term;
import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the commands that check a claim. */
final class Claims {
    /** Trial division takes a million steps there. */
    private static final BigDecimal LARGEST_PRIME_TRIED = BigDecimal.TEN.pow(12);

    private final Script script;
    private final Box declared;
    private final Terms terms;

    Claims(Script script, Box declared) {
        this.script = script;
        this.declared = declared;
        this.terms = new Terms(script, declared, this::holds);
    }

    Terms terms() {
        return terms;
    }

    /** What follows needs the claim to hold. */
    void demand(Claim claim, Position at) {
        if (claim instanceof Junction junction && junction.needsAll()) {
            junction.parts().forEach(part -> demand(part, at));
        } else if (claim instanceof Every every) {
            at.walk(every.sweep(), row -> demand(every.claim(), row));
        } else if (claim instanceof OverColumns) {
            new ColumnChecks(terms, at).demand(claim);
        } else {
            script.need(test(claim, at));
        }
    }

    /** A test that is false too where a term of the claim has no value. */
    String holds(Claim claim, Position at) {
        var test = new StringBuilder();
        return script.attempt(() -> {
                    test.append(test(claim, at));
                    if (script.mayHaveFailed()) {
                        script.need(test.toString());
                    }
                })
                .orElseGet(test::toString);
    }

    private String test(Claim claim, Position at) {
        if (claim instanceof Compare compare) {
            return compare(compare, at);
        } else if (claim instanceof Not not) {
            return "!(" + test(not.claim(), at) + ")";
        } else if (claim instanceof Junction junction) {
            return junction.parts().stream()
                    .map(part -> "(" + holds(part, at) + ")")
                    .collect(Collectors.joining(junction.needsAll() ? " && " : " || "));
        } else if (claim instanceof Prime prime) {
            return prime(prime.term(), at);
        } else if (claim instanceof OverColumns) {
            return script.attempt(() -> demand(claim, at)).orElse("0 == 0");
        }
        throw new Unsayable();
    }

    private String compare(Compare compare, Position at) {
        for (var way : compare.bothWays()) {
            var words = Terms.wordsOf(way.left());
            if (words.isPresent() && way.right() instanceof Constant constant && constant.isNarrow()) {
                int position = words.get().positionOf(constant.asLong());
                if (position >= 0 && comparesAsText(words.get(), way.relation())) {
                    var word = Notation.quoted(words.get().words().get(position));
                    return terms.key(way.left(), at) + symbol(way.relation()) + word;
                }
            }
        }
        boolean asText = Stream.of(compare.left(), compare.right())
                .allMatch(side -> !(side instanceof Term)
                        || Terms.wordsOf(side)
                                .filter(words -> comparesAsText(words, compare.relation()))
                                .isPresent());
        return Stream.of(compare.left(), compare.right())
                .map(side -> asText ? terms.key(side, at) : terms.number((Term) side, at))
                .collect(Collectors.joining(symbol(compare.relation())));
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

    private String prime(Term term, Position at) {
        if (term.range(declared).high().compareTo(LARGEST_PRIME_TRIED) > 0) {
            throw new Unsayable();
        }
        var number = script.let("number", terms.number(term, at));
        var divisor = script.let("divisor", "2");
        script.paste("WHILE($d * $d <= $n && $n % $d != 0) SET($d = $d + 1) END", Map.of("d", divisor, "n", number));
        return number + " >= 2 && " + divisor + " * " + divisor + " > " + number;
    }
}
