package dev.juez.cluster.worker;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Limits;
import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.wire.Machine;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import java.util.Optional;
import java.util.Set;

/**
 * Tells this machine's failures from a job's. The reason alone does not: a job could be made to give any, and would then
 * stop a whole lab.
 */
final class Checkup {
    /** The judge errors that say plainly whose they are. Any other may be a full disk or a broken tool. */
    private static final Set<String> THE_JOBS_OWN = Set.of(
            "bad-job",
            "bad-data",
            "job-size",
            "job-limits",
            "checker-build",
            "checker-crashed",
            "checker-hung",
            "checker-limit",
            "checker-score");

    private final JudgeOptions options;
    private final Machine machine;

    Checkup(JudgeOptions options, Machine machine) {
        this.options = options;
        this.machine = machine;
    }

    /** Its reason, if that may be this machine's doing. */
    static Optional<Reason> doubt(RemoteSubmission.Outcome outcome) {
        return Optional.ofNullable(outcome.reason())
                .filter(reason -> outcome.verdict() == Verdict.JE && !THE_JOBS_OWN.contains(reason.code()));
    }

    /** Whether it has room for a usual output of each job, and still grades every language that it began with. */
    synchronized boolean passes() {
        try {
            return options.scratch().toFile().getUsableSpace() >= options.jobs() * Limits.DEFAULT.outputBytes()
                    && Survey.languages(options, Progress.NONE)
                            .keySet()
                            .containsAll(machine.languages().keySet());
        } catch (BadInputException | IllegalStateException e) {
            // No judge can be opened, for lack of a folder or because the JVM is ending.
            return false;
        }
    }
}
