package dev.juez.checker.score;

import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tracks which cases can no longer earn points. Only the failure of an earlier case rules out a case, so the final
 * answer does not depend on the order in which verdicts arrive. It is thread-safe.
 */
public final class FailFastTracker {
    private static final int NONE = Integer.MAX_VALUE;

    private final List<TestSet.Group> groups;
    private final List<BitSet> required;
    private final int[] groupOfCase;
    private final int[] firstFailure;

    public FailFastTracker(TestSet testSet) {
        groups = testSet.groups();
        required = GroupRequirements.of(groups);
        groupOfCase = IntStream.range(0, groups.size())
                .flatMap(group -> testSet.groups().get(group).cases().stream().mapToInt(each -> group))
                .toArray();
        firstFailure = new int[groups.size()];
        Arrays.fill(firstFailure, NONE);
    }

    /** Records the verdict of the case with this index in the whole set. {@code JE} and {@code PA} rule out no case. */
    public synchronized void recordVerdict(int index, Verdict verdict) {
        if (verdict != Verdict.AC && verdict != Verdict.JE && verdict != Verdict.PA) {
            firstFailure[groupOfCase[index]] = Math.min(firstFailure[groupOfCase[index]], index);
        }
    }

    /** Whether the verdicts so far leave this case nothing to earn. */
    public synchronized boolean isLost(int index) {
        int group = groupOfCase[index];
        return (!groups.get(group).aggregation().countsEveryCase() && firstFailure[group] < index)
                || required.get(group).stream().anyMatch(other -> firstFailure[other] != NONE);
    }
}
