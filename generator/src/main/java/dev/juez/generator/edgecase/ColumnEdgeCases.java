package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.Variable;
import dev.juez.generator.random.SeededRandom;
import dev.juez.generator.random.ValueSubrange;
import dev.juez.generator.shape.CopyShapes;
import dev.juez.generator.shape.GraphShapes;
import dev.juez.generator.shape.SequenceShapes;
import java.util.ArrayList;
import java.util.List;

/** Edge cases that give one column a shape, or keep its values to a part of their range. */
final class ColumnEdgeCases {
    private final VariableRoles roles;
    private final ApplicableShapes applicableShapes;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    ColumnEdgeCases(VariableRoles roles, ApplicableShapes applicableShapes, RandomDefaults defaults) {
        this.roles = roles;
        this.applicableShapes = applicableShapes;
        this.defaults = defaults;
    }

    List<EdgeCase> all() {
        applicableShapes.columns().forEach(this::addColumn);
        return edgeCases;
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

    private void applyShape(
            Variable column, ShapeChoice shapeChoice, InputPreferences preferences, SeededRandom random) {
        var shape = shapeChoice.shape();
        boolean needsWholeRange = shape.equals(SequenceShapes.ALL_LEAST)
                || shape.equals(SequenceShapes.ALL_GREATEST)
                || shape.equals(GraphShapes.DETOURS);
        var chosen = shapeChoice.withSubrange(
                needsWholeRange
                        ? ValueSubrange.WHOLE
                        : preferences
                                .shapeChoice(column)
                                .map(ShapeChoice::subrange)
                                .orElse(ValueSubrange.WHOLE));
        preferences.setShape(column, chosen);
        var source = chosen.source();
        if (chosen.partner() == null && source == null) {
            shapeLaterColumnsAlike(column, chosen, preferences, random);
        }
        if (chosen.form() == ColumnForm.EDGES && (shape.equals(GraphShapes.HUB) || random.chance(20))) {
            preferDetourWeights(column, preferences);
        }
        if (source != null) {
            makeCopyMatchOften(column, source, preferences, random);
        }
    }

    /** A similar later column often gets the same shape, or the same values, since a program may depend on either. */
    private void shapeLaterColumnsAlike(
            Variable column, ShapeChoice chosen, InputPreferences preferences, SeededRandom random) {
        var copy = new ShapeChoice(ColumnForm.EXACT, CopyShapes.COPY, ValueSubrange.WHOLE, null, column);
        for (var other : applicableShapes.columns()) {
            if (other.id() > column.id()
                    && applicableShapes.areAlike(column, other)
                    && !preferences.isDrawnAsPartner(other)
                    && (applicableShapes.defaultShapes(other).isEmpty() || roles.isIndex(other))
                    && (other.level() == column.level() || !roles.isPosition(other))
                    && random.chance(60)) {
                boolean copied =
                        random.chance(60) || chosen.form() == ColumnForm.GRID || chosen.form() == ColumnForm.PARENTS;
                preferences.setShape(other, copied ? copy : chosen);
            }
        }
    }

    private void preferDetourWeights(Variable endpoint, InputPreferences preferences) {
        for (var weights : applicableShapes.columns()) {
            for (var option : applicableShapes.options(weights)) {
                if (weights.level() == endpoint.level()
                        && option.shapeChoice().shape().equals(GraphShapes.DETOURS)) {
                    preferences.setShape(weights, option.shapeChoice());
                }
            }
        }
    }

    /** A copy is a hard test only if it matches its source in many places, as a short one or one of few values does. */
    private void makeCopyMatchOften(Variable copy, Variable source, InputPreferences preferences, SeededRandom random) {
        if (random.chance(40)) {
            roles.sizesOf(copy).stream()
                    .filter(size -> !roles.sizesOf(source).contains(size))
                    .forEach(size -> preferences.setStrategy(size, RandomDefaults.SHORT));
        }
        if (random.chance(60) && !source.equals(copy) && !roles.isPosition(source)) {
            preferences
                    .shapeChoice(source)
                    .filter(earlier -> earlier.partner() == null)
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
}
