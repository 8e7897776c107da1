package dev.juez.generator.candidate;

import dev.juez.generator.edgecase.InputScale;
import java.util.HashMap;
import java.util.Map;

/**
 * Limits the steps that one test set spends on searching for values and on builds that fail. Steps are counted, not
 * timed, so the same requests are built on every machine. Each scale of each space has its own share. Not thread-safe.
 */
final class SearchBudget {
    /** A few seconds of processor time. */
    private static final long TOTAL_EFFORT = 40_000_000;

    /** With many subtasks the shares may add up to more than the total, but few scales spend theirs. */
    private static final long LEAST_SHARE = 2_000_000;

    /** This many requests are built before their cost is judged. */
    private static final int LEAST_REQUESTS = 2;

    private final long share;
    private final Map<SpaceAndScale, Spent> spent = new HashMap<>();

    private record SpaceAndScale(String space, InputScale scale) {
        static SpaceAndScale of(InputRequest request) {
            return new SpaceAndScale(request.space().name(), request.edgeCase().scale());
        }
    }

    private record Spent(long requests, long total, long costliest) {
        Spent plus(Spent other) {
            return new Spent(requests + other.requests, total + other.total, Math.max(costliest, other.costliest));
        }

        /**
         * Leaves out the costliest request, so that one edge case that cannot be built does not use up its scale's
         * share.
         */
        long effort() {
            return total - costliest;
        }
    }

    SearchBudget(int spaces) {
        share = Math.max(LEAST_SHARE, TOTAL_EFFORT / InputScale.values().length / Math.max(1, spaces));
    }

    /** How many requests like this one may be built before asking again, going by what earlier ones cost. */
    int affordable(InputRequest request) {
        var past = spent.getOrDefault(SpaceAndScale.of(request), new Spent(0, 0, 0));
        if (past.requests() < LEAST_REQUESTS) {
            return (int) (LEAST_REQUESTS - past.requests());
        }
        long mean = 1 + past.effort() / (past.requests() - 1);
        return (int) Math.max(0, Math.min(4 * past.requests(), (share - past.effort()) / mean));
    }

    void charge(InputRequest request, long effort) {
        spent.merge(SpaceAndScale.of(request), new Spent(1, effort, effort), Spent::plus);
    }
}
