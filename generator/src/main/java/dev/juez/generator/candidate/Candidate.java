package dev.juez.generator.candidate;

import static java.util.Objects.requireNonNull;

import dev.juez.files.Content;
import dev.juez.generator.coverage.AnswerSummary;
import dev.juez.generator.data.Variable;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.io.InputBytes;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;

/**
 * A valid input with its answer, which may or may not be selected for the test set.
 *
 * @param spaces the indices of the input spaces that contain the input
 * @param limits a key for each coverage target that the input reaches
 * @param numbers the values of the input's top-level numeric variables
 */
public record Candidate(
        InputRequest request,
        InputBytes input,
        long fingerprint,
        Content output,
        AnswerSummary answer,
        BitSet spaces,
        Set<String> limits,
        Map<Variable, Long> numbers) {
    /** Whether this candidate was requested for the space, as opposed to merely lying in it. */
    public boolean wasMadeFor(InputSpace space) {
        return request.space().name().equals(space.name());
    }

    public InputScale scale() {
        return request.edgeCase().scale();
    }

    public long bytes() {
        return input.length() + answer.bytes();
    }

    public long number(Variable variable) {
        return requireNonNull(numbers.get(variable));
    }

    public boolean hasSameAnswerAs(Candidate other) {
        return answer.kind().equals(other.answer.kind());
    }

    /** The same input and answer, attributed to another edge case. */
    public Candidate relabelled(EdgeCase edgeCase, String suffix) {
        return new Candidate(
                request.relabelled(edgeCase, suffix), input, fingerprint, output, answer, spaces, limits, numbers);
    }
}
