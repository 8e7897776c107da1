package dev.juez.web.job;

import dev.juez.checker.JudgeOptions;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import dev.juez.web.folder.Assignment;
import dev.juez.web.folder.UploadKind;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** Runs one job at a time, since a second would disturb the times of the first one's programs. */
public final class BackgroundJobs {
    private final JudgeOptions options;
    private Optional<BackgroundJob> last = Optional.empty();

    public BackgroundJobs(JudgeOptions options) {
        this.options = options;
    }

    /** The job that is running, or else the last one. */
    public synchronized Optional<BackgroundJob.Status> status() {
        return last.map(BackgroundJob::status);
    }

    public synchronized void cancel() {
        last.ifPresent(BackgroundJob::cancel);
    }

    /** Refuses a change to what a running job reads, as its result would then pass for up to date. */
    public synchronized void requireIdle(Assignment assignment) {
        if (running()
                .filter(status -> status.assignment().equals(assignment.name()))
                .isPresent()) {
            throw busy(assignment.name());
        }
    }

    private Optional<BackgroundJob.Status> running() {
        return status().filter(status -> status.state() == BackgroundJob.State.RUNNING);
    }

    private static BadInputException busy(String assignment) {
        return new BadInputException(Message.of("web", "job.busy", assignment));
    }

    private synchronized void start(Assignment assignment, Function<Progress, List<Message>> work) {
        running().ifPresent(status -> {
            throw busy(status.assignment());
        });
        var job = new BackgroundJob(assignment.name(), work);
        last = Optional.of(job);
        job.start();
    }

    /** As {@code juez generate}, on one of the assignment's problems. */
    public void generate(Assignment assignment, String problemId) {
        start(assignment, progress -> assignment.withProblem(problemId, problem -> generateCases(problem, progress)));
    }

    private List<Message> generateCases(Problem problem, Progress progress) {
        var generation = problem.buildingWith(() -> options).generate(OptionalLong.empty(), progress);
        if (!generation.faults().isEmpty()) {
            generation.faults().forEach(progress::warn);
            throw new BadInputException(Message.of("web", "job.not-generated"));
        }
        return List.of(Message.of("web", "job.generated", generation.problem(), generation.cases()));
    }

    /** As {@code juez grade}, on all that was uploaded. */
    public void grade(Assignment assignment, boolean findsSimilar, Locale locale) {
        if (assignment.uploads(UploadKind.DOWNLOADS).isEmpty()) {
            throw new BadInputException(Message.of("web", "job.no-download"));
        }
        start(assignment, new GradingTask(assignment, options, findsSimilar, locale)::run);
    }
}
