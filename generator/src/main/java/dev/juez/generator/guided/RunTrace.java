package dev.juez.generator.guided;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What the reference compared on one input. */
public final class RunTrace {
    private final List<Operands> comparisons = new ArrayList<>();
    private final boolean cutShort;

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

    /** For each site that was reached, whether its left value was ever less, ever equal and ever greater. */
    List<String> signsBySite() {
        var signs = new TreeMap<Integer, Integer>();
        comparisons.forEach(each ->
                signs.merge(each.site(), 2 << (1 + (int) Math.signum(each.gap())), (one, other) -> one | other));
        return signs.entrySet().stream().map(Object::toString).toList();
    }

    /** Equal for runs that went the same way, as far as a trace shows. */
    String path() {
        return String.join(" ", signsBySite());
    }
}
