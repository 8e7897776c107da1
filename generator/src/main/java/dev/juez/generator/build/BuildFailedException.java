package dev.juez.generator.build;

import dev.juez.generator.layout.SpecExcerpt;

/** Thrown when an input cannot be completed. It carries the line of the spec that could not be satisfied. */
public final class BuildFailedException extends RuntimeException {
    private final transient SpecExcerpt obstacle;
    private final long effort;

    BuildFailedException(SpecExcerpt obstacle, long effort) {
        super(null, null, false, false);
        this.obstacle = obstacle;
        this.effort = effort;
    }

    public SpecExcerpt obstacle() {
        return obstacle;
    }

    /** The steps spent before giving up. */
    public long effort() {
        return effort;
    }
}
