package dev.juez.generator.guided;

import dev.juez.files.Message;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.guided.RunTrace.SiteOutcome;
import dev.juez.generator.guided.RunTrace.SiteSigns;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The inputs of one search that made the reference do something new, and the outcomes that none has reached yet. */
final class TracedInputs {
    /** In a program with loops nearly every input has a path of its own, which then says little. */
    private static final int MOST_PATHS = 60;

    private static final int FEW_TIMES = 12;

    private final List<TracedInput> kept = new ArrayList<>();
    private final List<GuidedInput> found = new ArrayList<>();
    private final Map<SiteOutcome, Integer> timesReached = new HashMap<>();
    private final Set<SiteSigns> signsSeen = new HashSet<>();
    private final Set<Set<SiteSigns>> pathsSeen = new HashSet<>();
    private final Set<Boundary> boundariesSeen = new HashSet<>();
    private final Map<SiteOutcome, TracedInput> nearest = new LinkedHashMap<>();

    /** The two paths that the reference takes on two inputs that are one step apart. */
    private record Boundary(Set<Set<SiteSigns>> paths) {}

    /** @param parent the input that this is a change of; null for one that the search started from */
    record TracedInput(
            ValidInput input, RunTrace trace, @Nullable TracedInput parent, InputMutator.@Nullable Change change) {}

    List<TracedInput> kept() {
        return kept;
    }

    List<GuidedInput> found() {
        return found;
    }

    /** For each outcome that is still wanted, the input that came nearest. */
    Map<SiteOutcome, TracedInput> nearest() {
        return nearest;
    }

    /** Whether few inputs have had an outcome. A mistake there may show in only some of them. */
    boolean isRare(SiteOutcome outcome) {
        return timesReached.getOrDefault(outcome, 0) <= FEW_TIMES;
    }

    /** Records a run, and returns whether it did anything new or came nearer to an outcome that none has reached. */
    boolean add(TracedInput run) {
        var newOutcomes = run.trace().outcomes().stream()
                .filter(each -> timesReached.merge(each, 1, Integer::sum) == 1)
                .toList();
        newOutcomes.forEach(nearest::remove);
        var rareEquality = run.trace().outcomes().stream()
                .filter(each -> each.outcome() == ComparisonOutcome.EQUAL && run.parent() != null && isRare(each))
                .findFirst();
        boolean nearer = updateNearest(run);
        boolean newPath = addPath(run.trace().path());
        if (!newOutcomes.isEmpty()) {
            var named = newOutcomes.stream()
                    .filter(each -> each.outcome() == ComparisonOutcome.EQUAL)
                    .findFirst()
                    .orElse(newOutcomes.get(0));
            found.add(namedAfter(named, run, true));
        } else if (rareEquality.isPresent()) {
            found.add(namedAfter(rareEquality.get(), run, false));
        } else if (newPath) {
            found.add(new GuidedInput(run.input(), "new-path", Message.of("generator", "idea.new-path"), false));
        } else {
            return nearer;
        }
        kept.add(run);
        return true;
    }

    /** Returns whether the path, or the signs at one of its sites, are new. */
    private boolean addPath(Set<SiteSigns> path) {
        boolean newSigns = signsSeen.addAll(path);
        boolean newPath = pathsSeen.size() < MOST_PATHS && pathsSeen.add(path);
        return newSigns || newPath;
    }

    private static GuidedInput namedAfter(SiteOutcome outcome, TracedInput run, boolean essential) {
        var label = outcome.outcome().label();
        var reason = Message.of("generator", "idea.compared-" + label, outcome.line());
        return new GuidedInput(run.input(), "line-" + outcome.line() + "-" + label, reason, essential);
    }

    /** Keeps both of two inputs that are one step apart, if they take two different paths that no earlier pair took. */
    void addNeighbours(TracedInput one, TracedInput other) {
        var paths = Set.copyOf(List.of(one.trace().path(), other.trace().path()));
        if (paths.size() == 2 && boundariesSeen.add(new Boundary(paths))) {
            var reason = Message.of("generator", "idea.path-boundary");
            found.add(new GuidedInput(one.input(), "boundary", reason, false));
            found.add(new GuidedInput(other.input(), "boundary", reason, false));
        }
    }

    private boolean updateNearest(TracedInput run) {
        boolean nearer = false;
        for (var seen : run.trace().comparisons()) {
            for (var outcome : ComparisonOutcome.values()) {
                var wanted = new SiteOutcome(seen.site(), seen.line(), outcome);
                var best = nearest.get(wanted);
                if (!timesReached.containsKey(wanted)
                        && (best == null || distance(run, wanted) < distance(best, wanted))) {
                    nearest.put(wanted, run);
                    nearer = true;
                }
            }
        }
        return nearer;
    }

    private static double distance(TracedInput run, SiteOutcome wanted) {
        return Math.abs(run.trace().nearestTo(wanted).orElseThrow().gap() - wanted.outcome().gap);
    }
}
