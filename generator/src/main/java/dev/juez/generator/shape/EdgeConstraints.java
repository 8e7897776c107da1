package dev.juez.generator.shape;

import java.util.Set;

/**
 * What a spec requires of an edge list.
 *
 * @param order negative if each edge must list its lower endpoint first, positive for its higher endpoint, 0 for either
 */
public record EdgeConstraints(Set<Trait> traits, int order) {
    public static final EdgeConstraints NONE = new EdgeConstraints(Set.of(), 0);

    public enum Trait {
        NO_LOOPS,
        /** No edge twice in the same direction. */
        NO_REPEATS,
        /** No edge twice, even in opposite directions. */
        NO_OPPOSITES,
        CONNECTED,
        STRONGLY_CONNECTED,
        FOREST,
        /** No directed cycle. */
        ACYCLIC,
        BIPARTITE
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
