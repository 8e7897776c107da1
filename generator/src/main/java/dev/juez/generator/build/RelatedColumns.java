package dev.juez.generator.build;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import java.util.List;

/**
 * A preference for a structure that resembles an earlier one of its kind.
 *
 * @param sources the earlier structure's column, or the two columns of its edges
 * @param targets the same for the structure to generate
 */
public record RelatedColumns(Structure structure, Likeness likeness, List<Variable> sources, List<Variable> targets) {
    public enum Structure {
        EDGES,
        GRID,
        SET,
        PERMUTATION,
        SEQUENCE
    }

    public enum Likeness {
        EQUAL,
        NEARLY_EQUAL,
        REORDERED,
        RELABELLED,
        COMPLEMENTARY,
        NEARLY_EMPTY,
        NEARLY_FULL
    }

    /** The level at whose start the targets are generated. */
    NestingLevel rowLevel() {
        var level = targets.get(0).level();
        return structure == Structure.GRID ? level.parent() : level;
    }
}
