package dev.juez.generator.selection;

import static java.util.Objects.requireNonNull;

import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.coverage.AnswerSummary;
import dev.juez.generator.edgecase.InputScale;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Selects the test set from the candidates, greedily. It takes a largest case for each space, then cases that reach
 * uncovered limits, and then the most valuable candidate for whichever quota is furthest behind.
 */
public final class CaseSelector {
    private static final double LIMIT_WEIGHT = 2;

    /**
     * Something that a test set should have. Its weight is multiplied by {@code repeatFactor} for each case that has
     * it.
     */
    private record Goal(String key, double weight, double repeatFactor) {}

    private final List<CaseQuota> quotas;
    private final List<Candidate> pool;
    private final IdentityHashMap<Candidate, List<Goal>> goals = new IdentityHashMap<>();
    private final Map<String, Integer> covered = new HashMap<>();
    private final Set<Long> taken = new HashSet<>();
    private final List<Candidate> chosen = new ArrayList<>();
    private final Set<Long> insensitive;
    private final long setBytes;
    private long bytesLeft;

    /** {@code insensitive} lists the candidates whose answer did not change when a scalar did. They are valued less. */
    public CaseSelector(List<CaseQuota> quotas, List<Candidate> pool, List<Candidate> insensitive, long setBytes) {
        this.insensitive = insensitive.stream().map(Candidate::fingerprint).collect(Collectors.toSet());
        this.quotas = quotas;
        this.pool = pool;
        this.setBytes = setBytes;
        bytesLeft = setBytes;
        pool.forEach(candidate -> goals.put(candidate, goalsOf(candidate)));
        quotas.stream().map(CaseQuota::space).distinct().forEach(space -> {
            addExtreme(space, "least", Comparator.comparingDouble(answer -> -answer.least()));
            addExtreme(space, "greatest", Comparator.comparingDouble(AnswerSummary::greatest));
            addExtreme(space, "longest", Comparator.comparingLong(AnswerSummary::bytes));
        });
    }

    private static List<Goal> goalsOf(Candidate candidate) {
        var edgeCase = candidate.request().edgeCase();
        var answer = candidate.answer();
        boolean large = candidate.scale().compareTo(InputScale.LARGE) >= 0;
        var goals = new ArrayList<Goal>();
        var space = candidate.request().space().name();
        // The second goal is shared across subtasks and similar scales, so a repeat there earns only the first.
        goals.add(new Goal(space + "/" + edgeCase.name(), edgeCase.weight() * 0.6, edgeCase.repeatFactor()));
        goals.add(new Goal(
                (edgeCase.isRandom() ? space + edgeCase.scale() : large) + "/" + edgeCase.topic(),
                edgeCase.weight() * 0.4,
                edgeCase.repeatFactor()));
        candidate.limits().forEach(limit -> goals.add(new Goal(limit, LIMIT_WEIGHT, 0)));
        for (double special : new double[] {-1, 0, 1}) {
            if (answer.uniform() && answer.least() == special) {
                goals.add(new Goal("answer " + special + large, 1.5, 0));
            }
        }
        for (int bits : new int[] {31, 32, 53}) {
            if (Math.max(answer.greatest(), -answer.least()) >= Math.scalb(1.0, bits)) {
                goals.add(new Goal("answer past " + bits + (answer.least() < 0), 1, 0.4));
            }
        }
        return goals;
    }

    private void addExtreme(InputSpace space, String name, Comparator<AnswerSummary> order) {
        pool.stream()
                .filter(candidate -> candidate.wasMadeFor(space)
                        && (name.equals("longest")
                                || !Double.isNaN(candidate.answer().least())))
                .max(Comparator.comparing(Candidate::answer, order))
                .ifPresent(candidate -> goalsFor(candidate)
                        .add(new Goal(space.name() + "/answer " + name, name.equals("longest") ? 1.5 : 4, 0)));
    }

    /** Selects at most {@code count} different inputs, and returns them smallest first. */
    public List<Candidate> choose(int count) {
        var spaces = quotas.stream().map(CaseQuota::space).distinct().toList();
        for (var space : spaces) {
            if (chosen.size() < count
                    && !takeBest(candidate -> candidate.wasMadeFor(space) && candidate.scale() == InputScale.MAX)) {
                takeBest(candidate -> chosen.size() < count && candidate.wasMadeFor(space));
            }
        }
        boolean more = true;
        while (more && chosen.size() < (count + 1) / 2) {
            more = takeBest(candidate -> !covered.keySet().containsAll(candidate.limits()));
        }
        var open = new ArrayList<>(quotas);
        while (chosen.size() < count && !open.isEmpty()) {
            var due = Collections.min(
                    open,
                    Comparator.comparingDouble(quota ->
                            ((double) chosen.stream().filter(quota::includes).count() + 0.5) / quota.share()));
            if (!takeBest(due::includes)) {
                open.remove(due);
            }
        }
        return chosen.stream()
                .sorted(Comparator.comparingInt(
                        (Candidate candidate) -> candidate.input().length()))
                .toList();
    }

    private boolean takeBest(Predicate<Candidate> eligible) {
        Candidate best = null;
        double bestGain = -1;
        for (var candidate : pool) {
            if (fits(candidate)
                    && !taken.contains(candidate.fingerprint())
                    && eligible.test(candidate)
                    && gain(candidate) > bestGain) {
                best = candidate;
                bestGain = gain(candidate);
            }
        }
        if (best != null) {
            chosen.add(best);
            taken.add(best.fingerprint());
            bytesLeft -= best.bytes();
            goalsFor(best).forEach(goal -> covered.merge(goal.key, 1, Integer::sum));
            covered.merge(answerKey(best), 1, Integer::sum);
        }
        return best != null;
    }

    /** Whether the candidate fits in the bytes left. Large cases must leave some room, or no small ones would fit. */
    private boolean fits(Candidate candidate) {
        boolean heavy = candidate.bytes() > setBytes / 500 && !chosen.isEmpty();
        return candidate.bytes() <= bytesLeft - (heavy ? setBytes / 16 : 0);
    }

    private double gain(Candidate candidate) {
        double gain = 0;
        for (var goal : goalsFor(candidate)) {
            gain += goal.weight * StrictMath.pow(goal.repeatFactor, covered.getOrDefault(goal.key, 0));
        }
        // Repeated answers are worth less: a wrong program may print a common answer by luck.
        double novelty = 1 / (1 + 0.25 * covered.getOrDefault(answerKey(candidate), 0));
        return gain
                * novelty
                * (insensitive.contains(candidate.fingerprint()) ? 0.7 : 1)
                * (1 + 0.01 * candidate.answer().distinctTokens());
    }

    private static String answerKey(Candidate candidate) {
        return "answer/" + (candidate.scale().compareTo(InputScale.LARGE) >= 0)
                + candidate.request().space().name() + "/" + candidate.answer().kind();
    }

    private List<Goal> goalsFor(Candidate candidate) {
        return requireNonNull(goals.get(candidate));
    }
}
