package dev.juez.generator.feasibility;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.Aggregate;
import dev.juez.generator.expression.Arithmetic;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.expression.Indicator;
import dev.juez.generator.expression.Interval;
import dev.juez.generator.expression.Operator;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableRanges;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * A spec combined with one condition and prepared for building inputs: simplified constraints, budgets for sums, and
 * the tightest known range of each variable. Immutable, and shared by all threads.
 */
public final class ConstraintSystem {
    private static final long UNLIMITED = 1L << 61;

    private final InputLayout layout;
    private final VariableRanges declared;
    private final List<Field> fields;
    private final List<Constraint> constraints;
    private final List<SumBudget> budgets = new ArrayList<>();
    private final IntegerRange[] limits;

    /** Throws a {@link BadInputException} at a line that interval arithmetic proves impossible to meet. */
    public ConstraintSystem(InputLayout layout, VariableRanges declared, List<Constraint> conditions) {
        this.layout = layout;
        this.declared = declared;
        fields = new ArrayList<>(layout.fields());
        constraints = ConstraintSimplifier.simplify(Stream.concat(layout.constraints().stream(), conditions.stream())
                .toList());
        for (int i = 0; i < constraints.size(); i++) {
            if (constraints.get(i).predicate() instanceof RelationalExpression comparison) {
                var constraint = constraints.get(i);
                comparison.bothWays().forEach(side -> addBudget(side, constraint));
            }
        }
        limits = fields.stream().map(this::declaredRange).toArray(IntegerRange[]::new);
        narrowLimits();
    }

    private IntegerRange declaredRange(Field field) {
        var variable = field.variable();
        if (variable.id() >= layout.fields().size()) {
            return IntegerRange.of(0, UNLIMITED);
        }
        return variable.alphabet() != null
                ? IntegerRange.of(0, variable.alphabet().size() - 1L)
                : withinConstants(variable, FeasibilityCheck.unitsWithin(variable, declared.range(variable)));
    }

    /**
     * Narrows a big variable by the constants that it is compared with. Bisection would only approximate those bounds.
     */
    private IntegerRange withinConstants(Variable variable, IntegerRange whole) {
        var range = whole;
        for (var constraint : constraints) {
            if (variable.isBig()
                    && constraint.context() == variable.level()
                    && constraint.predicate() instanceof RelationalExpression comparison) {
                for (var side : comparison.bothWays()) {
                    if (side.left().equals(new VariableReference(variable)) && side.right() instanceof Constant bound) {
                        var near = FeasibilityCheck.unitsWithin(variable, Interval.of(bound.value()));
                        range = range.intersect(new IntegerRange(
                                side.relation().isLowerBound() ? near.low() : range.low(),
                                side.relation().isUpperBound() ? near.high() : range.high()));
                    }
                }
            }
        }
        return range.isEmpty() ? whole : range;
    }

    /**
     * Turns {@code sum(x) <= limit} into an allowance variable for each row, and a constraint that the row stays within
     * it.
     */
    private void addBudget(RelationalExpression comparison, Constraint constraint) {
        if (!(comparison.left() instanceof Aggregate sum)
                || sum.operator() != Operator.PLUS
                || !comparison.relation().isUpperBound()
                || !(comparison.right() instanceof Term limit)
                || !limit.fitsLong()
                || !sum.isIntegral()
                || sum.traversal().levels().size() > 1
                || !constraint.context().encloses(sum.traversal().last())) {
            return;
        }
        var term = sum.term();
        var leaf = sum.traversal().last();
        var level = constraint.context().childTowards(leaf);
        var range = term.range(declared);
        boolean plainValue = term instanceof VariableReference reference && !hasDependents(reference.variable());
        var spent = level == leaf
                ? term
                : new Aggregate(Operator.PLUS, new RowTraversal(List.of(leaf), level), term, declared);
        if (plainValue
                || term instanceof Indicator
                || !range.isKnown()
                || range.low().signum() < 0
                || !variesByRow(term, leaf, level)) {
            return;
        }
        var total = budgetTotal(limit, comparison.relation(), level);
        var allowance = new Variable(fields.size(), "allowance", level, 0, false, null);
        fields.add(new Field(allowance, Constant.of(0), total, 0, 0, constraint.source()));
        budgets.add(new SumBudget(level, total, spent, allowance));
        constraints.add(new Constraint(
                new RelationalExpression(spent, Relation.AT_MOST, new VariableReference(allowance)),
                level,
                constraint.source()));
    }

    /** The most that a level's rows may add up to, as far as it is known before the first of them. */
    private Term budgetTotal(Term limit, Relation relation, NestingLevel level) {
        // An outer row's allowance is set before its inner rows start, although its id is higher than theirs.
        boolean knownBefore = limit.variables().stream()
                .allMatch(variable -> variable.id() < layout.firstVariable(level)
                        || variable.id() >= layout.fields().size());
        Term total = knownBefore ? limit : Constant.of(limit.range(declared).high());
        return relation == Relation.LESS ? Arithmetic.of(Operator.MINUS, total, Constant.of(1), declared) : total;
    }

    private boolean variesByRow(Term term, NestingLevel leaf, NestingLevel level) {
        var read = new ArrayList<>(term.levels());
        for (var inner = leaf; inner != level; inner = inner.parent()) {
            read.addAll(layout.loop(inner).count().levels());
        }
        return read.stream().anyMatch(level::encloses);
    }

    /** Whether another variable's bounds, or a number of rows, depends on this variable. */
    public boolean hasDependents(Variable variable) {
        return layout.fields().stream()
                        .anyMatch(field -> field.low().variables().contains(variable)
                                || field.high().variables().contains(variable))
                || layout.loops().stream()
                        .anyMatch(loop -> loop.count().variables().contains(variable));
    }

    private void narrowLimits() {
        var feasibility = new FeasibilityCheck(this, limits);
        for (int pass = 0; pass < 2; pass++) {
            if (!feasibility.isPossible()) {
                throw impossible(feasibility.obstacle());
            }
            for (var field : fields) {
                var variable = field.variable();
                var reach = feasibility.reachableRange(variable);
                if (!reach.isEmpty()) {
                    feasibility.restrict(variable, reach);
                    limits[variable.id()] = reach;
                } else if (variable.level().isRoot()) {
                    throw impossible(feasibility.obstacle());
                }
            }
        }
    }

    private static BadInputException impossible(SpecExcerpt obstacle) {
        return obstacle.error(Message.of("generator", "generate.impossible", obstacle.text()));
    }

    public InputLayout layout() {
        return layout;
    }

    /** The spec's fields, then the allowances. */
    public List<Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    public List<Constraint> constraints() {
        return Collections.unmodifiableList(constraints);
    }

    public List<SumBudget> budgets() {
        return Collections.unmodifiableList(budgets);
    }

    /** The range of a variable, in units, over all inputs. It may include values that no input can have. */
    public IntegerRange limit(Variable variable) {
        return limits[variable.id()];
    }

    /** A new feasibility check, with no variable decided yet. */
    public FeasibilityCheck feasibility() {
        return new FeasibilityCheck(this, limits);
    }
}
