package dev.juez.generator.edgecase;

import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.GraphColumns;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.data.Variable;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.random.NumberStrategy;
import java.util.List;

/**
 * Preferences that leave every size and value uniformly random. Only graphs get a shape, which they need to be valid.
 */
public final class UniformPreferences {
    private UniformPreferences() {}

    public static InputPreferences of(ConstraintSystem system) {
        var roles = new VariableRoles(system);
        var preferences = new InputPreferences();
        roles.sizes.forEach(size -> preferences.setStrategy(size, NumberStrategy.UNIFORM));
        for (var column : roles.columns) {
            if (!GraphColumns.propertiesOf(system, column).isEmpty()) {
                setGraphShape(column, new ApplicableShapes(roles, false).defaultShapes(column), preferences);
            }
        }
        return preferences;
    }

    /** The random shape is the last of those for edges, and the first of those for a parent array. */
    private static void setGraphShape(
            Variable column, List<ApplicableShapes.WeightedShape> shapes, InputPreferences preferences) {
        if (!shapes.isEmpty()) {
            var last = shapes.get(shapes.size() - 1).shapeChoice();
            preferences.setShape(
                    column,
                    last.form() == ColumnForm.EDGES ? last : shapes.get(0).shapeChoice());
        }
    }
}
