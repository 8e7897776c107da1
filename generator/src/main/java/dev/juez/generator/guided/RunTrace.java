package dev.juez.generator.guided;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the reference compared on one input. */
public final class RunTrace {
    private final List<Operands> comparisons = new ArrayList<>();
    private final boolean cutShort;

    /** The two values at one evaluation of a comparison. {@code site} numbers the comparison in the source. */
    record Operands(int site, int line, double left, double right) {
        double gap() {
            return left - right;
        }

        SiteOutcome outcome() {
            return new SiteOutcome(site, line, ComparisonOutcome.of(gap()));
        }
    }

    /** One way in which one of the reference's comparisons can come out. */
    record SiteOutcome(int site, int line, ComparisonOutcome outcome) {}

    /** Which of -1, 0 and 1 were ever the sign of the left value less the right one, at one comparison in one run. */
    record SiteSigns(int site, Set<Integer> signs) {}

    /** @param cutShort whether the run made so many comparisons that it was stopped */
    public RunTrace(boolean cutShort) {
        this.cutShort = cutShort;
    }

    public void add(int site, int line, double left, double right) {
        comparisons.add(new Operands(site, line, left, right));
    }

    boolean wasCutShort() {
        return cutShort;
    }

    List<Operands> comparisons() {
        return comparisons;
    }

    Set<SiteOutcome> outcomes() {
        var outcomes = new LinkedHashSet<SiteOutcome>();
        comparisons.forEach(each -> outcomes.add(each.outcome()));
        return outcomes;
    }

    /** The operands at a site that came nearest to an outcome. */
    Optional<Operands> nearestTo(SiteOutcome wanted) {
        return comparisons.stream()
                .filter(each -> each.site() == wanted.site())
                .min(Comparator.comparingDouble(each -> Math.abs(each.gap() - wanted.outcome().gap)));
    }

    /**
     * The signs at each site that was reached. It is equal for runs that went the same way, as far as a trace shows.
     */
    Set<SiteSigns> path() {
        var signs = new HashMap<Integer, Set<Integer>>();
        comparisons.forEach(each ->
                signs.computeIfAbsent(each.site(), unseen -> new HashSet<>()).add((int) Math.signum(each.gap())));
        return signs.entrySet().stream()
                .map(each -> new SiteSigns(each.getKey(), each.getValue()))
                .collect(Collectors.toSet());
    }
}
