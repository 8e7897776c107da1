package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.generator.candidate.CandidateFactory;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Wraps an oracle, and records whether it has refused every input so far. */
final class RefusalTrackingOracle implements CandidateFactory.Answerer {
    private final Oracle oracle;
    private volatile boolean answered;
    private volatile @Nullable Message refusal;

    RefusalTrackingOracle(Oracle oracle) {
        this.oracle = oracle;
    }

    @Override
    public Optional<Content> answer(Content input, String caseName) throws IOException {
        try {
            var answer = oracle.answer(input, caseName);
            answered = true;
            return Optional.of(answer);
        } catch (Oracle.Refused e) {
            refusal = e.reason();
            return Optional.empty();
        }
    }

    /**
     * The error to show when generation fails. The original blames a line of the spec, which would mislead if inputs
     * were built and the oracle refused them all.
     */
    BadInputException explain(BadInputException failure) {
        var reason = refusal;
        return answered || reason == null
                ? failure
                : new BadInputException(Message.of("generator", "generate.all-refused", reason));
    }
}
