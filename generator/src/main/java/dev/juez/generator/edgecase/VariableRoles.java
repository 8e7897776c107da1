package dev.juez.generator.edgecase;

import dev.juez.generator.build.GraphColumns;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.RowNumber;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Classifies a spec's variables as sizes, scalars and columns, judging by their bounds and where they are declared. */
public final class VariableRoles {
    /**
     * A scalar that bounds a column counts as a size, like a number of vertices, up to this maximum. Above it, the
     * scalar is taken to bound coordinates.
     */
    private static final BigInteger MAX_VERTICES = BigInteger.valueOf(2_000_000);

    final ConstraintSystem system;
    final InputLayout layout;
    /** The variables that determine the amount of input, except the number of tests. */
    final List<Variable> sizes = new ArrayList<>();
    /** The other variables that occur once in each test. */
    final List<Variable> scalars = new ArrayList<>();

    final List<Variable> columns = new ArrayList<>();
    /**
     * The input's only top-level loop, if its rows are independent of the outer variables and hold lists or several
     * lines.
     */
    final @Nullable Loop testLoop;
    /** The variable that counts the rows of {@link #testLoop}, if each row has several lines. */
    final @Nullable Variable testCount;

    public VariableRoles(ConstraintSystem system) {
        this.system = system;
        layout = system.layout();
        testLoop = findTestLoop();
        testCount = testLoop != null && lines(testLoop) > 1
                ? VariableReference.variableOf(testLoop.count()).orElse(null)
                : null;
        for (var field : layout.fields()) {
            var variable = field.variable();
            if (!variable.equals(testCount)) {
                (isSize(variable) ? sizes : isOncePerTest(variable) || variable.isBig() ? scalars : columns)
                        .add(variable);
            }
        }
    }

    private @Nullable Loop findTestLoop() {
        var loops = layout.root().loops();
        if (loops.size() != 1 || loops.get(0).kind() != Loop.Kind.LINES) {
            return null;
        }
        var loop = loops.get(0);
        var inner = layout.loops().stream()
                .filter(other -> other.level() != loop.level() && loop.level().encloses(other.level()))
                .toList();
        var read = Stream.concat(
                inner.stream().map(Loop::count),
                layout.fields().stream()
                        .filter(field -> !field.variable().level().isRoot())
                        .flatMap(field -> Stream.of(field.low(), field.high())));
        boolean closed = read.allMatch(term ->
                term.variables().stream().noneMatch(variable -> variable.level().isRoot()));
        return closed && (lines(loop) > 1 || inner.stream().anyMatch(other -> other.kind() != Loop.Kind.BRANCH))
                ? loop
                : null;
    }

    private static long lines(Loop loop) {
        return loop.body().stream()
                .mapToLong(step -> step == LayoutStep.Whitespace.END_OF_LINE
                        ? 1
                        : step instanceof Loop inner && inner.kind() == Loop.Kind.LINES ? 2 : 0)
                .sum();
    }

    boolean isOncePerTest(Variable variable) {
        var level = layout.rowLevel(variable.level());
        return level.isRoot() || (testLoop != null && level == testLoop.level() && lines(testLoop) > 1);
    }

    private boolean isSize(Variable variable) {
        boolean boundsAColumn = layout.fields().stream()
                .anyMatch(field -> !isOncePerTest(field.variable())
                        && field.high().variables().contains(variable));
        return layout.isSize(variable)
                || (boundsAColumn
                        && isOncePerTest(variable)
                        && variable.isPlain()
                        && system.limit(variable).high().compareTo(MAX_VERTICES) <= 0);
    }

    /** Whether a column is bounded by a size or by its row number, as positions and vertices are. */
    boolean isPosition(Variable variable) {
        var field = layout.field(variable);
        return variable.isPlain()
                && (field.high().subexpressions().anyMatch(RowNumber.class::isInstance)
                        || field.high().variables().stream()
                                .anyMatch(other ->
                                        sizes.contains(other) || (columns.contains(other) && isPosition(other))));
    }

    /** Whether a column is written in the input and holds ordinary values, rather than positions or vertices. */
    boolean holdsValues(Variable column) {
        return !isPosition(column)
                && layout.isWritten(column)
                && GraphColumns.propertiesOf(system, column).isEmpty();
    }

    /** The sizes that determine a column's length or, if it holds positions, its range. */
    List<Variable> sizesOf(Variable column) {
        var read = new HashSet<>(layout.field(column).high().variables());
        for (var level = column.level(); !level.isRoot(); level = level.parent()) {
            read.addAll(layout.loop(level).count().variables());
        }
        return sizes.stream()
                .filter(size -> read.contains(size) && isOncePerTest(size))
                .toList();
    }

    /** Whether a column's values are indices into the column itself, as in a successor array. */
    boolean isIndex(Variable column) {
        var field = layout.field(column);
        var count = layout.loop(column.level()).count();
        return isPosition(column)
                && !field.variesByRow()
                && count instanceof VariableReference
                && field.high().variables().containsAll(count.variables())
                && GraphColumns.propertiesOf(system, column).isEmpty();
    }

    /** Whether the input has only scalars and no list. */
    public boolean hasOnlyNumbers() {
        return columns.isEmpty();
    }

    /** The top-level numbers that no bound or count depends on, so that each can be changed alone. */
    public List<Variable> freeNumbers() {
        return scalars.stream()
                .filter(variable -> variable.level().isRoot() && variable.isPlain() && !system.hasDependents(variable))
                .toList();
    }

    /** The columns that no bound or count depends on. */
    public List<Variable> freeColumns() {
        return columns.stream()
                .filter(variable -> layout.isWritten(variable) && !variable.isBig() && !system.hasDependents(variable))
                .toList();
    }

    /** A variable's name, reduced to characters that are safe in a file name. */
    public static String label(Variable variable) {
        var plain = Normalizer.normalize(variable.name(), Normalizer.Form.NFD)
                .replace('(', '-')
                .replaceAll("[^A-Za-z0-9_-]", "");
        return plain.isEmpty() ? "v" + variable.id() : plain.substring(0, Math.min(plain.length(), 24));
    }

    /** Whether a variable has enough values for the ends of its range to differ from their neighbours. */
    boolean hasWideRange(Variable variable) {
        return system.limit(variable).width().bitLength() > 2;
    }

    /**
     * The weight of number-theoretic cases. It is higher if the input has no lists, as the problem must be arithmetic.
     */
    double arithmeticWeight() {
        return hasOnlyNumbers() ? 1.6 : 0.7;
    }

    /** Whether a loop is a row of one column, repeated with the same length in each row of an outer loop. */
    boolean isGridRow(Loop loop) {
        var outer = loop.level().parent();
        return loop.kind() != Loop.Kind.BRANCH
                && loop.fields().size() == 1
                && loop.loops().isEmpty()
                && !outer.isRoot()
                && layout.loop(outer).kind() != Loop.Kind.BRANCH
                && loop.count().levels().stream().noneMatch(outer::encloses);
    }
}
