package dev.juez.generator.build;

import dev.juez.generator.data.LongSet;
import dev.juez.generator.data.Variable;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.property.DistinctProperty;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Enforces {@code distinct} row by row, by the fingerprints of the rows that have been built. */
final class DistinctRows {
    private final BuildState state;
    private final IdentityHashMap<Constraint, LongSet> seen = new IdentityHashMap<>();

    DistinctRows(BuildState state) {
        this.state = state;
    }

    /**
     * Whether the current row differs from all earlier rows. It checks the {@code distinct} constraints whose last
     * variable is {@code last}, or all of them if that is null.
     */
    boolean isNew(LoopSchedule schedule, @Nullable Variable last) {
        for (int i = 0; i < schedule.distinctConstraints.size(); i++) {
            var constraint = schedule.distinctConstraints.get(i);
            if ((last == null || schedule.isCheckableAfter(constraint, last))
                    && seenBy(constraint).contains(fingerprint(constraint))) {
                return state.fail(constraint.source());
            }
        }
        return true;
    }

    void addCurrentRow(LoopSchedule schedule) {
        for (int i = 0; i < schedule.distinctConstraints.size(); i++) {
            var constraint = schedule.distinctConstraints.get(i);
            seenBy(constraint).add(fingerprint(constraint));
        }
    }

    /** Forgets the rows that a constraint has seen, when its loop starts again. */
    void reset(Constraint constraint) {
        seen.remove(constraint);
    }

    private LongSet seenBy(Constraint constraint) {
        return seen.computeIfAbsent(constraint, unused -> new LongSet());
    }

    private long fingerprint(Constraint constraint) {
        return ((DistinctProperty) constraint.predicate()).fingerprint(state.values);
    }
}
