package dev.juez.cluster.worker;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Limits;
import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.protocol.WorkerInfo;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import java.util.Optional;
import java.util.Set;

/**
 * Decides whether a judge error is this machine's fault or the job's, by testing the machine. The error's reason is not
 * enough: a crafted job could produce any reason, and would then stop every worker in turn.
 */
final class WorkerHealthCheck {
    /** The judge errors that are always the job's fault. Any other may come from a full disk or a broken compiler. */
    private static final Set<String> JOB_FAULTS = Set.of(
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
    private final WorkerInfo machine;

    WorkerHealthCheck(JudgeOptions options, WorkerInfo machine) {
        this.options = options;
        this.machine = machine;
    }

    /** The outcome's reason, if it is a judge error that this machine may have caused. */
    static Optional<Reason> possibleWorkerFault(RemoteSubmission.Outcome outcome) {
        return Optional.ofNullable(outcome.reason())
                .filter(reason -> outcome.verdict() == Verdict.JE && !JOB_FAULTS.contains(reason.code()));
    }

    /** Whether the disk has room for each job's output, and every language that worked at the start still does. */
    synchronized boolean passes() {
        try {
            return options.scratch().toFile().getUsableSpace() >= options.jobs() * Limits.DEFAULT.outputBytes()
                    && MachineProbe.workingLanguages(options, Progress.NONE)
                            .keySet()
                            .containsAll(machine.languages().keySet());
        } catch (BadInputException | IllegalStateException e) {
            // No judge can be opened, for lack of a folder or because the JVM is ending.
            return false;
        }
    }
}
