package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.LogicalJunction;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.property.ArrangementProperty;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.property.PermutationProperty;
import dev.juez.generator.property.PolygonProperty;
import dev.juez.generator.property.ReachableProperty;
import dev.juez.generator.property.SeparationProperty;
import dev.juez.generator.property.SortedProperty;
import java.math.BigDecimal;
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
                yield new PermutationProperty(binder.traversal(call, List.of(term)), term, firstOf(term));
            }
            case "palindrome", "balanced", "symmetric" -> arranged();
            case "reachable" -> reachable();
            case "convex", "simple_polygon" -> polygon();
            case "apart", "disjoint_circles" -> separation();
            default -> graph();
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

    private BooleanExpression reachable() {
        var ends = columnPair(4, 2, "(s, t, u, v)");
        var terms = columns.stream().map(this::index).toList();
        for (int i = 0; i < terms.size(); i++) {
            var range = terms.get(i).range(binder.scope());
            if (range.low().signum() < 0 || range.high().longValue() > ReachableProperty.MAX_VERTEX) {
                throw columns.get(i).error("spec.vertex-range", ReachableProperty.MAX_VERTEX);
            }
        }
        return binder.forAllRows(new ReachableProperty(
                options.contains("directed"),
                rowsOf(ends.get(0)),
                terms.get(0),
                terms.get(1),
                ends.get(0),
                ends.get(1)));
    }

    private BooleanExpression polygon() {
        var point = columnPair(2, 0, "(x, y)");
        int orientation = (options.contains("counterclockwise") ? 1 : 0) - (options.contains("clockwise") ? 1 : 0);
        return binder.forAllRows(new PolygonProperty(
                call.name().equals("convex"),
                options.contains("strictly"),
                orientation,
                rowsOf(point.get(0)),
                point.get(0),
                point.get(1)));
    }

    private BooleanExpression separation() {
        boolean circles = call.name().equals("disjoint_circles");
        var usage = circles ? "(x, y, r)" : "(x, y, D)";
        var point = columnPair(3, 0, usage);
        var x = point.get(0);
        var size = binder.number(columns.get(2));
        var rows = rowsOf(x);
        int decimals = size instanceof Constant constant
                ? constant.value().stripTrailingZeros().scale()
                : VariableReference.variableOf(size)
                        .map(Variable::decimals)
                        .orElse(size.isIntegral() ? 0 : Integer.MAX_VALUE);
        if (decimals > x.decimals()) {
            throw columns.get(2).error("spec.finer-than-coordinates");
        }
        if (!size.levels().stream().allMatch(level -> level.encloses(circles ? x.level() : rows.context()))) {
            throw call.error("spec.usage", call.name() + usage);
        }
        for (var column : columns) {
            var range = binder.number(column).range(binder.scope());
            if (!range.isKnown()
                    || range.magnitude()
                                    .movePointRight(x.decimals())
                                    .compareTo(BigDecimal.valueOf(SeparationProperty.MAX_UNITS))
                            > 0) {
                throw column.error("spec.too-large-here");
            }
        }
        return binder.forAllRows(new SeparationProperty(
                rows,
                x,
                point.get(1),
                size,
                circles,
                circles ? !options.contains("touching") : options.contains("strictly")));
    }

    /** The two arguments from {@code first} on, which must be numeric columns of one block, with equal decimals. */
    private List<Variable> columnPair(int arguments, int first, String usage) {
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
    private RowTraversal rowsOf(Variable column) {
        var parent = column.level().parent();
        return new RowTraversal(List.of(column.level()), parent.encloses(binder.context()) ? binder.context() : parent);
    }

    private BooleanExpression graph() {
        var kind = GraphProperty.Kind.valueOf(call.name().toUpperCase(Locale.ROOT));
        var terms = columns.stream().map(this::index).toList();
        boolean parents = kind == GraphProperty.Kind.TREE
                && terms.size() == 2
                && terms.get(0).levels().stream().noneMatch(terms.get(1).levels()::contains);
        boolean counted = terms.size() == 3 || parents;
        if (terms.size() != 3
                && !parents
                && (terms.size() != 2 || kind == GraphProperty.Kind.TREE || kind == GraphProperty.Kind.CONNECTED)) {
            throw call.error("spec.usage", call.name() + "(N, u, v)");
        }
        var ends = terms.subList(counted ? 1 : 0, terms.size());
        var range = ends.stream().map(end -> end.range(binder.scope())).toList();
        long first =
                parents ? firstParent(terms.get(0), ends.get(0)) : Math.min(firstOf(ends.get(0)), firstOf(ends.get(1)));
        var vertices = counted
                ? terms.get(0)
                : Constant.of(range.get(0).high().max(range.get(1).high()).longValue() - first + 1);
        // Seen from outside a `repeat T`, N is a column too, and the property applies to each test's graph.
        var perGraph = RowTraversal.over(vertices.levels(), binder.context());
        var inner = new ExpressionBinder(
                binder.scope(), perGraph.map(RowTraversal::last).orElse(binder.context()), false);
        boolean directed =
                options.contains("directed") || (kind == GraphProperty.Kind.ACYCLIC && !options.contains("undirected"));
        return binder.forAllRows(new GraphProperty(
                kind,
                directed,
                inner.traversal(call, ends),
                vertices,
                ends.get(0),
                parents ? null : ends.get(1),
                first));
    }

    /**
     * The number of the first vertex, 0 or 1. The upper bound decides, since the lower one may be the root's marker.
     */
    private long firstParent(Term vertices, Term parent) {
        var range = parent.range(binder.scope());
        return range.low().signum() <= 0
                        && range.high().compareTo(vertices.range(binder.scope()).high()) < 0
                        && !marksRootWithZero(vertices, parent)
                ? 0
                : 1;
    }

    private boolean marksRootWithZero(Term vertices, Term parent) {
        return parent.range(binder.scope()).low().signum() == 0
                && parent instanceof VariableReference reference
                && !reference.variable().level().isRoot()
                && binder.scope().count(reference.variable().level()).equals(vertices);
    }

    private long firstOf(Term term) {
        return term.range(binder.scope()).low().signum() <= 0 ? 0 : 1;
    }

    private Term index(ExpressionNode node) {
        return binder.requireLong(node, binder.number(node));
    }

    private ExpressionNode onlyColumn() {
        if (columns.size() != 1) {
            throw call.error("spec.usage", call.name() + "(x)");
        }
        return columns.get(0);
    }
}
