package dev.juez.generator.output;

import dev.juez.files.Message;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ConditionalTerm;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.IsPrime;
import dev.juez.generator.expression.LengthTerm;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Negation;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.RowLookup;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.StringLiteral;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.property.PermutationProperty;
import dev.juez.generator.property.SameValuesProperty;
import dev.juez.generator.property.SortedProperty;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Translates the expressions of one line of a spec into C++, in terms of {@code output_checker.h}.
 *
 * @param source the line, for the error if it has something that cannot be translated
 */
record CppExpressions(VariableRanges declared, SpecExcerpt source) {
    private static final int MOST_BITS = 120;

    String term(Term term) {
        var range = term.range(declared);
        if (range.isKnown() && range.magnitude().toBigInteger().bitLength() > MOST_BITS) {
            throw untranslatable();
        } else if (term instanceof Constant constant) {
            return constant.isIntegral()
                    ? integer(constant.value())
                    : "Real(" + constant.value().toPlainString() + "L)";
        } else if (term instanceof VariableReference reference) {
            return valueOf(
                    reference.variable(), "row[" + reference.variable().level().id() + "]");
        } else if (term instanceof IndexedElement element) {
            return element(element);
        } else if (term instanceof Arithmetic arithmetic) {
            var type = arithmetic.isIntegral() ? "Integer" : "Real";
            return "op_%1$s<%2$s>(%3$s, %4$s)"
                    .formatted(
                            lowerCase(arithmetic.operator()), type, term(arithmetic.left()), term(arithmetic.right()));
        } else if (term instanceof RowNumber number) {
            return "Integer(row[%1$d] - start_row(%1$d, parent[%1$d]) + %2$d)"
                    .formatted(number.level().id(), number.first());
        } else if (term instanceof LengthTerm length) {
            return "Integer(end_row(%1$d, parent[%1$d]) - start_row(%1$d, parent[%1$d]))"
                    .formatted(length.level().id());
        } else if (term instanceof Indicator indicator) {
            return "Integer(" + holds(indicator.predicate()) + ")";
        } else if (term instanceof ConditionalTerm choice) {
            var type = choice.isIntegral() ? "Integer" : "Real";
            return "(" + holds(choice.condition()) + " ? " + type + "(" + term(choice.whenTrue()) + ") : " + type + "("
                    + term(choice.whenFalse()) + "))";
        }
        return overRows(term);
    }

    private String overRows(Term term) {
        var type = term.isIntegral() ? "Integer" : "Real";
        if (term instanceof Aggregate total) {
            var fold = "fold<%1$s>(%2$s, op_%3$s<%1$s>, %4$b, %5$s)"
                    .formatted(
                            type,
                            rows(total.traversal()),
                            lowerCase(total.operator()),
                            lowerCase(total.operator()).matches("min|max"),
                            lambda(term(total.term())));
            return "CACHED(%s, %s, %s)".formatted(cacheKey(total.levels(), total.traversal()), type, fold);
        } else if (term instanceof RowLookup lookup) {
            var index = "index_rows<%s>(%s, %b, %s, %s)"
                    .formatted(
                            type,
                            rows(lookup.rows()),
                            lookup.eitherOrder(),
                            lambda(key(lookup.keys())),
                            lambda(term(lookup.value())));
            return "look_up(CACHED(%s, Index<%s>, %s), %s)"
                    .formatted(cacheKey(lookup.outerLevels(), lookup.rows()), type, index, key(lookup.sought()));
        }
        throw untranslatable();
    }

    private String element(IndexedElement element) {
        var outer = element.holder();
        var row = "row[" + outer.id() + "]";
        for (var index : element.indices()) {
            outer = outer.childTowards(element.variable().level());
            row = "pick(" + outer.id() + ", " + row + ", " + term(index) + ")";
        }
        return valueOf(element.variable(), row);
    }

    private static String valueOf(Variable variable, String row) {
        var units = "get(" + variable.id() + ", " + row + ")";
        return variable.decimals() == 0 ? units : "(Real(" + units + ") / 1e" + variable.decimals() + "L)";
    }

    private static String integer(BigDecimal value) {
        return value.abs().toBigInteger().bitLength() < Long.SIZE - 1
                ? "Integer(" + value.toPlainString() + "LL)"
                : "parse_integer(\"" + value.toPlainString() + "\")";
    }

    /** A condition that is false where a term has no value. */
    String holds(BooleanExpression predicate) {
        return "holds(" + lambda(test(predicate)) + ")";
    }

    private String test(BooleanExpression predicate) {
        if (predicate instanceof RelationalExpression comparison) {
            var operator = symbol(comparison.relation());
            return comparison.left() instanceof Term left && comparison.right() instanceof Term right
                    ? "(order(" + term(left) + ", " + term(right) + ") " + operator + " 0)"
                    : "(" + key(List.of(comparison.left())) + " " + operator + " " + key(List.of(comparison.right()))
                            + ")";
        } else if (predicate instanceof LogicalJunction junction) {
            return junction.parts().stream()
                    .map(this::holds)
                    .collect(Collectors.joining(junction.isAnd() ? " && " : " || ", "(", ")"));
        } else if (predicate instanceof Negation negation) {
            return "!" + test(negation.predicate());
        } else if (predicate instanceof ForAllRows every) {
            return "all_rows(" + rows(every.traversal()) + ", " + lambda(holds(every.predicate())) + ")";
        } else if (predicate instanceof IsPrime prime && prime.term().fitsLong()) {
            return "is_prime(" + term(prime.term()) + ")";
        }
        return property(predicate);
    }

    private String property(BooleanExpression predicate) {
        if (predicate instanceof DistinctProperty distinct) {
            return "distinct(" + keys(distinct.traversal(), distinct.parts()) + ")";
        } else if (predicate instanceof PermutationProperty permutation) {
            return "is_permutation_from(" + permutation.first() + ", "
                    + keys(permutation.traversal(), List.of(permutation.term())) + ")";
        } else if (predicate instanceof SameValuesProperty same) {
            return "(sorted(" + keys(same.rows(), List.of(same.column())) + ") == sorted("
                    + keys(same.otherRows(), List.of(same.other())) + "))";
        } else if (predicate instanceof SortedProperty sorted && sorted.parts().size() == 1) {
            return "in_order(" + keys(sorted.traversal(), sorted.parts())
                    + ", [](const Key &a, const Key &b) { return a " + symbol(sorted.relation()) + " b; })";
        } else if (predicate instanceof GraphProperty graph
                && graph.to() != null
                && !graph.directed()
                && graph.kind() != GraphProperty.Kind.BIPARTITE) {
            return "is_%s(%s, %d, %s)"
                    .formatted(
                            lowerCase(graph.kind()),
                            term(graph.vertices()),
                            graph.first(),
                            keys(graph.traversal(), List.of(graph.from(), graph.to())));
        }
        throw untranslatable();
    }

    private String keys(RowTraversal traversal, List<? extends Operand> parts) {
        return "keys_of(" + rows(traversal) + ", " + lambda(key(parts)) + ")";
    }

    /** Numbers and strings as one list of integers, which compares as they do. */
    private String key(List<? extends Operand> parts) {
        return parts.stream().map(this::keyPart).collect(Collectors.joining(", ", "join({", "})"));
    }

    private String keyPart(Operand operand) {
        if (operand instanceof StringReference string) {
            return "string_key(" + string.characters().id() + ", "
                    + string.characters().level().id() + ")";
        } else if (operand instanceof StringLiteral literal) {
            return Stream.concat(literal.text().codePoints().mapToObj(Integer::toString), Stream.of("-1"))
                    .collect(Collectors.joining(", ", "Key{", "}"));
        }
        return "number_key(" + term((Term) operand) + ")";
    }

    private static String rows(RowTraversal traversal) {
        return traversal.levels().stream()
                .map(level -> "{" + level.id() + ", "
                        + traversal.enclosingLevel(level).id() + "}")
                .collect(Collectors.joining(", ", "Rows{", "}"));
    }

    /** All that a result over some rows depends on, as the key under which it is cached. */
    private static String cacheKey(Collection<NestingLevel> outer, RowTraversal traversal) {
        return Stream.concat(
                        outer.stream().map(level -> "row[" + level.id() + "]"),
                        traversal.levels().stream().map(level -> "rows[%1$d], drops[%1$d]".formatted(level.id())))
                .collect(Collectors.joining(", ", "(std::vector<int>{pass, ", "})"));
    }

    private static String lambda(String expression) {
        return "[] { return " + expression + "; }";
    }

    private static String symbol(Relation relation) {
        return switch (relation) {
            case LESS -> "<";
            case AT_MOST -> "<=";
            case EQUAL -> "==";
            case AT_LEAST -> ">=";
            case GREATER -> ">";
            case DIFFERENT -> "!=";
        };
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private RuntimeException untranslatable() {
        return source.error(Message.of("generator", "output.untranslatable", source.text()));
    }
}
