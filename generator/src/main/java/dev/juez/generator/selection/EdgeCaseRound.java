package dev.juez.generator.selection;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputRequest;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.random.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The first round of candidates: for each quota, it builds the catalogue's edge cases in proportion to their weights.
 */
public final class EdgeCaseRound {
    private static final int CANDIDATES_PER_CASE = 6;
    private static final int TRIAL_REQUESTS = 4;

    private final CandidateFactory factory;
    private final Progress progress;

    /** The next variation of an edge case, whose weight falls with each one that is requested. */
    private record WeightedVariation(EdgeCase edgeCase, int variation, double weight) {}

    public EdgeCaseRound(CandidateFactory factory, Progress progress) {
        this.factory = factory;
        this.progress = progress;
    }

    /**
     * Builds the candidates. Throws a {@link BadInputException} at a line of the spec if some space yields no input.
     */
    public List<Candidate> candidates(List<CaseQuota> quotas, int count, long setBytes) {
        var requests =
                quotas.stream().map(quota -> requests(quota, count, setBytes)).toList();
        progress.begin(
                Message.of("generator", "stage.candidates"),
                requests.stream().mapToLong(List::size).sum());
        var candidates = new ArrayList<Candidate>();
        for (int i = 0; i < quotas.size(); i++) {
            var all = requests.get(i);
            var space = quotas.get(i).space();
            var scale = quotas.get(i).scale();
            // Try a few first, so that a condition that only small inputs can meet does not cost a failed search for
            // each.
            boolean hasCandidates = candidates.stream().anyMatch(candidate -> candidate.wasMadeFor(space));
            int trialCount =
                    scale.compareTo(InputScale.LARGE) < 0 ? 5 * TRIAL_REQUESTS : hasCandidates ? TRIAL_REQUESTS : 1;
            var trials = all.subList(0, Math.min(all.size(), trialCount));
            var found = factory.makeAll(trials);
            candidates.addAll(found);
            if (!found.isEmpty()) {
                candidates.addAll(factory.makeAll(all.subList(trials.size(), all.size())));
            } else if (scale == InputScale.MAX) {
                var source = obstacle(space, trials);
                if (!hasCandidates) {
                    throw source.error(Message.of("generator", "generate.not-found", source.text()));
                }
                progress.warn(source.error(Message.of("generator", "generate.only-small", source.text()))
                        .message());
            }
        }
        return candidates;
    }

    /**
     * Builds the extra cases that the author requested by a condition: a largest one, then the other scales in turn.
     */
    public List<Candidate> extras(InputSpace space, int count, Set<Long> taken) {
        var scales = List.of(InputScale.MAX, InputScale.SMALL, InputScale.MEDIUM, InputScale.LARGE, InputScale.TINY);
        var found = new ArrayList<Candidate>();
        var requests = new ArrayList<InputRequest>();
        for (int i = 0; i < 4 * count + 3 * scales.size() && found.size() < count; i++) {
            var request = InputRequest.of(space, EdgeCase.random(scales.get(i % scales.size())), i + 1);
            requests.add(request);
            factory.make(request)
                    .filter(candidate -> taken.add(candidate.fingerprint()))
                    .ifPresent(found::add);
        }
        if (found.isEmpty()) {
            var source = obstacle(space, requests);
            throw source.error(Message.of("generator", "generate.not-found", source.text()));
        }
        return found;
    }

    private SpecExcerpt obstacle(InputSpace space, List<InputRequest> requests) {
        var layout = space.schedule().layout();
        return requests.stream()
                .flatMap(request -> factory.obstacle(request).stream())
                .filter(source -> !source.text().isEmpty())
                // A condition narrows the declared ranges, so it is to blame when a value falls outside one.
                .filter(source -> space.condition().isEmpty()
                        || layout.fields().stream()
                                .noneMatch(field -> field.source().equals(source)))
                .findFirst()
                .or(() -> Stream.concat(space.condition().stream(), layout.constraints().stream())
                        .map(Constraint::source)
                        .findFirst())
                .orElse(layout.loops().get(layout.loops().size() - 1).source());
    }

    /** Each edge case of a quota once, with the most valuable first. */
    private PriorityQueue<WeightedVariation> firstVariations(CaseQuota quota) {
        var queue = new PriorityQueue<WeightedVariation>(Comparator.comparingDouble(WeightedVariation::weight)
                .reversed()
                .thenComparing(next -> next.edgeCase.name()));
        var names = new HashSet<String>();
        for (var edgeCase : quota.space().edgeCases().atScale(quota.scale())) {
            if (names.add(edgeCase.name().toLowerCase(Locale.ROOT))) {
                // Random jitter, so that edge cases of equal weight are not cut off in alphabetical order.
                double jitter = new SeededRandom(factory.seed(), edgeCase.name()).below(100) / 400.0;
                queue.add(new WeightedVariation(edgeCase, 1, edgeCase.weight() * (1 + jitter)));
            }
        }
        return queue;
    }

    private List<InputRequest> requests(CaseQuota quota, int count, long setBytes) {
        var space = quota.space();
        double wanted = Math.ceil(quota.share() * count * CANDIDATES_PER_CASE);
        if (quota.scale() == InputScale.MAX
                || (quota.scale() == InputScale.LARGE && space.largestValues() > 2_000_000)) {
            double part =
                    quota.share() * 100 / InputScale.MAX.share(space.edgeCases().roles());
            wanted = Math.min(wanted, part * space.affordableLargest(count / 2 + 1, setBytes));
        }
        var queue = firstVariations(quota);
        var requests = new ArrayList<InputRequest>();
        while (requests.size() < Math.max(wanted, quota.scale() == InputScale.MAX && count > 2 ? TRIAL_REQUESTS : 1)) {
            var next = queue.remove();
            requests.add(InputRequest.of(space, next.edgeCase, next.variation));
            queue.add(new WeightedVariation(
                    next.edgeCase,
                    next.variation + 1,
                    next.weight * (next.edgeCase.isRandom() ? 0.99 : Math.max(0.55, next.edgeCase.repeatFactor()))));
        }
        return requests;
    }
}
