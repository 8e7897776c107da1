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

/** A program that is ready to run: a reference, a generator, a validator, or a submission that is being stressed. */
public interface Program {
    /**
     * Runs it once, in one of its judge's slots. Any number of threads may call this at once.
     *
     * @param input what it reads on standard input
     * @param output receives what it printed, whether or not it failed
     * @throws BadInputException if a file cannot be read or written
     * @throws CancellationException if the judge is closed or the thread is interrupted
     */
    Outcome run(Path input, List<String> arguments, Path output, Limits limits);

    /**
     * Runs it as a submission would be, on a case that is in no file. The result has an empty name.
     *
     * @param answer is held in memory
     * @throws BadInputException if the machine fails
     */
    Report.CaseResult judge(Content input, Content answer, Comparison comparison, Limits limits);

    /** The command that starts it, which for a compiled language is the executable alone. */
    List<String> command();

    /**
     * How a run went.
     *
     * @param failure empty if it exited with 0 within the limits, or else why not
     * @param overLimit whether the failure is that it passed a limit of time, memory or output
     * @param exitCode empty if it was stopped, or ended by a signal
     * @param errorOutput the start and the end of its standard error
     */
    record Outcome(
            Optional<Message> failure, boolean overLimit, OptionalInt exitCode, Duration time, String errorOutput) {}
}
