package dev.juez.formats.icpc;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Grader;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.formats.judge.JudgeProvider;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;

/** Finds the time limit of a package that states none, from the time of its slowest accepted submission. */
final class TimeLimitInference {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final ProblemFolder folder;
    private final ProblemYaml metadata;
    private final Progress progress;

    private record ProgramTime(String program, double millis) {}

    TimeLimitInference(ProblemFolder folder, ProblemYaml metadata, Progress progress) {
        this.folder = folder;
        this.metadata = metadata;
        this.progress = progress;
    }

    /** Infers the time limit, and warns the user of it. */
    Duration limit(TestSet set, JudgeProvider judges) {
        if (new DomjudgeFiles(folder.root()).isUsed()) {
            return byDefault(DomjudgeFiles.USUAL_TIME);
        }
        var slowest = metadata.version() == FormatVersion.OWN ? Optional.<ProgramTime>empty() : slowest(set, judges);
        if (slowest.isEmpty()) {
            return byDefault(set.limits().time());
        }
        var rules = TimeLimitRules.read(folder);
        long step = rules.resolution().orElse(Duration.ofSeconds(1)).toMillis();
        double millis = slowest.get().millis();
        var limit =
                Duration.ofMillis(step * Math.max(1, (long) Math.ceil(millis * rules.belowLimit() / (double) step)));
        progress.warn(Message.of(
                "formats",
                "limits.inferred",
                folder.id(),
                Message.seconds(limit.toMillis()),
                slowest.get().program(),
                Message.seconds(Math.round(millis)),
                BigDecimal.valueOf(rules.belowLimit()).stripTrailingZeros().toPlainString()));
        return limit;
    }

    private Duration byDefault(Duration limit) {
        progress.warn(Message.of("formats", "limits.no-time", folder.id(), Message.seconds(limit.toMillis())));
        return limit;
    }

    /** The slowest accepted submission, ignoring any that cannot be built here or does not pass. */
    private Optional<ProgramTime> slowest(TestSet set, JudgeProvider judges) {
        var labelledSubmissions = new LabelledSubmissions(folder, metadata);
        var bounding = LabelledSubmissions.findIn(folder).stream()
                .filter(labelledSubmissions::boundsTheTime)
                .toList();
        if (bounding.isEmpty()) {
            return Optional.empty();
        }

        var patient = set.withLimits(set.limits().withTime(PATIENCE));
        var jobs = bounding.stream()
                .filter(each -> labelledSubmissions
                        .whyNotRunnable(each.path(), judges.languages())
                        .isEmpty())
                .map(each -> Submission.of(each.path()).as("", each.label() + "/" + FolderListing.nameOf(each.path())))
                .map(labelledSubmissions::inItsLanguage)
                .map(submission -> new Grader.Job(submission, patient))
                .toList();
        try (var judge = judges.openFailFast(true, folder, progress)) {
            return new Grader(judge)
                    .grade(jobs, progress).submissions().stream()
                            .map(FullDiskCheck::throwIfDiskFull)
                            .filter(entry -> entry.verdict() == Verdict.AC || entry.verdict() == Verdict.PA)
                            .flatMap(entry -> measure(entry, judges.languages()).stream())
                            .max(Comparator.comparingDouble(ProgramTime::millis));
        }
    }

    private static Optional<ProgramTime> measure(Report.Entry entry, LanguageTable languages) {
        double factor = languages.timeFactor(requireNonNull(entry.language()));
        return entry.slowestCase()
                .map(each -> each.timeMs().orElse(0.0))
                .map(millis -> new ProgramTime(entry.file(), millis / factor));
    }
}
