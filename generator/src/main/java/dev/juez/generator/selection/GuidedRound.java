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
import java.util.Optional;
import java.util.function.Function;

/** Runs the {@link ReferenceGuidedSearch} in each input space, and turns what it finds into candidates. */
public final class GuidedRound {
    private final CandidateFactory factory;
    private final List<BigDecimal> constants;
    private final Function<ValidInput, RunTrace> tracer;
    private final Map<String, Integer> timesNamed = new HashMap<>();
    private boolean slowReference;

    /**
     * The essential candidates each reach a new outcome of the reference's comparisons. The useful ones take its other
     * paths.
     */
    record Findings(List<Candidate> essential, List<Candidate> useful) {}

    private record NamedInput(GuidedInput found, InputRequest request) {}

    private record GuidedCandidate(Candidate candidate, boolean essential) {}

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
        // What the starting inputs reach is common, so a small set's room goes first to what only the search found.
        var requests = found.stream()
                .sorted(Comparator.comparing((GuidedInput each) -> !each.essential())
                        .thenComparing(each -> known.containsKey(fingerprint(each))))
                .limit(most)
                .map(each -> new NamedInput(each, requestFor(each, space)))
                .toList();
        var findings = new Findings(new ArrayList<>(), new ArrayList<>());
        for (var answered : factory.inParallel(
                requests, each -> answer(each, known).stream().toList())) {
            (answered.essential() ? findings.essential() : findings.useful()).add(answered.candidate());
        }
        return findings;
    }

    /** A starting input has its answer already. Empty if the oracle refuses the input. */
    private Optional<GuidedCandidate> answer(NamedInput named, Map<Long, Candidate> known) {
        var found = named.found();
        return Optional.ofNullable(known.get(fingerprint(found)))
                .or(() -> factory.toCandidate(named.request(), found.input()))
                .map(candidate -> new GuidedCandidate(candidate, found.essential()));
    }

    private static long fingerprint(GuidedInput found) {
        return ByteFingerprint.of(found.input().text().buffer());
    }

    private InputRequest requestFor(GuidedInput found, InputSpace space) {
        var edgeCase = EdgeCase.ofVariation(InputScale.SMALL, found.topic(), found.reason(), 4, 0.89);
        return InputRequest.of(space, edgeCase, timesNamed.merge(space.name() + "/" + found.topic(), 1, Integer::sum));
    }
}
