package dev.juez.generator.build;

import dev.juez.generator.layout.SpecExcerpt;

/** Thrown when an input cannot be completed. It carries the line of the spec that could not be satisfied. */
public final class BuildFailedException extends RuntimeException {
    private final transient SpecExcerpt obstacle;

    BuildFailedException(SpecExcerpt obstacle) {
        super(null, null, false, false);
        this.obstacle = obstacle;
    }

    public SpecExcerpt obstacle() {
        return obstacle;
    }
}
