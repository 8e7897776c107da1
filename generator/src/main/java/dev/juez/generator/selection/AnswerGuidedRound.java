package dev.juez.generator.selection;

import dev.juez.files.Message;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.data.Variable;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/**
 * The second round of candidates, guided by the first round's answers. It looks for more inputs with rare answers, for
 * thresholds where the answer changes, and for inputs whose last value decides the answer.
 */
public final class AnswerGuidedRound {
    private final CandidateFactory factory;
    private final int count;
    private final int spaces;

    public AnswerGuidedRound(CandidateFactory factory, int count, int spaces) {
        this.factory = factory;
        this.spaces = spaces;
        this.count = count;
    }

    /** More candidates for a space, given all those of the first round. */
    public List<Candidate> candidates(InputSpace space, List<Candidate> all, long setBytes) {
        var own = all.stream().filter(candidate -> candidate.wasMadeFor(space)).toList();
        boolean whole = space.condition().isEmpty();
        int affordable = (int) Math.min(
                count * 2.0 / (whole ? 3 : 9),
                space.affordableLargest(count / 2 + 1, setBytes) / (whole ? 2 : Math.max(2, spaces)));
        var rare = new RareAnswerSearch(factory, space, own);
        var found = new ArrayList<>(rare.candidates(InputScale.MAX, affordable * 2 / 3, affordable / 4));
        int cheap = count / (whole ? 5 : 15);
        List.of(InputScale.SMALL, InputScale.MEDIUM)
                .forEach(scale -> found.addAll(rare.candidates(scale, cheap, 3 * cheap)));
        var searches = new ArrayList<Supplier<List<Candidate>>>();
        if (whole && count >= 20) {
            searches.addAll(new ScalarVariations(factory, space).thresholdSearches(own, affordable > 40));
        }
        var columns = space.edgeCases().roles().freeColumns();
        if (affordable >= 4 && !columns.isEmpty()) {
            searches.add(() -> lastThatMatters(own, columns.get(columns.size() - 1), Math.min(8, affordable / 3)));
        }
        found.addAll(factory.inParallel(searches, Supplier::get));
        return found;
    }

    /**
     * Two maximum-size inputs that differ only in their last value and have different answers. A program that stops
     * reading early fails one of them.
     */
    private List<Candidate> lastThatMatters(List<Candidate> own, Variable column, int tries) {
        var edgeCase = EdgeCase.ofVariation(
                InputScale.MAX, "last-matters", Message.of("generator", "idea.last-matters", column.name()), 9, 0.89);
        var bases = own.stream()
                .filter(candidate -> candidate.scale() == InputScale.MAX)
                .sorted(Comparator.comparing(candidate -> -candidate.limits().size()))
                .limit(tries)
                .toList();
        for (var base : bases) {
            var limit = base.request().space().schedule().limit(column);
            for (var end : List.of(limit.high(), limit.low())) {
                var variant = factory.vary(base, values -> {
                    if (values.rows(column.level()) > 0) {
                        values.set(column, values.rows(column.level()) - 1, end.longValue());
                    }
                });
                if (variant.isPresent() && !variant.get().hasSameAnswerAs(base)) {
                    return List.of(
                            variant.get().relabelled(edgeCase, "last-changed"),
                            base.relabelled(edgeCase, "last-matters"));
                }
            }
        }
        return List.of();
    }
}
