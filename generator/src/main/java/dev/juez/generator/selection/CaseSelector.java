package dev.juez.generator.selection;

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
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Selects the test set from the candidates, greedily. It takes a largest case for each space, then cases that reach
 * uncovered limits, and then the most valuable candidate for whichever quota is furthest behind.
 */
final class CaseSelector {
    private static final double LIMIT_WEIGHT = 2;

    /** The most bytes in the input and the answer of a small case. */
    private static final int SMALL_BYTES = 2000;

    /**
     * Something that a test set should have. Its weight is multiplied by {@code repeatFactor} for each case that has
     * it.
     */
    private record Goal(String key, double weight, double repeatFactor) {}

    private record QuotaCount(CaseQuota quota, long cases) {
        double fullness() {
            return ((double) cases + 0.5) / quota.share();
        }
    }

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
    CaseSelector(List<CaseQuota> quotas, List<Candidate> pool, List<Candidate> insensitive, long setBytes) {
        this.insensitive = insensitive.stream().map(Candidate::fingerprint).collect(Collectors.toSet());
        this.quotas = quotas;
        this.pool = pool;
        this.setBytes = setBytes;
        bytesLeft = setBytes;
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

    /** Selects more inputs, all different, until there are {@code count}. */
    void fillTo(int count) {
        var spaces = quotas.stream().map(CaseQuota::space).distinct().toList();
        for (var space : spaces) {
            if (chosen.size() < count
                    && !takeBest(candidate -> candidate.wasMadeFor(space) && candidate.scale() == InputScale.MAX)) {
                takeBest(candidate -> chosen.size() < count && candidate.wasMadeFor(space));
            }
        }
        boolean more = true;
        int forLimits = Math.min(count, chosen.size() - spaces.size() + (count + 1) / 2);
        while (more && chosen.size() < forLimits) {
            more = takeBest(candidate -> !covered.keySet().containsAll(candidate.limits()));
        }
        takeByQuota(quotas, candidate -> true, () -> chosen.size() < count);
    }

    /** Takes these candidates in their order, until so many have been added, and returns how many were. */
    int take(List<Candidate> wanted, int most) {
        int before = chosen.size();
        for (var candidate : wanted) {
            if (chosen.size() - before < most && fits(candidate) && !taken.contains(candidate.fingerprint())) {
                add(candidate);
            }
        }
        return chosen.size() - before;
    }

    /** Adds small inputs. One that is copied into several subtasks counts once for each copy. */
    void addSmall(int count, List<CaseQuota> smallQuotas) {
        int before = chosen.size();
        var copies = new SubtaskCopies(pool);
        takeByQuota(
                smallQuotas,
                candidate -> candidate.bytes() <= SMALL_BYTES,
                () -> chosen.stream().skip(before).mapToInt(copies::of).sum() < count);
    }

    /** The inputs selected so far, smallest first. */
    List<Candidate> chosen() {
        return chosen.stream()
                .sorted(Comparator.comparingInt(
                        (Candidate candidate) -> candidate.input().length()))
                .toList();
    }

    private void takeByQuota(List<CaseQuota> among, Predicate<Candidate> eligible, BooleanSupplier hasRoom) {
        var counts = new ArrayList<QuotaCount>();
        among.forEach(quota -> counts.add(
                new QuotaCount(quota, chosen.stream().filter(quota::includes).count())));
        while (hasRoom.getAsBoolean() && !counts.isEmpty()) {
            int due = Collections.min(
                    IntStream.range(0, counts.size()).boxed().toList(),
                    Comparator.comparingDouble(at -> counts.get(at).fullness()));
            var quota = counts.get(due).quota();
            if (takeBest(eligible.and(quota::includes))) {
                counts.set(due, new QuotaCount(quota, counts.get(due).cases() + 1));
            } else {
                counts.remove(due);
            }
        }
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
            add(best);
        }
        return best != null;
    }

    private void add(Candidate candidate) {
        chosen.add(candidate);
        taken.add(candidate.fingerprint());
        bytesLeft -= candidate.bytes();
        goalsFor(candidate).forEach(goal -> covered.merge(goal.key, 1, Integer::sum));
        covered.merge(answerKey(candidate), 1, Integer::sum);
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
        return goals.computeIfAbsent(candidate, CaseSelector::goalsOf);
    }
}
