package dev.juez.generator.parser;

import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ConditionalTerm;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.IndexedElement;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.RowLookup;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.property.SameValuesProperty;
import java.util.List;

/** Binds the functions that only an output's spec has, which relate the output to the input and to the answer. */
record OutputCallBinder(ExpressionBinder binder, ExpressionNode.Call call) {
    static final List<String> TERMS = List.of("answer", "position", "path_weight");
    static final List<String> PREDICATES = List.of("path", "edge", "rearranges");

    private static final Term ONE = Constant.of(1);

    Term term() {
        return switch (call.name()) {
            case "answer" ->
                binder.scope()
                        .answerVariables()
                        .declare(
                                binder.scalar(arguments(1, "(K)").get(0)),
                                binder.context(),
                                new SpecExcerpt("answer", call.place()));
            case "position" -> {
                var column = new VariableReference(
                        binder.variable(arguments(2, "(list, x)").get(0)));
                var rowNumber = new RowNumber(column.variable().level(), 1);
                yield new RowLookup(
                        rowsOf(column),
                        List.of(column),
                        rowNumber,
                        List.of(binder.number(call.arguments().get(1))),
                        false);
            }
            default -> {
                var arguments = arguments(4, "(p, u, v, w)");
                var vertex = binder.variable(arguments.get(0));
                var step = stepTo(vertex, arguments.subList(1, 3), binder.number(arguments.get(3)));
                yield new Aggregate(Operator.PLUS, rowsOf(new VariableReference(vertex)), step, binder.scope());
            }
        };
    }

    BooleanExpression predicate() {
        return switch (call.name()) {
            case "path" -> {
                var arguments = arguments(3, "(p, u, v)");
                var vertex = binder.variable(arguments.get(0));
                yield new ForAllRows(
                        rowsOf(new VariableReference(vertex)), hasValue(stepTo(vertex, arguments.subList(1, 3), ONE)));
            }
            case "edge" -> {
                var arguments = arguments(4, "(a, b, u, v)");
                var ends = List.of(binder.number(arguments.get(0)), binder.number(arguments.get(1)));
                yield binder.forAllRows(hasValue(edge(ends, arguments.subList(2, 4), ONE)));
            }
            default -> {
                var columns = arguments(2, "(a, b)").stream().map(this::column).toList();
                if (columns.stream().map(Term.class::isInstance).distinct().count() > 1) {
                    throw call.error("spec.unlike");
                }
                yield new SameValuesProperty(
                        rowsOf(columns.get(0)), columns.get(0), rowsOf(columns.get(1)), columns.get(1));
            }
        };
    }

    /** A single string stands for the column of its characters. */
    private Operand column(ExpressionNode node) {
        var operand = binder.operand(node);
        return operand instanceof StringReference string
                        && RowTraversal.over(string.levels(), binder.context()).isEmpty()
                ? new VariableReference(string.characters())
                : operand;
    }

    /** The weight of the edge by which a list of vertices reaches its current one, and 0 for the first. */
    private Term stepTo(Variable vertex, List<ExpressionNode> edgeEnds, Term weight) {
        var level = vertex.level();
        if (level.encloses(binder.context())) {
            throw call.error("spec.needs-column", call.name());
        }
        var previous = new IndexedElement(vertex, List.of(new RowNumber(level, 0)));
        return new ConditionalTerm(
                new RelationalExpression(new RowNumber(level, 1), Relation.EQUAL, ONE),
                Constant.of(0),
                edge(List.of(previous, new VariableReference(vertex)), edgeEnds, weight));
    }

    private Term edge(List<Term> sought, List<ExpressionNode> edgeEnds, Term value) {
        var ends = edgeEnds.stream().map(binder::number).toList();
        return new RowLookup(
                binder.traversal(call, List.of(ends.get(0), ends.get(1), value)), ends, value, sought, !isDirected());
    }

    /** A comparison with something that has no value is false. */
    private static BooleanExpression hasValue(Term countedEdge) {
        return new RelationalExpression(countedEdge, Relation.AT_LEAST, Constant.of(0));
    }

    private RowTraversal rowsOf(Operand column) {
        return binder.traversal(call, List.of(column));
    }

    private boolean isDirected() {
        var arguments = call.arguments();
        return !arguments.isEmpty()
                && arguments.get(arguments.size() - 1) instanceof ExpressionNode.Name word
                && word.name().equals("directed");
    }

    private List<ExpressionNode> arguments(int count, String usage) {
        if (call.arguments().size() != count + (isDirected() && usage.contains("u, v") ? 1 : 0)) {
            throw call.error("spec.usage", call.name() + usage);
        }
        return call.arguments().subList(0, count);
    }
}
