package dev.juez.checker;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;

/** A compiled program: a reference solution, a generator, a validator, or a submission in a stress test. */
public interface Program {
    /**
     * Runs the program once, as one of its judge's jobs. Any number of threads may call this at once.
     *
     * @param input the program's standard input
     * @param output receives what the program printed, even if it failed
     * @throws BadInputException if a file cannot be read or written
     * @throws CancellationException if the judge is closed or the thread is interrupted
     */
    Outcome run(Path input, List<String> arguments, Path output, Limits limits);

    /**
     * Judges the program as a submission, on a case that is in no file. The result has an empty name.
     *
     * @param answer is held in memory
     * @throws BadInputException if the machine fails
     */
    Report.CaseResult judge(Content input, Content answer, Comparison comparison, Limits limits);

    /** The time that a run may take under these limits, with the allowances of the program's language. */
    Duration timeAllowed(Limits limits);

    /** The command that starts the program. For a compiled language, it is the executable alone. */
    List<String> command();

    /**
     * How a run went.
     *
     * @param failure empty if it exited with 0 within the limits, or else why not
     * @param verdict what the failure would earn a submission, or {@code AC} if there is none
     * @param signal the signal that ended it, unless it was stopped for passing a limit
     * @param exitCode empty if it was stopped, or ended by a signal
     * @param errorOutput the start and the end of its standard error
     */
    record Outcome(
            Optional<Message> failure,
            Verdict verdict,
            OptionalInt exitCode,
            OptionalInt signal,
            Duration time,
            String errorOutput) {
        /** Whether the failure is that it passed a limit of time, memory or output. */
        public boolean overLimit() {
            return failure.isPresent() && verdict != Verdict.RTE && verdict != Verdict.WA;
        }
    }
}
