package dev.juez.web.job;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.classroom.Classwork;
import dev.juez.classroom.FileMap;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Lookalikes;
import dev.juez.classroom.Roster;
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
import java.util.concurrent.CancellationException;

/** Grades all that was uploaded for an assignment, as {@code juez grade} does, and saves the report. */
record GradingTask(Assignment assignment, JudgeOptions options, boolean findsSimilar, Locale locale) {
    /** Returns what to tell the teacher. */
    List<Message> run(Progress progress) {
        try (var contest = assignment.loadProblems().buildingWith(() -> options)) {
            contest.problems().forEach(entry -> GeneratedCasesCheck.require(entry.problem()));
            var graded = grade(contest, progress);
            var report = findsSimilar ? withSimilarity(graded) : graded;
            if (Thread.interrupted()) {
                throw new CancellationException();
            }
            contest.problems().forEach(entry -> entry.problem().recordWordings(report, locale));
            assignment.grades().save(report, locale);
            return List.of(Message.of("web", "job.graded", report.submissions().size()));
        }
    }

    private Report grade(Contest contest, Progress progress) {
        var downloads = assignment.uploads(UploadKind.DOWNLOADS);
        try (var work = new Classwork(contest, downloads, classOptions(), progress);
                var judge = LocalJudge.open(options)) {
            if (judge.isolation().equals("none")) {
                progress.warn(Message.of("web", "job.no-sandbox"));
            }
            return work.grade(judge);
        }
    }

    private Classwork.Options classOptions() {
        var rosters = assignment.uploads(UploadKind.ROSTERS);
        return new Classwork.Options(
                options.languages(),
                Overrides.NONE,
                rosters.isEmpty() ? Optional.empty() : Optional.of(Roster.read(rosters)),
                Optional.empty(),
                Files.exists(assignment.mapFile())
                        ? FileMap.read(assignment.mapFile()).lines()
                        : List.of(),
                false);
    }

    private static Report withSimilarity(Report report) {
        var course = Gradebook.of(report).course();
        return report.with(course.with(Lookalikes.discounting(List.of()).in(report)), report.submissions());
    }
}
