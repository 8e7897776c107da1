package dev.juez.generator.parser;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.ConditionalTerm;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.ForAllRows;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.IsPrime;
import dev.juez.generator.expression.LengthTerm;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.OtherRowValue;
import dev.juez.generator.expression.PairCondition;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.StringLiteral;
import dev.juez.generator.expression.StringReference;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Binds a call to a built-in function, such as {@code sum}, {@code count} or {@code prime}. */
record FunctionCallBinder(ExpressionBinder binder, ExpressionNode.Call call) {
    private static final List<String> TERMS = List.of("sum", "count", "len", "min", "max", "abs", "gcd", "if", "other");
    private static final List<String> PREDICATES = List.of("even", "odd", "prime", "any", "all", "each", "pairs");
    private static final String PAIRS_USAGE = "pairs(abs(x - other(x)) >= 2)";
    private static final int MAX_PRIME_BITS = 256;

    Term term() {
        if (binder.scope().isInOutput() && OutputCallBinder.TERMS.contains(call.name())) {
            return new OutputCallBinder(binder, call).term();
        }
        return switch (call.name()) {
            case "sum" -> aggregate(Operator.PLUS, binder.number(onlyArgument()));
            case "min" -> extremeOrGcd(Operator.MIN);
            case "max" -> extremeOrGcd(Operator.MAX);
            case "gcd" -> extremeOrGcd(Operator.GCD);
            case "abs" -> binder.arithmetic(call, Operator.DISTANCE, binder.number(onlyArgument()), Constant.of(0));
            case "count" -> count();
            case "len" -> length();
            case "if" -> conditional(binder::number);
            case "other" -> other();
            default -> throw unknown("spec.not-number");
        };
    }

    BooleanExpression predicate() {
        if (binder.scope().isInOutput() && OutputCallBinder.PREDICATES.contains(call.name())) {
            return new OutputCallBinder(binder, call).predicate();
        }
        return switch (call.name()) {
            case "even", "odd" -> {
                var remainder = binder.arithmetic(call, Operator.MODULO, integer(), Constant.of(2));
                yield binder.forAllRows(new RelationalExpression(
                        remainder, Relation.EQUAL, Constant.of(call.name().equals("odd") ? 1 : 0)));
            }
            case "prime" -> prime();
            case "any" ->
                new RelationalExpression(
                        aggregate(Operator.PLUS, new Indicator(elementCondition())), Relation.AT_LEAST, Constant.of(1));
            case "all" -> ForAllRows.of(elementCondition(), binder.context());
            case "each" -> each();
            case "pairs" -> pairs();
            default -> {
                if (!PropertyCallBinder.NAMES.contains(call.name())) {
                    throw unknown("spec.not-condition");
                }
                yield PropertyCallBinder.of(binder, call).predicate();
            }
        };
    }

    Term conditional(Function<ExpressionNode, Term> branch) {
        var arguments = call.arguments();
        if (arguments.size() != 3) {
            throw call.error("spec.usage", "if(a < b, a, b)");
        }
        return new ConditionalTerm(
                new ExpressionBinder(binder.scope(), binder.context(), true).predicate(arguments.get(0)),
                branch.apply(arguments.get(1)),
                branch.apply(arguments.get(2)));
    }

    private Term other() {
        var variable = binder.variable(onlyArgument());
        if (!binder.scope().isInsidePairs()
                || variable.level().encloses(binder.context())
                || !(binder.operand(onlyArgument()) instanceof Term)) {
            throw call.error("spec.usage", PAIRS_USAGE);
        }
        return new OtherRowValue(binder.number(onlyArgument()), variable.level());
    }

    private BooleanExpression pairs() {
        var condition = binder.scope().insidePairs(this::elementCondition);
        var traversal = binder.traversal(call, List.of(condition));
        var others = condition
                .subexpressions()
                .filter(OtherRowValue.class::isInstance)
                .map(part -> ((OtherRowValue) part).level())
                .distinct()
                .toList();
        if (!others.equals(traversal.levels()) || others.size() != 1) {
            throw call.error("spec.usage", PAIRS_USAGE);
        }
        var rows = traversal.last();
        return new ForAllRows(traversal, new PairCondition(rows, condition));
    }

    private BooleanExpression prime() {
        var term = integer();
        var range = term.range(binder.scope());
        if (!range.isKnown() || range.magnitude().toBigInteger().bitLength() > MAX_PRIME_BITS) {
            throw call.error("spec.too-large-here");
        }
        return binder.forAllRows(new IsPrime(term));
    }

    /**
     * {@code each(p)}: checks p separately in each row of the block around its columns, such as each test or grid row.
     */
    private BooleanExpression each() {
        var outer = binder.predicate(onlyArgument());
        var rowLevel = outer.subexpressions()
                .filter(ColumnExpression.class::isInstance)
                .map(part -> ((ColumnExpression) part).traversal().last())
                .findFirst();
        if (rowLevel.isEmpty() || rowLevel.get().parent().encloses(binder.context())) {
            return outer;
        }
        var rows = rowLevel.get().parent();
        return new ForAllRows(
                new RowTraversal(List.of(rows), binder.context()),
                new ExpressionBinder(binder.scope(), rows, false).predicate(onlyArgument()));
    }

    private BooleanExpression elementCondition() {
        return new ExpressionBinder(binder.scope(), binder.context(), true).predicate(onlyArgument());
    }

    private Term count() {
        if (call.arguments().size() != 2) {
            return aggregate(Operator.PLUS, new Indicator(elementCondition()));
        }
        var column = binder.operand(call.arguments().get(0));
        var sought = call.arguments().get(1);
        var subject = column instanceof StringReference string ? new VariableReference(string.characters()) : column;
        var value = sought instanceof ExpressionNode.Name word
                        && !binder.scope().isDeclared(word.name())
                        && subject instanceof VariableReference reference
                        && reference.variable().alphabet() != null
                ? new StringLiteral(word.name())
                : binder.operand(sought);
        return aggregate(Operator.PLUS, new Indicator(binder.compare(sought, subject, Relation.EQUAL, value)));
    }

    private Term length() {
        var level = binder.variable(onlyArgument()).level();
        if (level.encloses(binder.context())) {
            throw call.error("spec.needs-column", call.name());
        }
        return new LengthTerm(level, binder.scope().count(level));
    }

    private Term extremeOrGcd(Operator operator) {
        var terms = call.arguments().stream().map(binder::number).toList();
        if (terms.size() == 1) {
            return aggregate(operator, terms.get(0));
        }
        return terms.stream()
                .reduce((left, right) -> binder.arithmetic(call, operator, left, right))
                .orElseThrow();
    }

    private Term aggregate(Operator operator, Term term) {
        return new Aggregate(operator, binder.traversal(call, List.of(term)), term, binder.scope());
    }

    private Term integer() {
        var term = binder.number(onlyArgument());
        if (!term.isIntegral()) {
            throw onlyArgument().error("spec.not-integer");
        }
        return term;
    }

    private ExpressionNode onlyArgument() {
        if (call.arguments().size() != 1) {
            throw call.error("spec.usage", call.name() + "(x)");
        }
        return call.arguments().get(0);
    }

    private BadInputException unknown(String ifKnown) {
        var known = Stream.of(
                        TERMS,
                        PREDICATES,
                        PropertyCallBinder.NAMES,
                        binder.scope().isInOutput() ? OutputCallBinder.TERMS : List.<String>of(),
                        binder.scope().isInOutput() ? OutputCallBinder.PREDICATES : List.<String>of())
                .flatMap(List::stream)
                .toList();
        if (known.contains(call.name())) {
            return call.error(ifKnown);
        }
        var fault = Message.of("generator", "spec.no-such-function", call.name());
        return new BadInputException(call.place(), SpellingSuggestions.withSuggestion(fault, call.name(), known));
    }
}
