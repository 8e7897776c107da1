package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.ColumnExpression;
import dev.juez.generator.expression.Expression;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.feasibility.SumBudget;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.repair.ConstraintRepair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The order of work within each row of one loop, with each constraint at the first point where it is checkable. */
public final class LoopSchedule {
    /** One step of a row. */
    sealed interface Task {}

    /** @param fitsLong whether the field's bounds can be evaluated in {@code long} arithmetic */
    record FieldTask(ConstrainedField field, boolean fitsLong) implements Task {}

    /** An inner loop to build, with the constraints to satisfy after it, and the repairs that some of those have. */
    record LoopTask(LoopSchedule inner, List<Constraint> after, List<ConstraintRepair> repairs) implements Task {}

    final ConstraintSystem system;
    final Loop loop;
    final List<Task> tasks = new ArrayList<>();
    /** The constraints that read no variable of the row, and so are checked before the row starts. */
    final List<Constraint> onEntry = new ArrayList<>();
    /** Earlier loops that constraints compare row by row with this loop, as in {@code a <= b} for two lists. */
    final List<NestingLevel> parallelLevels;

    final List<SumBudget> budgets;
    /** The {@code distinct} constraints that must be enforced row by row, because no column repair handles them. */
    final List<Constraint> distinctConstraints = new ArrayList<>();

    /** Whether the rows contain no lists, strings or inner loops. */
    final boolean isLeaf;
    /** The row's only field, if it has the same bounds in every row and no other constraint. Otherwise null. */
    final @Nullable ConstrainedField onlyFreeField;

    private final IdentityHashMap<Constraint, Variable> lastDistinctVariable = new IdentityHashMap<>();

    /** The schedule for a whole input. */
    public LoopSchedule(ConstraintSystem system) {
        this(system, system.layout().root());
    }

    private LoopSchedule(ConstraintSystem system, Loop loop) {
        this.system = system;
        this.loop = loop;
        var level = loop.level();
        var order = buildOrder(loop);
        var own = system.constraints().stream()
                .filter(constraint -> constraint.context() == level)
                .toList();
        own.stream()
                .filter(constraint -> lastStepNeeded(List.of(constraint.predicate()), order) < 0)
                .forEach(onEntry::add);
        for (int i = 0; i < order.size(); i++) {
            int task = i;
            var due = own.stream()
                    .filter(constraint -> lastStepNeeded(List.of(constraint.predicate()), order) == task)
                    .toList();
            tasks.add(
                    order.get(i) instanceof Field field
                            ? fieldTask(ConstrainedField.of(field, due))
                            : loopTask((Loop) order.get(i), due));
        }
        parallelLevels = own.stream()
                .flatMap(constraint -> constraint.predicate().levels().stream())
                .filter(other -> !other.encloses(level))
                .distinct()
                .toList();
        budgets = system.budgets().stream()
                .filter(budget -> budget.level() == level)
                .toList();
        findDistinctConstraints(order);
        isLeaf = innerLoops().allMatch(inner -> inner.loop.kind() == Loop.Kind.BRANCH && inner.isLeaf);
        boolean simple = tasks.size() == 1
                && onEntry.isEmpty()
                && distinctConstraints.isEmpty()
                && budgets.isEmpty()
                && loop.sentinel() == null;
        onlyFreeField = constrainedFields()
                .filter(constrained -> simple && isFree(constrained))
                .findFirst()
                .orElse(null);
    }

    /** The fields and inner loops of a row, each loop after the variable that decides its number of rows. */
    private static List<LayoutStep> buildOrder(Loop loop) {
        var order = new ArrayList<LayoutStep>();
        for (var step : loop.body()) {
            if (step instanceof LayoutStep.Either either) {
                order.add(either.selector());
                order.addAll(either.branches());
            } else if (step instanceof Loop inner && inner.length() != null) {
                order.addAll(List.of(inner.length(), inner));
            } else if (step instanceof Field || step instanceof Loop) {
                order.add(step);
            }
        }
        return order;
    }

    private void findDistinctConstraints(List<LayoutStep> order) {
        for (var constraint : system.constraints()) {
            if (constraint.predicate() instanceof DistinctProperty distinct
                    && distinct.traversal().levels().equals(List.of(level()))
                    && !isFree(distinct)) {
                distinctConstraints.add(constraint);
                if (order.get(Math.max(0, lastStepNeeded(distinct.parts(), order))) instanceof Field last) {
                    lastDistinctVariable.put(constraint, last.variable());
                }
            }
        }
    }

    private static Task fieldTask(ConstrainedField constrained) {
        return new FieldTask(constrained, constrained.fitsLong());
    }

    private Task loopTask(Loop inner, List<Constraint> due) {
        var repairs = due.stream()
                .flatMap(constraint -> ConstraintRepair.find(constraint, system.constraints()).stream())
                .filter(repair ->
                        loop.level().encloses(repair.variables().get(0).level())
                                && repair.variables().get(0).level() != loop.level())
                .sorted(Comparator.comparing(ConstraintRepair::stage))
                .toList();
        return new LoopTask(new LoopSchedule(system, inner), due, repairs);
    }

    /** Whether the property is about one numeric column with constant bounds and no other per-row constraint. */
    private boolean isFree(DistinctProperty distinct) {
        return distinct.parts().size() == 1
                && distinct.parts().get(0) instanceof VariableReference reference
                && !reference.variable().isBig()
                && constrainedFields()
                        .anyMatch(constrained ->
                                constrained.variable().equals(reference.variable()) && isFree(constrained));
    }

    private boolean isFree(ConstrainedField constrained) {
        return constrained.checks().isEmpty()
                && !constrained.field().variesByRow()
                && constrained.bounds().stream()
                        .flatMap(bound -> bound.right().levels().stream())
                        .allMatch(other -> other != level() && other.encloses(level()));
    }

    /** Whether a {@code distinct} constraint becomes checkable as soon as this variable has its value. */
    boolean isCheckableAfter(Constraint constraint, Variable variable) {
        return variable.equals(lastDistinctVariable.get(constraint));
    }

    /** The index of the last step that these expressions depend on, or -1 if there is none. */
    private static int lastStepNeeded(List<? extends Expression> needs, List<LayoutStep> order) {
        var variables =
                needs.stream().flatMap(need -> need.variables().stream()).toList();
        var levels = needs.stream()
                .flatMap(Expression::subexpressions)
                .filter(ColumnExpression.class::isInstance)
                .flatMap(part -> ((ColumnExpression) part).traversal().levels().stream());
        var inside =
                Stream.concat(levels, variables.stream().map(Variable::level)).toList();
        for (int i = order.size() - 1; i >= 0; i--) {
            if (order.get(i) instanceof Field field
                    ? variables.contains(field.variable())
                    : inside.stream().anyMatch(((Loop) order.get(i)).level()::encloses)) {
                return i;
            }
        }
        return -1;
    }

    public ConstraintSystem system() {
        return system;
    }

    public InputLayout layout() {
        return system.layout();
    }

    /** The range of a variable, in units, over all inputs. */
    public IntegerRange limit(Variable variable) {
        return system.limit(variable);
    }

    NestingLevel level() {
        return loop.level();
    }

    Stream<ConstrainedField> constrainedFields() {
        return tasks.stream().filter(FieldTask.class::isInstance).map(task -> ((FieldTask) task).field());
    }

    Stream<LoopSchedule> innerLoops() {
        return tasks.stream().filter(LoopTask.class::isInstance).map(task -> ((LoopTask) task).inner());
    }

    /** Finds the field of a variable in this loop or any loop nested in it. */
    ConstrainedField constrainedField(Variable variable) {
        return variable.level() == level()
                ? constrainedFields()
                        .filter(constrained -> constrained.variable().equals(variable))
                        .findFirst()
                        .orElseThrow()
                : innerLoops()
                        .filter(inner -> inner.level().encloses(variable.level()))
                        .findFirst()
                        .orElseThrow()
                        .constrainedField(variable);
    }
}
