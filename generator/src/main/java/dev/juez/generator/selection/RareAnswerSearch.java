package dev.juez.generator.selection;

import dev.juez.files.Message;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputRequest;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.random.SeededRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * When most inputs have the same answer, such as NO, finds more inputs with other answers. It then makes near misses:
 * inputs one small edit away from a rare answer, which catch programs with an incomplete check.
 */
final class RareAnswerSearch {
    private final CandidateFactory factory;
    private final InputSpace space;
    private final List<Candidate> own;

    RareAnswerSearch(CandidateFactory factory, InputSpace space, List<Candidate> own) {
        this.factory = factory;
        this.space = space;
        this.own = own;
    }

    /** Candidates of one scale, from building at most {@code toMake} inputs and editing at most {@code toChange}. */
    List<Candidate> candidates(InputScale scale, int toMake, int toChange) {
        var alike = own.stream().filter(candidate -> candidate.scale() == scale).toList();
        var tally = alike.stream()
                .collect(Collectors.groupingBy(
                        candidate -> candidate.answer().kind(), TreeMap::new, Collectors.counting()));
        var usual = tally.entrySet().stream().max(Map.Entry.comparingByValue());
        double share =
                usual.map(entry -> (double) entry.getValue() / alike.size()).orElse(0.0);
        if (share < 0.3) {
            return List.of();
        }
        Predicate<Candidate> rare =
                candidate -> !candidate.answer().kind().equals(usual.get().getKey());
        var found = new ArrayList<>(factory.makeAll(retryRequests(scale, rare, share > 0.5 ? toMake : 0)));
        var bases = Stream.concat(alike.stream(), found.stream()).filter(rare).toList();
        found.removeIf(rare.negate());
        found.addAll(nearMisses(bases, rare, toChange));
        return found;
    }

    /**
     * Requests that reuse, at this scale, the preferences that gave a rare answer. Those of the nearest scale come
     * first.
     */
    private List<InputRequest> retryRequests(InputScale scale, Predicate<Candidate> rare, int count) {
        var topics = new HashSet<String>();
        var bases = own.stream()
                .filter(rare.and(candidate -> candidate.scale() != InputScale.TINY))
                .sorted(Comparator.comparingInt(
                        candidate -> Math.abs(candidate.scale().compareTo(scale))))
                .filter(candidate -> topics.add(candidate.request().edgeCase().topic())
                        || candidate.request().edgeCase().isRandom())
                .limit(Math.max(1, count * 2 / 3))
                .toList();
        var requests = new ArrayList<InputRequest>();
        for (int i = 0; i < count && !bases.isEmpty(); i++) {
            var base = bases.get(i % bases.size()).request();
            var reason =
                    Message.of("generator", "idea.rare-answer", base.edgeCase().reason());
            var edgeCase = new EdgeCase(
                    scale,
                    "rare-answer-" + base.edgeCase().topic(),
                    reason,
                    3,
                    0.7,
                    base.edgeCase().adjustment());
            requests.add(new InputRequest(
                    space, edgeCase, InputRequest.of(space, edgeCase, i + 1).name(), random -> {
                        var preferences = base.preferences().apply(new SeededRandom(factory.seed(), base.name()));
                        return base.edgeCase().scale() == scale
                                ? preferences
                                : space.edgeCases().resized(preferences, scale, random);
                    }));
        }
        return requests;
    }

    private List<Candidate> nearMisses(List<Candidate> bases, Predicate<Candidate> rare, int count) {
        var columns = space.edgeCases().roles().freeColumns();
        var numbers = IntStream.range(0, bases.isEmpty() || columns.isEmpty() ? 0 : count)
                .boxed()
                .toList();
        return factory.inParallel(numbers, number -> {
            var base = bases.get(number % bases.size());
            var random = new SeededRandom(factory.seed(), base.request().name() + " miss " + number / bases.size());
            var edit = random.pick(List.of(ColumnEdit.values()));
            var column = random.pick(columns);
            var reason = Message.of(
                    "generator", "idea.near-miss", Message.of("generator", "edit." + edit.label(), column.name()));
            var edgeCase = EdgeCase.ofVariation(base.scale(), "near-miss-" + edit.label(), reason, 6, 0.8);
            return factory
                    .vary(
                            base,
                            values ->
                                    edit.apply(values, column, space.schedule().limit(column), random))
                    .filter(rare.negate())
                    .map(miss -> miss.relabelled(edgeCase, edit.label() + "-" + (1 + number / bases.size())))
                    .stream()
                    .toList();
        });
    }
}
