package dev.juez.generator.edgecase;

import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.random.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** All the edge cases that apply to one constraint system, and the preferences from which to build each. */
public final class EdgeCaseCatalogue {
    private final VariableRoles roles;
    private final RandomDefaults defaults;
    private final List<EdgeCase> edgeCases = new ArrayList<>();

    public EdgeCaseCatalogue(ConstraintSystem system, boolean againstHashing) {
        roles = new VariableRoles(system);
        var applicableShapes = new ApplicableShapes(roles, againstHashing);
        defaults = new RandomDefaults(roles, applicableShapes);
        edgeCases.addAll(new WholeInputEdgeCases(roles, defaults).all());
        edgeCases.addAll(new ManyTestsEdgeCases(roles, defaults).all());
        edgeCases.addAll(new SizeEdgeCases(roles, defaults).all());
        edgeCases.addAll(new ScalarEdgeCases(roles, defaults).all());
        edgeCases.addAll(new NumberRelationEdgeCases(roles, defaults).all());
        edgeCases.addAll(new IndexWalkEdgeCases(roles, applicableShapes).all());
        edgeCases.addAll(new RelatedStructureEdgeCases(roles, applicableShapes).all());
        edgeCases.addAll(new ColumnEdgeCases(roles, applicableShapes, defaults).all());
    }

    public VariableRoles roles() {
        return roles;
    }

    public List<EdgeCase> atScale(InputScale scale) {
        return edgeCases.stream().filter(edgeCase -> edgeCase.scale() == scale).toList();
    }

    /** Random preferences, adjusted to produce this edge case. */
    public InputPreferences preferences(EdgeCase edgeCase, SeededRandom random) {
        var preferences = defaults.randomPreferences(
                edgeCase.scale(), edgeCase.isRandom() || edgeCase.scale() == InputScale.MAX ? 10 : 22, random);
        edgeCase.adjustment().accept(preferences, random);
        return preferences;
    }

    /** Changes the sizes in the preferences to those of another scale. */
    public InputPreferences resized(InputPreferences preferences, InputScale scale, SeededRandom random) {
        defaults.resize(preferences, scale, random);
        return preferences;
    }
}
