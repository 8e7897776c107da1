package dev.juez.generator.guided;

import dev.juez.files.Message;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.guided.RunTrace.SiteOutcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The inputs of one search that made the reference do something new, and the outcomes that none has reached yet. */
final class TracedInputs {
    /** In a program with loops nearly every input has a path of its own, which then says little. */
    private static final int MOST_PATHS = 60;

    private static final int FEW_TIMES = 12;

    private final List<TracedInput> kept = new ArrayList<>();
    private final List<GuidedInput> found = new ArrayList<>();
    private final Map<SiteOutcome, Integer> timesReached = new HashMap<>();
    private final Set<String> behaviours = new HashSet<>();
    private final Map<SiteOutcome, TracedInput> nearest = new LinkedHashMap<>();
    private int paths;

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

    /** Takes note of a run, and returns whether it did anything new or came nearer to something. */
    boolean add(TracedInput run) {
        var outcomes = run.trace().outcomes().stream()
                .filter(each -> timesReached.merge(each, 1, Integer::sum) == 1)
                .toList();
        outcomes.forEach(nearest::remove);
        var rare = run.trace().outcomes().stream()
                .filter(each -> each.outcome() == ComparisonOutcome.EQUAL && run.parent() != null && isRare(each))
                .findFirst();
        boolean nearer = noteDistances(run);
        boolean newSigns = behaviours.addAll(run.trace().signsBySite());
        boolean newPath =
                paths < MOST_PATHS && behaviours.add("path " + run.trace().path());
        paths += newPath ? 1 : 0;
        if (!outcomes.isEmpty()) {
            var first = outcomes.stream()
                    .filter(each -> each.outcome() == ComparisonOutcome.EQUAL)
                    .findFirst()
                    .orElse(outcomes.get(0));
            var label = first.outcome().label();
            found.add(new GuidedInput(
                    run.input(),
                    "line-" + first.line() + "-" + label,
                    Message.of("generator", "idea.compared-" + label, first.line()),
                    true));
        } else if (rare.isPresent()) {
            found.add(new GuidedInput(
                    run.input(),
                    "line-" + rare.get().line() + "-equal",
                    Message.of("generator", "idea.compared-equal", rare.get().line()),
                    false));
        } else if (newSigns || newPath) {
            found.add(new GuidedInput(run.input(), "new-path", Message.of("generator", "idea.new-path"), false));
        }
        boolean isNew = !outcomes.isEmpty() || rare.isPresent() || newSigns || newPath;
        if (isNew) {
            kept.add(run);
        }
        return isNew || nearer;
    }

    /** Keeps both of two inputs that are one step apart, if the reference takes paths on them that no such pair had. */
    void addNeighbours(TracedInput one, TracedInput other) {
        var both = Stream.of(one.trace().path(), other.trace().path())
                .sorted()
                .distinct()
                .toList();
        if (both.size() == 2 && behaviours.add("boundary " + both)) {
            var reason = Message.of("generator", "idea.path-boundary");
            found.add(new GuidedInput(one.input(), "boundary", reason, false));
            found.add(new GuidedInput(other.input(), "boundary", reason, false));
        }
    }

    private boolean noteDistances(TracedInput run) {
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
