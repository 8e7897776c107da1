package dev.juez.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.PackageFormats.ExportTarget;
import dev.juez.formats.export.ValidatorScripts;
import dev.juez.formats.judge.JudgeProvider;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Grades programs against problems in one judge, so that each is built once and run once on equal cases. */
public final class PackageScorer {
    /** Shared by all the tests. Its judge closes when the JVM ends. */
    public static final PackageScorer SHARED = new PackageScorer();

    public final JudgeProvider judges = FixedJudgeProvider.DEFAULT;
    private final LocalJudge judge = judges.open(true, EnumSet.allOf(Verdict.class));

    private PackageScorer() {}

    /** Each program's percentage, by its name. */
    public Map<String, String> scores(Path problem, List<Submission> programs) {
        var scores = new TreeMap<String, String>();
        try (var loaded = ProblemPackage.load(problem)) {
            var set = loaded.testSet(judges, Progress.NONE);
            for (var program : programs) {
                var entry = judge.judge(program, set, Progress.NONE);
                assertThat(entry.score())
                        .as("%s on %s: %s", program.name(), problem, entry)
                        .isNotNull();
                var percent = entry.score().movePointRight(2).divide(entry.maxScore(), 1, RoundingMode.HALF_UP);
                scores.put(program.name(), percent.stripTrailingZeros().toPlainString());
            }
        }
        return scores;
    }

    /**
     * A check that another problem has this one's limits, and gives the same score to a program that passes every case
     * or fails any one of them. Cases are matched by their input and answer.
     */
    public Consumer<Path> sameScoringAs(Path problem) {
        var original = ProblemPackage.load(problem).testSet(judges, Progress.NONE);
        var known = contents(original);
        return other -> {
            try (var loaded = ProblemPackage.load(other)) {
                var set = loaded.testSet(judges, Progress.NONE);
                var found = contents(set);
                assertThat(known.containsAll(found)).as("%s", other).isTrue();
                assertThat(set.limits().time())
                        .as("%s", other)
                        .isEqualTo(original.limits().time());
                assertThat(set.limits().memoryBytes())
                        .isEqualTo(original.limits().memoryBytes());
                for (int i = -1; i < known.size(); i++) {
                    var failed = i < 0 ? "" : known.get(i);
                    assertThat(scoreFailing(set, found, failed))
                            .as("case %d of %s", i, other)
                            .isEqualByComparingTo(scoreFailing(original, known, failed));
                }
            }
        };
    }

    private static BigDecimal scoreFailing(TestSet set, List<String> contents, String failed) {
        var results = contents.stream()
                .map(each -> Report.CaseResult.notRun("", each.equals(failed) ? Verdict.WA : Verdict.AC, null));
        return set.score(results.toList()).orElseThrow();
    }

    private static List<String> contents(TestSet set) {
        return set.cases().stream()
                .map(each -> TextFiles.read(each.input()) + "\0" + TextFiles.read(each.answer()))
                .toList();
    }

    /** Exports a problem into a new folder, under its own name. */
    public Path export(Path problem, ExportTarget format, PackageFixture into) {
        try (var loaded = ProblemPackage.load(problem)) {
            var zip = into.root.resolve(format.name()).resolve(loaded.folder().id() + ".zip");
            loaded.export(format, zip, () -> ValidatorScripts.NONE, judges, into);
            return zip;
        }
    }

    /** Imports a zip beside itself. */
    public Path imported(Path zip) {
        try (var loaded = ProblemPackage.load(zip)) {
            var folder = zip.resolveSibling("imported").resolve(loaded.folder().id());
            loaded.importTo(folder, judges, Progress.NONE);
            return folder;
        }
    }

    /** The text of each file in a zip, as the JDK's own reader finds it. */
    public static Map<String, String> filesIn(Path zip) throws IOException {
        var files = new TreeMap<String, String>();
        try (var in = new java.util.zip.ZipInputStream(Files.newInputStream(zip))) {
            for (var entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), new String(in.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    /** A program's verdict on each case. */
    public List<Verdict> verdicts(Path problem, Submission program) {
        try (var loaded = ProblemPackage.load(problem)) {
            return judge.judge(program, loaded.testSet(judges, Progress.NONE), Progress.NONE).cases().stream()
                    .map(Report.CaseResult::verdict)
                    .toList();
        }
    }

    public Report.Entry grade(Path program, TestSet set) {
        return judge.judge(Submission.of(program), set, Progress.NONE);
    }
}
