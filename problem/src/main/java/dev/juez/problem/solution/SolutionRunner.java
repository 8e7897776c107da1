package dev.juez.problem.solution;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.reference.Solver;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;

/** Answers inputs, with a built-in solver or with one of the problem's programs. Thread-safe. */
interface SolutionRunner {

    /** The output of one run, and its failure if it failed. Exceeding a limit does not count as {@code crashed}. */
    record Attempt(TemporaryContents.Stored output, Optional<Message> failure, boolean crashed) {}

    Attempt solve(Content input) throws IOException;

    /** A trusted solver, run in this process. A small input and its answer touch no file. */
    record BuiltIn(Solver solver, TemporaryContents scratch) implements SolutionRunner {
        @Override
        public Attempt solve(Content input) throws IOException {
            var stored = scratch.store(input);
            var failed = new AtomicBoolean();
            try (var in = stored.open()) {
                var output = scratch.store(out -> {
                    try {
                        solver.solve(in, out);
                    } catch (IOException | RuntimeException e) {
                        failed.set(true);
                    }
                });
                return new Attempt(
                        output,
                        failed.get() ? Optional.of(Message.of("problem", "reference.other-format")) : Optional.empty(),
                        failed.get());
            } finally {
                stored.discard();
            }
        }
    }

    /** One of the problem's programs. */
    record Compiled(ProblemPrograms.BuiltProgram program) implements SolutionRunner {
        @Override
        public Attempt solve(Content input) throws IOException {
            var finishedRun = program.run(input, List.of());
            var failure = finishedRun.outcome().failure();
            return new Attempt(
                    finishedRun.output(),
                    failure,
                    failure.isPresent() && !finishedRun.outcome().overLimit());
        }
    }
}
