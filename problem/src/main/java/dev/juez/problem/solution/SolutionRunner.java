package dev.juez.problem.solution;

import dev.juez.checker.Program;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.reference.Solver;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicBoolean;

/** Answers inputs, with a built-in solver or with one of the problem's programs. Thread-safe. */
interface SolutionRunner {

    /** The output of one run, its failure if it failed, and its time if it was a program's. */
    record Attempt(TemporaryContents.Stored output, Optional<Failure> failure, Duration time) {}

    /** Why a run gave no answer. */
    record Failure(Kind kind, Message cause) {}

    /** The kinds of failure, which have different remedies. */
    enum Kind {
        CRASHED,
        TOO_SLOW,
        OUT_OF_MEMORY,
        /** Stopped from outside, as the system does when it runs out of memory or a process has used up its time. */
        KILLED,
        OVER_ANOTHER_LIMIT
    }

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
                        failed.get()
                                ? Optional.of(
                                        new Failure(Kind.CRASHED, Message.of("problem", "reference.other-format")))
                                : Optional.empty(),
                        Duration.ZERO);
            } finally {
                stored.discard();
            }
        }
    }

    /** One of the problem's programs. */
    record Compiled(ProblemPrograms.BuiltProgram program) implements SolutionRunner {
        private static final int SIGKILL = 9;

        @Override
        public Attempt solve(Content input) throws IOException {
            var finishedRun = program.run(input, List.of());
            var outcome = finishedRun.outcome();
            return new Attempt(
                    finishedRun.output(),
                    outcome.failure().map(cause -> new Failure(kindOf(outcome), cause)),
                    outcome.time());
        }

        private static Kind kindOf(Program.Outcome outcome) {
            if (outcome.signal().equals(OptionalInt.of(SIGKILL))) {
                return Kind.KILLED;
            }
            return switch (outcome.verdict()) {
                case TLE -> Kind.TOO_SLOW;
                case MLE -> Kind.OUT_OF_MEMORY;
                default -> outcome.overLimit() ? Kind.OVER_ANOTHER_LIMIT : Kind.CRASHED;
            };
        }
    }
}
