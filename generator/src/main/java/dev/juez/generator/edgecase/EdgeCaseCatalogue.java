package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.GraphColumns;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.random.NumberStrategy;
import dev.juez.generator.random.SeededRandom;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.CopyShapes;
import dev.juez.generator.shape.GraphShapes;
import dev.juez.generator.shape.SequenceShapes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** All the edge cases that apply to one constraint system, and the preferences from which to build each. */
public final class EdgeCaseCatalogue {
    private final VariableRoles roles;
    private final ApplicableShapes applicableShapes;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    public EdgeCaseCatalogue(ConstraintSystem system, boolean againstHashing) {
        roles = new VariableRoles(system);
        applicableShapes = new ApplicableShapes(roles, againstHashing);
        defaults = new RandomDefaults(roles, applicableShapes);
        edgeCases.addAll(new WholeInputEdgeCases(roles, defaults).all());
        addManyTests();
        edgeCases.addAll(new NumberEdgeCases(roles, defaults).all());
        edgeCases.addAll(new IndexWalkEdgeCases(roles, applicableShapes).all());
        edgeCases.addAll(new RelatedStructureEdgeCases(roles, applicableShapes).all());
        applicableShapes.columns().forEach(this::addColumn);
    }

    public VariableRoles roles() {
        return roles;
    }

    public List<EdgeCase> atScale(InputScale scale) {
        return edgeCases.stream().filter(edgeCase -> edgeCase.scale() == scale).toList();
    }

    /** The purely random case of a scale. */
    public EdgeCase random(InputScale scale) {
        return atScale(scale).stream()
                .filter(edgeCase -> edgeCase.topic().equals("random"))
                .findFirst()
                .orElseThrow();
    }

    /** Random preferences, adjusted to produce this edge case. */
    public InputPreferences preferences(EdgeCase edgeCase, SeededRandom random) {
        var preferences = defaults.randomPreferences(
                edgeCase.scale(), edgeCase.isRandom() || edgeCase.scale() == InputScale.MAX ? 10 : 22, random);
        edgeCase.adjustment().accept(preferences, random);
        return preferences;
    }

    /**
     * Preferences that leave every size and value uniformly random. Only graphs get a shape, which they need to be
     * valid.
     */
    public InputPreferences uniform() {
        var preferences = new InputPreferences();
        roles.sizes.forEach(size -> preferences.setStrategy(size, NumberStrategy.UNIFORM));
        for (var column : applicableShapes.columns()) {
            var usual = applicableShapes.defaultShapes(column);
            if (!usual.isEmpty()
                    && !GraphColumns.propertiesOf(roles.system, column).isEmpty()) {
                var last = usual.get(usual.size() - 1).shapeChoice();
                preferences.setShape(
                        column,
                        last.form() == ColumnForm.EDGES ? last : usual.get(0).shapeChoice());
            }
        }
        return preferences;
    }

    /** Changes the sizes in the preferences to those of another scale. */
    public InputPreferences resized(InputPreferences preferences, InputScale scale, SeededRandom random) {
        defaults.resize(preferences, scale, random);
        return preferences;
    }

    private void addManyTests() {
        var loop = roles.testLoop;
        var count =
                loop == null ? null : VariableReference.variableOf(loop.count()).orElse(null);
        if (count == null) {
            return;
        }
        for (var scale : List.of(InputScale.TINY, InputScale.SMALL, InputScale.MEDIUM)) {
            var reason = Message.of("generator", "idea.many-tests");
            edgeCases.add(new EdgeCase(
                    scale, "many-tests", reason, roles.testCount == null ? 4 : 9, 0.8, (preferences, random) -> {
                        defaults.varyRows(preferences, scale, random);
                        preferences.setStrategy(count, NumberStrategy.between(300, 1000));
                        preferences.fixFirst(count);
                    }));
        }
        add(InputScale.MAX, "many-tests", "idea.many-tests", 10, (preferences, random) -> {
            defaults.varyRows(preferences, InputScale.SMALL, random);
            preferences.setStrategy(count, NumberStrategy.GREATEST);
            preferences.fixFirst(count);
            preferences.balance(false);
        });
        add(InputScale.MAX, "one-large-among-many", "idea.one-large-among-many", 6, (preferences, random) -> {
            roles.sizes.forEach(size -> {
                preferences.setStrategy(size, NumberStrategy.GREATEST);
                preferences.pickInEachRow(size);
            });
            preferences.setStrategy(
                    count, random.chance(50) ? NumberStrategy.GREATEST : NumberStrategy.between(10, 1000));
            preferences.fixFirst(count);
            preferences.shareGreedily(true);
        });
    }

    private void addColumn(Variable column) {
        var prefix = applicableShapes.columns().size() > 1 ? VariableRoles.label(column) + "-" : "";
        for (var weightedShape : applicableShapes.options(column)) {
            var shapeChoice = weightedShape.shapeChoice();
            var source = shapeChoice.source();
            var topic = prefix
                    + (shapeChoice.form() == ColumnForm.SEQUENCE && isAlsoGrid(column) ? "rows-" : "")
                    + shapeChoice.shape().name()
                    + (source == null ? "" : "-of-" + VariableRoles.label(source));
            var shape = shapeChoice.shape().description();
            var reason = source == null
                    ? Message.of("generator", "idea.shape", column.name(), shape)
                    : Message.of("generator", "idea.echo", column.name(), shape, source.name());
            if (!shapeChoice.shape().equals(SequenceShapes.RANDOM)) {
                for (var scale : List.of(InputScale.SMALL, InputScale.MEDIUM, InputScale.MAX)) {
                    edgeCases.add(new EdgeCase(
                            scale,
                            topic,
                            reason,
                            weightedShape.weight() * (scale == InputScale.MAX ? 1.2 : 1) * weightShare(column),
                            0.45,
                            (preferences, random) -> {
                                applyShape(column, shapeChoice, preferences, random);
                                if (scale == InputScale.MAX) {
                                    defaults.maximiseSizes(preferences, roles.sizesOf(column));
                                }
                            }));
                }
            }
        }
        if (roles.holdsValues(column)) {
            addSubranges(column, prefix);
        }
    }

    /** Lowers the weight of a column's shapes when its row has many other value columns. */
    private double weightShare(Variable column) {
        long beside = roles.columns.stream()
                .filter(other -> other.level() == column.level() && roles.holdsValues(other))
                .count();
        return roles.holdsValues(column) ? Math.min(1, Math.sqrt(2.0 / (double) beside)) : 1;
    }

    private boolean isAlsoGrid(Variable column) {
        return applicableShapes.options(column).stream()
                .anyMatch(weightedShape -> weightedShape.shapeChoice().form() == ColumnForm.GRID);
    }

    /**
     * Sets a column's shape. A similar later column often gets the same shape, since a program may depend on either.
     */
    private void applyShape(
            Variable column, ShapeChoice shapeChoice, InputPreferences preferences, SeededRandom random) {
        boolean atAnEnd = shapeChoice.shape().equals(SequenceShapes.ALL_LEAST)
                || shapeChoice.shape().equals(SequenceShapes.ALL_GREATEST)
                || shapeChoice.shape().equals(GraphShapes.DETOURS);
        var subrange = atAnEnd
                ? ValueSubrange.WHOLE
                : preferences.shapeChoice(column).map(ShapeChoice::subrange).orElse(ValueSubrange.WHOLE);
        preferences.setShape(column, shapeChoice.withSubrange(subrange));
        for (var other : applicableShapes.columns()) {
            if (other.id() > column.id()
                    && shapeChoice.partner() == null
                    && shapeChoice.source() == null
                    && applicableShapes.areAlike(column, other)
                    && !preferences.isDrawnAsPartner(other)
                    && (applicableShapes.defaultShapes(other).isEmpty() || roles.isIndex(other))
                    && (other.level() == column.level() || !roles.isPosition(other))
                    && random.chance(60)) {
                boolean copied = random.chance(60)
                        || shapeChoice.form() == ColumnForm.GRID
                        || shapeChoice.form() == ColumnForm.PARENTS;
                preferences.setShape(
                        other,
                        copied
                                ? new ShapeChoice(ColumnForm.EXACT, CopyShapes.COPY, ValueSubrange.WHOLE, null, column)
                                : shapeChoice.withSubrange(subrange));
            }
        }
        if (shapeChoice.form() == ColumnForm.EDGES
                && (shapeChoice.shape().equals(GraphShapes.HUB) || random.chance(20))) {
            applicableShapes.columns().stream()
                    .filter(weights -> weights.level() == column.level())
                    .forEach(weights -> applicableShapes.options(weights).stream()
                            .filter(weightedShape ->
                                    weightedShape.shapeChoice().shape().equals(GraphShapes.DETOURS))
                            .forEach(weightedShape -> preferences.setShape(weights, weightedShape.shapeChoice())));
        }
        var source = shapeChoice.source();
        if (source != null && random.chance(40)) {
            roles.sizesOf(column).stream()
                    .filter(size -> !roles.sizesOf(source).contains(size))
                    .forEach(size -> preferences.setStrategy(size, RandomDefaults.SHORT));
        }
        if (source != null && random.chance(60)) {
            // A copy is a hard test only if its source matches itself in many places, so use few distinct values.
            preferences
                    .shapeChoice(source)
                    .filter(earlier -> earlier.partner() == null && !source.equals(column) && !roles.isPosition(source))
                    .ifPresent(earlier -> preferences.setShape(source, earlier.withSubrange(ValueSubrange.TINY)));
        }
    }

    private void addSubranges(Variable column, String prefix) {
        var limit = roles.system.limit(column);
        boolean signed =
                column.isPlain() && limit.low().signum() < 0 && limit.high().signum() > 0;
        var subranges = new ArrayList<ValueSubrange>(
                limit.width().bitLength() > 2
                        ? List.of(ValueSubrange.TINY, ValueSubrange.UP_TO_SIZE, ValueSubrange.TOP, ValueSubrange.BOTTOM)
                        : List.of());
        subranges.addAll(signed ? List.of(ValueSubrange.NEGATIVE, ValueSubrange.POSITIVE) : List.of());
        for (var subrange : subranges) {
            var reason = Message.of("generator", "idea.shape", column.name(), subrange.description());
            for (var scale : List.of(InputScale.TINY, InputScale.SMALL, InputScale.MAX)) {
                edgeCases.add(new EdgeCase(
                        scale,
                        prefix + subrange.label() + "-values",
                        reason,
                        (subrange == ValueSubrange.NEGATIVE ? 4 : 2.5) * weightShare(column),
                        0.45,
                        (preferences, random) -> preferences.setShape(
                                column,
                                preferences
                                        .shapeChoice(column)
                                        .orElse(ShapeChoice.of(ColumnForm.SEQUENCE, SequenceShapes.RANDOM, subrange))
                                        .withSubrange(subrange))));
            }
        }
    }

    private void add(
            InputScale scale,
            String topic,
            String reason,
            double weight,
            BiConsumer<InputPreferences, SeededRandom> focus) {
        edgeCases.add(new EdgeCase(scale, topic, Message.of("generator", reason), weight, 0.3, focus));
    }
}
