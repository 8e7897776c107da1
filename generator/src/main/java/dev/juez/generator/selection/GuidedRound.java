package dev.juez.generator.selection;

import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputRequest;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.coverage.ByteFingerprint;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.guided.GuidedInput;
import dev.juez.generator.guided.ReferenceGuidedSearch;
import dev.juez.generator.guided.RunTrace;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs the {@link ReferenceGuidedSearch} in each input space, and turns what it finds into candidates. */
public final class GuidedRound {
    private final CandidateFactory factory;
    private final List<BigDecimal> constants;
    private final Function<ValidInput, RunTrace> tracer;
    private final Map<String, Integer> timesNamed = new HashMap<>();
    private boolean slowReference;

    /** What one space needs: first for every outcome of the reference's comparisons, and then for its other paths. */
    record Findings(List<Candidate> essential, List<Candidate> useful) {}

    public GuidedRound(CandidateFactory factory, List<BigDecimal> constants, Function<ValidInput, RunTrace> tracer) {
        this.factory = factory;
        this.constants = constants;
        this.tracer = tracer;
    }

    boolean foundReferenceSlow() {
        return slowReference;
    }

    /**
     * Searches from the small ones among these candidates.
     *
     * @param most how many of the findings there can be room for
     */
    Findings search(InputSpace space, int index, List<Candidate> chosen, int runs, int most) {
        var starts = chosen.stream()
                .filter(each -> each.spaces().get(index)
                        && ReferenceGuidedSearch.canStartFrom(each.input().length()))
                .toList();
        var search = new ReferenceGuidedSearch(factory, space, constants, tracer, runs);
        var found = search.search(starts.stream()
                .flatMap(each -> ValidInput.validate(space, each.input()).stream())
                .toList());
        slowReference |= search.foundReferenceSlow();
        var known = new HashMap<Long, Candidate>();
        starts.forEach(each -> known.put(each.fingerprint(), each));
        var findings = new Findings(new ArrayList<>(), new ArrayList<>());
        // What the starting inputs reach is common, so a small set's room goes first to what only the search found.
        var best = found.stream()
                .sorted(Comparator.comparing((GuidedInput each) -> !each.essential())
                        .thenComparing(each -> known.containsKey(
                                ByteFingerprint.of(each.input().text().buffer()))))
                .limit(most)
                .toList();
        var requests = best.stream()
                .map(each -> Map.entry(each, requestFor(each, space)))
                .toList();
        factory.inParallel(requests, each -> {
                    var input = each.getKey().input();
                    var same = known.get(ByteFingerprint.of(input.text().buffer()));
                    return (same != null
                                    ? List.of(same)
                                    : factory.toCandidate(each.getValue(), input).stream()
                                            .toList())
                            .stream()
                                    .map(candidate ->
                                            Map.entry(candidate, each.getKey().essential()))
                                    .toList();
                })
                .forEach(each -> (each.getValue() ? findings.essential() : findings.useful()).add(each.getKey()));
        return findings;
    }

    private InputRequest requestFor(GuidedInput found, InputSpace space) {
        var edgeCase = EdgeCase.ofVariation(InputScale.SMALL, found.topic(), found.reason(), 4, 0.89);
        return InputRequest.of(space, edgeCase, timesNamed.merge(space.name() + "/" + found.topic(), 1, Integer::sum));
    }
}
