package dev.juez.generator.data;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * A level in the nesting of an input, which has rows: the whole input (one row), a {@code repeat}, a list, the
 * characters of a string, or a branch of {@code either} or {@code if} (zero rows or one). Each row of a level contains
 * a run of consecutive rows of each child level.
 */
public final class NestingLevel {
    private final int id;
    private final @Nullable NestingLevel parent;

    public NestingLevel(int id, @Nullable NestingLevel parent) {
        this.id = id;
        this.parent = parent;
    }

    /** The index of this level in the order of the spec's text. The whole input is 0. */
    public int id() {
        return id;
    }

    public boolean isRoot() {
        return parent == null;
    }

    public NestingLevel parent() {
        return requireNonNull(parent);
    }

    /** Whether {@code other} is this level or lies inside it. */
    public boolean encloses(NestingLevel other) {
        return other == this || (other.id > id && encloses(other.parent()));
    }

    /** The deepest level that encloses both this level and the other. */
    public NestingLevel commonAncestor(NestingLevel other) {
        return encloses(other) ? this : parent().commonAncestor(other);
    }

    /** The child of this level on the way down to {@code inner}. */
    public NestingLevel childTowards(NestingLevel inner) {
        return inner.parent() == this ? inner : childTowards(inner.parent());
    }
}
