package dev.juez.checker.local;

import dev.juez.checker.Reason;
import dev.juez.checker.function.FunctionCall;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.ScratchFolder;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A run that is over, with its files still in place.
 *
 * @param output what the program printed, or its function's result
 */
record FinishedRun(
        RunResult result,
        Optional<RunFailure> failure,
        Path output,
        ScratchFolder scratch,
        Optional<FunctionCall.Finished> call) {
    /** A reason of this run, with the call that it is about if there is one. */
    Reason explain(Reason reason) {
        return call.map(finished -> finished.explain(reason)).orElse(reason);
    }
}
