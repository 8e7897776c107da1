package dev.juez.generator.selection;

import dev.juez.files.Message;
import dev.juez.generator.candidate.Candidate;
import dev.juez.generator.candidate.CandidateFactory;
import dev.juez.generator.candidate.InputRequest;
import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.edgecase.SymbolEdgeCases;
import dev.juez.generator.enumerate.TinyInputEnumerator;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.random.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Candidates for one input space that are cheap enough to have many of, since many bugs need just one coincidence. */
public record SmallInputRound(CandidateFactory factory, InputSpace space) {
    private static final List<InputScale> SCALES =
            List.of(InputScale.SMALL, InputScale.TINY, InputScale.SMALL, InputScale.MEDIUM, InputScale.SMALL);
    private static final int MOST_LISTED = 20_000;
    private static final int MOST_FILL_BYTES = 300_000;

    /** Every input of the space, if it has no more than {@code most}. */
    public Optional<List<Candidate>> everyInput(int most) {
        var layout = space.schedule().layout();
        if (!layout.allowsEdits()) {
            return Optional.empty();
        }
        var enumerator = new TinyInputEnumerator(layout, space.schedule()::limit);
        var inputs = Stream.generate(enumerator::next)
                .limit(MOST_LISTED)
                .takeWhile(Optional::isPresent)
                .flatMap(values -> values.filter(space::contains).stream())
                .<InputBytes>mapMulti((values, texts) -> {
                    texts.accept(InputBytes.of(layout, values));
                    if (layout.isFinalNewlineOptional()) {
                        values.omitFinalNewline(true);
                        texts.accept(InputBytes.of(layout, values));
                    }
                })
                .distinct()
                .limit(most + 1L)
                .toList();
        if (inputs.size() > most || !enumerator.isComplete()) {
            return Optional.empty();
        }
        var edgeCase = EdgeCase.ofVariation(
                InputScale.TINY, "every-input", Message.of("generator", "idea.every-input"), 3, 0.89);
        var candidates = factory.inParallel(
                IntStream.range(0, inputs.size()).boxed().toList(),
                at -> ValidInput.validate(space, inputs.get(at))
                        .flatMap(valid -> factory.toCandidate(InputRequest.of(space, edgeCase, at + 1), valid))
                        .stream()
                        .toList());
        return candidates.isEmpty() ? Optional.empty() : Optional.of(candidates);
    }

    /** Candidates for at most {@code most} of the {@link SymbolEdgeCases}. */
    public List<Candidate> symbolCases(int most) {
        var all = SymbolEdgeCases.of(space.edgeCases().roles()).stream()
                .filter(each -> each.scale() != InputScale.MAX || space.largestBytes() <= MOST_FILL_BYTES)
                .toList();
        return factory.makeAll(new SeededRandom(factory.seed(), "symbols " + space.name())
                .shuffled(all).stream()
                        .limit(most)
                        .map(edgeCase -> InputRequest.of(space, edgeCase, 1))
                        .toList());
    }

    /**
     * {@code count} more small inputs, half random and half edge cases, and then variations of those that have rare
     * answers.
     */
    public List<Candidate> furtherInputs(int count) {
        var random = new SeededRandom(factory.seed(), "small " + space.name());
        var requests = new ArrayList<InputRequest>();
        for (int i = 0; i < count; i++) {
            var scale = SCALES.get(i % SCALES.size());
            var edgeCase = random.chance(50)
                    ? EdgeCase.random(scale)
                    : random.pick(space.edgeCases().atScale(scale));
            // The first round has used the lower numbers.
            requests.add(InputRequest.of(space, edgeCase, 1001 + i));
        }
        var found = new ArrayList<>(factory.makeAll(requests));
        var rare = new RareAnswerSearch(factory, space, List.copyOf(found));
        found.addAll(rare.candidates(InputScale.SMALL, count / 4, count / 4));
        return found;
    }
}
