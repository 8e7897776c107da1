package dev.juez.generator.layout;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A parsed spec: a tree of layout steps, with lists of its levels, fields and constraints in the order of the text. */
public final class InputLayout {
    /** The most values, characters included, that a generated input may have. */
    public static final long MAX_VALUES = 30_000_000;

    private final List<Loop> loops = new ArrayList<>();
    private final List<NestingLevel> levels;
    private final List<Variable> variables;
    private final List<Field> fields = new ArrayList<>();
    private final List<Constraint> constraints = new ArrayList<>();
    private final Set<Variable> unwritten = new HashSet<>();
    private final Set<Variable> sizes = new HashSet<>();
    private final Set<Variable> hidden = new HashSet<>();
    private final List<Constraint> hiddenConstraints = new ArrayList<>();
    private final int[] firstVariables;
    private final boolean finalNewlineOptional;

    public InputLayout(Loop root, boolean finalNewlineOptional) {
        this.finalNewlineOptional = finalNewlineOptional;
        collect(root);
        fields.forEach(field -> hidden.add(field.variable()));
        hiddenConstraints.addAll(constraints);
        unmarkVisible(root);
        fields.sort(Comparator.comparingInt(field -> field.variable().id()));
        levels = loops.stream().map(Loop::level).toList();
        variables = fields.stream().map(Field::variable).toList();
        loops.stream()
                .filter(loop -> loop.kind() != Loop.Kind.BRANCH)
                .forEach(loop -> sizes.addAll(loop.count().variables()));
        firstVariables = levels.stream().mapToInt(this::findFirstVariable).toArray();
    }

    private void collect(Loop loop) {
        loops.add(loop);
        for (var field : loop.fields()) {
            fields.add(field);
            if (!loop.body().contains(field)) {
                unwritten.add(field.variable());
            }
        }
        loop.body().stream()
                .filter(Constraint.class::isInstance)
                .forEach(constraint -> constraints.add((Constraint) constraint));
        loop.loops().forEach(this::collect);
    }

    private void unmarkVisible(Loop loop) {
        for (var step : loop.visible()) {
            if (step instanceof Field field) {
                hidden.remove(field.variable());
            } else if (step instanceof Constraint constraint) {
                hiddenConstraints.remove(constraint);
            } else if (step instanceof LayoutStep.Either either) {
                hidden.remove(either.selector().variable());
                either.branches().forEach(this::unmarkVisible);
            } else if (step instanceof Loop inner) {
                Optional.ofNullable(inner.length()).map(Field::variable).ifPresent(hidden::remove);
                unmarkVisible(inner);
            }
        }
    }

    private int findFirstVariable(NestingLevel level) {
        return fields.stream()
                .map(Field::variable)
                .filter(variable -> variable.level().id() >= level.id())
                .mapToInt(Variable::id)
                .findFirst()
                .orElse(fields.size());
    }

    /** The id of the first variable that is declared inside this level or after it. */
    public int firstVariable(NestingLevel level) {
        return firstVariables[level.id()];
    }

    /** Whether a number of rows or characters depends on this variable. */
    public boolean isSize(Variable variable) {
        return sizes.contains(variable);
    }

    /** The whole input, as a loop of one row. */
    public Loop root() {
        return loops.get(0);
    }

    public List<Loop> loops() {
        return Collections.unmodifiableList(loops);
    }

    public Loop loop(NestingLevel level) {
        return loops.get(level.id());
    }

    public List<NestingLevel> levels() {
        return levels;
    }

    public List<Field> fields() {
        return Collections.unmodifiableList(fields);
    }

    public Field field(Variable variable) {
        return fields.get(variable.id());
    }

    public List<Constraint> constraints() {
        return Collections.unmodifiableList(constraints);
    }

    /** Whether a variable was declared {@code hidden}. An input that was read from text has no value for it. */
    public boolean isHidden(Variable variable) {
        return hidden.contains(variable);
    }

    /** The constraints that only the builder can check, because the text lacks their values. */
    public List<Constraint> hiddenConstraints() {
        return Collections.unmodifiableList(hiddenConstraints);
    }

    /** Whether an edited input is valid if its text is. With hidden values, an edit may destroy what they planted. */
    public boolean allowsEdits() {
        return hidden.isEmpty() && hiddenConstraints.isEmpty();
    }

    /** Whether a variable is an item of a line, hidden or not. A string's length and the choice of a branch are not. */
    public boolean isWritten(Variable variable) {
        return !unwritten.contains(variable);
    }

    /** This level, or its nearest ancestor, that is not a branch. */
    public NestingLevel rowLevel(NestingLevel level) {
        return loop(level).kind() == Loop.Kind.BRANCH ? rowLevel(level.parent()) : level;
    }

    /** Whether the last line may lack its line end. */
    public boolean isFinalNewlineOptional() {
        return finalNewlineOptional;
    }

    /** An input with no values yet. */
    public InputValues newValues() {
        return new InputValues(levels, variables);
    }
}
