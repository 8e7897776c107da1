package dev.juez.generator.expression;

/** A predicate's value over ranges of its variables: false for all their values, true for all, or undetermined. */
public enum RangeTruth {
    NO,
    MAYBE,
    YES;

    public static RangeTruth of(boolean always, boolean never) {
        return never ? NO : always ? YES : MAYBE;
    }

    /** The result for a predicate that ranges can rule out but never prove. */
    public static RangeTruth possibleIf(boolean possible) {
        return possible ? MAYBE : NO;
    }
}
