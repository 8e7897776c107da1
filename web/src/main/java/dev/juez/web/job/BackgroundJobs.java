package dev.juez.web.job;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.classroom.Classwork;
import dev.juez.classroom.FileMap;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Lookalikes;
import dev.juez.classroom.Roster;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.problem.Contest;
import dev.juez.problem.Overrides;
import dev.juez.web.folder.Assignment;
import dev.juez.web.folder.UploadKind;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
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
        start(
                assignment,
                progress -> assignment.withProblem(problemId, problem -> {
                    var generation = problem.buildingWith(() -> options).generate(OptionalLong.empty(), progress);
                    if (!generation.faults().isEmpty()) {
                        generation.faults().forEach(progress::warn);
                        throw new BadInputException(Message.of("web", "job.not-generated"));
                    }
                    return List.of(Message.of("web", "job.generated", generation.problem(), generation.cases()));
                }));
    }

    /** As {@code juez grade}, on all that was uploaded. */
    public void grade(Assignment assignment, boolean findsSimilar, Locale locale) {
        if (assignment.uploads(UploadKind.DOWNLOADS).isEmpty()) {
            throw new BadInputException(Message.of("web", "job.no-download"));
        }
        start(assignment, progress -> {
            try (var contest = assignment.loadProblems().buildingWith(() -> options)) {
                contest.problems().forEach(entry -> GeneratedCasesCheck.require(entry.problem()));
                var report = grade(contest, assignment, progress);
                if (findsSimilar) {
                    var course = Gradebook.of(report).course();
                    report = report.with(
                            course.with(Lookalikes.discounting(List.of()).in(report)), report.submissions());
                }
                if (Thread.interrupted()) {
                    throw new CancellationException();
                }
                for (var entry : contest.problems()) {
                    entry.problem().recordWordings(report, locale);
                }
                assignment.grades().save(report, locale);
                return List.of(
                        Message.of("web", "job.graded", report.submissions().size()));
            }
        });
    }

    private Report grade(Contest contest, Assignment assignment, Progress progress) {
        var rosters = assignment.uploads(UploadKind.ROSTERS);
        var classOptions = new Classwork.Options(
                options.languages(),
                Overrides.NONE,
                rosters.isEmpty() ? Optional.empty() : Optional.of(Roster.read(rosters)),
                Optional.empty(),
                Files.exists(assignment.mapFile())
                        ? FileMap.read(assignment.mapFile()).lines()
                        : List.of(),
                false);
        try (var work = new Classwork(contest, assignment.uploads(UploadKind.DOWNLOADS), classOptions, progress);
                var judge = LocalJudge.open(options)) {
            if (judge.isolation().equals("none")) {
                progress.warn(Message.of("web", "job.no-sandbox"));
            }
            return work.grade(judge);
        }
    }
}
