package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.property.ArrangementProperty;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.PermutationProperty;
import dev.juez.generator.property.SortedProperty;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Binds a call to a property, such as {@code sorted(a, strictly)}: its columns, then any option words. */
record PropertyCallBinder(
        ExpressionBinder binder, ExpressionNode.Call call, List<ExpressionNode> columns, Set<String> options) {
    static final List<String> NAMES = List.of(
            "distinct",
            "sorted",
            "permutation",
            "palindrome",
            "balanced",
            "symmetric",
            "tree",
            "connected",
            "simple",
            "acyclic",
            "bipartite",
            "reachable",
            "convex",
            "simple_polygon",
            "apart",
            "disjoint_circles");

    static PropertyCallBinder of(ExpressionBinder binder, ExpressionNode.Call call) {
        var allowed = switch (call.name()) {
            case "sorted" -> List.of("strictly", "descending");
            case "tree", "connected", "simple", "acyclic", "reachable" -> List.of("directed", "undirected");
            case "convex", "simple_polygon" -> List.of("strictly", "clockwise", "counterclockwise");
            case "apart" -> List.of("strictly");
            case "disjoint_circles" -> List.of("touching");
            default -> List.<String>of();
        };
        var columns = new ArrayList<ExpressionNode>();
        var options = new HashSet<String>();
        for (var argument : call.arguments()) {
            if (columns.isEmpty()
                    || allowed.isEmpty()
                    || !(argument instanceof ExpressionNode.Name word)
                    || binder.scope().isDeclared(word.name())
                    || word.name().length() < 4) {
                columns.add(argument);
            } else if (allowed.contains(word.name())) {
                options.add(word.name());
            } else {
                var fault = Message.of("generator", "spec.not-declared", word.name());
                throw new BadInputException(
                        word.place(), SpellingSuggestions.withSuggestion(fault, word.name(), allowed));
            }
        }
        return new PropertyCallBinder(binder, call, columns, options);
    }

    BooleanExpression predicate() {
        return switch (call.name()) {
            case "distinct" -> distinct();
            case "sorted" -> sorted();
            case "permutation" -> {
                var term = index(onlyColumn());
                yield new PermutationProperty(binder.traversal(call, List.of(term)), term, firstIndex(term));
            }
            case "palindrome", "balanced", "symmetric" -> arranged();
            case "reachable" -> new GraphPropertyBinder(this).reachable();
            case "convex", "simple_polygon" -> new GeometryPropertyBinder(this).polygon();
            case "apart", "disjoint_circles" -> new GeometryPropertyBinder(this).separation();
            default -> new GraphPropertyBinder(this).graph();
        };
    }

    private BooleanExpression distinct() {
        var operands = operands();
        var traversal = RowTraversal.over(
                operands.stream().flatMap(operand -> operand.levels().stream()).toList(), binder.context());
        if (traversal.isPresent() || operands.size() == 1) {
            return new DistinctProperty(binder.traversal(call, operands), operands);
        }
        var pairs = new ArrayList<BooleanExpression>();
        for (int i = 0; i < operands.size(); i++) {
            for (int j = 0; j < i; j++) {
                pairs.add(binder.compare(call, operands.get(j), Relation.DIFFERENT, operands.get(i)));
            }
        }
        return LogicalJunction.allOf(pairs);
    }

    private BooleanExpression sorted() {
        var operands = operands();
        if (operands.stream().map(Term.class::isInstance).distinct().count() > 1) {
            throw call.error("spec.unlike");
        }
        var rising = options.contains("strictly") ? Relation.LESS : Relation.AT_MOST;
        return new SortedProperty(
                binder.traversal(call, operands),
                operands,
                options.contains("descending") ? rising.mirrored() : rising);
    }

    /** The bound columns. A single string stands for the column of its characters. */
    private List<Operand> operands() {
        var operands = columns.stream().map(binder::operand).toList();
        if (operands.size() == 1
                && operands.get(0) instanceof StringReference string
                && RowTraversal.over(string.levels(), binder.context()).isEmpty()) {
            return List.of(new VariableReference(string.characters()));
        }
        return operands;
    }

    private BooleanExpression arranged() {
        var kind = ArrangementProperty.Kind.valueOf(call.name().toUpperCase(Locale.ROOT));
        var variable = binder.variable(onlyColumn());
        if (variable.isBig() || (kind == ArrangementProperty.Kind.BALANCED && variable.alphabet() == null)) {
            throw call.error("spec.usage", call.name() + "(string)");
        }
        var whole = binder.traversal(call, List.of(new VariableReference(variable)));
        var unit = variable.level().parent();
        if (kind == ArrangementProperty.Kind.SYMMETRIC) {
            if (unit.encloses(binder.context())) {
                throw call.error("spec.usage", "symmetric(matrix)");
            }
            unit = unit.parent();
        }
        return unit.encloses(binder.context())
                ? new ArrangementProperty(kind, whole, variable)
                : binder.forAllRows(new ArrangementProperty(kind, new RowTraversal(whole.levels(), unit), variable));
    }

    /** The two arguments from {@code first} on, which must be numeric columns of one block, with equal decimals. */
    List<Variable> columnPair(int arguments, int first, String usage) {
        if (columns.size() == arguments) {
            var one = binder.variable(columns.get(first));
            var other = binder.variable(columns.get(first + 1));
            if (one.isPlain()
                    && other.isPlain()
                    && !one.equals(other)
                    && one.level() == other.level()
                    && one.decimals() == other.decimals()
                    && !one.level().encloses(binder.context())) {
                return List.of(one, other);
            }
        }
        throw call.error("spec.needs-column-pair", call.name() + usage);
    }

    /** One run of a column's block. Seen from outside a {@code repeat T}, the property applies to each test. */
    RowTraversal rowsOf(Variable column) {
        var parent = column.level().parent();
        return new RowTraversal(List.of(column.level()), parent.encloses(binder.context()) ? binder.context() : parent);
    }

    /** Whether a column of indices counts from 0 or from 1. */
    long firstIndex(Term term) {
        return term.range(binder.scope()).low().signum() <= 0 ? 0 : 1;
    }

    Term index(ExpressionNode node) {
        return binder.requireLong(node, binder.number(node));
    }

    private ExpressionNode onlyColumn() {
        if (columns.size() != 1) {
            throw call.error("spec.usage", call.name() + "(x)");
        }
        return columns.get(0);
    }
}
