package dev.juez.cli;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Classwork;
import dev.juez.cluster.RemoteJudge;
import dev.juez.files.Message;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez grade}. */
@Command(name = "grade")
final class GradeCommand implements Action {
    private static final int MOST_PATIENCE_SECONDS = 7 * 86_400;

    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.problem")
    Path problem = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "${bundle:label.submission}",
            descriptionKey = "option.submission")
    List<Path> submissions = new ArrayList<>();

    @Mixin
    ResultOptions results = new ResultOptions();

    @Mixin
    ClassOptions students = new ClassOptions();

    @Mixin
    OverrideOptions overrides = new OverrideOptions();

    @Mixin
    GradingOptions judging = new GradingOptions();

    @Mixin
    BrokerOptions broker = new BrokerOptions();

    @Option(names = "--give-up", paramLabel = "${bundle:label.seconds}", descriptionKey = "option.give-up")
    int giveUpSeconds = 600;

    @Option(names = "--fail-fast", descriptionKey = "option.fail-fast")
    boolean failFast;

    @Option(names = "--require-accepted", descriptionKey = "option.require-accepted")
    boolean requireAccepted;

    @Override
    public Exit run(Console console) {
        var changes = overrides.parse();
        results.requireFit();
        var options = judging.read(console).withFailFast(failFast);
        var problems = Problem.findIn(problem).stream()
                .map(each -> each.buildingWith(() -> options))
                .toList();
        results.rules.requireProblems(problems);
        var reading = students.read(options.languages(), changes);
        var remote = broker.read(console).map(where -> new RemoteJudge.Options(where, options, patience()));
        Report report;
        try (var work = new Classwork(problems, submissions, reading, console)) {
            report =
                    remote.isPresent() ? gradeRemotely(work, remote.get(), console) : gradeHere(work, options, console);
        }
        var verdicts = report.submissions().stream().map(Report.Entry::verdict).collect(Collectors.toSet());
        if (verdicts.contains(Verdict.JE)) {
            return Exit.JUDGE_FAILED;
        }
        return requireAccepted && !verdicts.equals(Set.of(Verdict.AC)) ? Exit.FINDING : Exit.DONE;
    }

    private Duration patience() {
        return Duration.ofSeconds(OverrideOptions.requireWithin("--give-up", giveUpSeconds, 1, MOST_PATIENCE_SECONDS));
    }

    private Report gradeHere(Classwork work, JudgeOptions options, Console console) {
        Report report;
        try (var judge = LocalJudge.open(work.hasOnlyProblemsOwn() ? options.trusting() : options)) {
            if (judge.isolation().equals("none")) {
                console.warn(Message.of("cli", "grade.no-sandbox"));
            }
            report = work.grade(judge);
        }
        results.draw(report, console);
        return report;
    }

    private Report gradeRemotely(Classwork work, RemoteJudge.Options options, Console console) {
        try (var judge = new RemoteJudge(options, console)) {
            console.note(Message.of("cli", "grade.remotely", options.broker()));
            var report = work.grade(judge);
            results.draw(report, console);
            judge.finish();
            return report;
        }
    }
}
