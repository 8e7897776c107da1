package dev.juez.cli.command;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.classroom.Classwork;
import dev.juez.cli.option.BrokerOptions;
import dev.juez.cli.option.JudgingOptions;
import dev.juez.cli.option.OptionChecks;
import dev.juez.cli.option.OverrideOptions;
import dev.juez.cli.option.ReportOptions;
import dev.juez.cli.option.StudentOptions;
import dev.juez.cli.terminal.Console;
import dev.juez.cluster.RemoteJudge;
import dev.juez.files.Message;
import dev.juez.problem.Contest;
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

/** {@code juez grade}: grades submissions, locally or through a broker. */
@Command(name = "grade")
public final class GradeCommand implements Subcommand {
    private static final int MAX_GIVE_UP_SECONDS = 7 * 86_400;

    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.problem")
    Path problem = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "${bundle:label.submission}",
            descriptionKey = "option.submission")
    List<Path> submissions = new ArrayList<>();

    @Mixin
    ReportOptions results = new ReportOptions();

    @Mixin
    StudentOptions students = new StudentOptions();

    @Mixin
    OverrideOptions overrides = new OverrideOptions();

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    BrokerOptions broker = new BrokerOptions();

    @Option(names = "--give-up", paramLabel = "${bundle:label.seconds}", descriptionKey = "option.give-up")
    int giveUpSeconds = 600;

    @Option(names = "--fail-fast", descriptionKey = "option.fail-fast")
    boolean failFast;

    @Option(names = "--require-accepted", descriptionKey = "option.require-accepted")
    boolean requireAccepted;

    @Override
    public ExitCode run(Console console) {
        var changes = overrides.parse();
        results.validate();
        var options = judging.read(console).withFailFast(failFast);
        var contest = Contest.load(problem).buildingWith(() -> options);
        var problems = contest.problems().stream().map(Contest.Entry::problem).toList();
        results.rules.requireProblems(problems);
        var classOptions = students.read(options.languages(), changes);
        var remote = broker.read(console).map(address -> new RemoteJudge.Options(address, options, giveUpAfter()));
        Report report;
        try (var work = new Classwork(contest, submissions, classOptions, console)) {
            report = remote.isPresent()
                    ? gradeRemotely(work, remote.get(), console)
                    : gradeLocally(work, options, console);
            for (var each : problems) {
                each.recordWordings(report, console.locale()).ifPresent(console::warn);
            }
        }
        var verdicts = report.submissions().stream().map(Report.Entry::verdict).collect(Collectors.toSet());
        if (verdicts.contains(Verdict.JE)) {
            return ExitCode.JUDGE_FAILED;
        }
        return requireAccepted && !verdicts.equals(Set.of(Verdict.AC)) ? ExitCode.FINDING : ExitCode.DONE;
    }

    private void show(Report report, Console console) {
        long passing = report.countPassingIfLenient();
        if (passing > 0) {
            console.warn(Message.of("cli", "grade.lenient-would-pass", passing));
        }
        results.writeAll(report, console);
    }

    private Duration giveUpAfter() {
        return Duration.ofSeconds(OptionChecks.requireInRange("--give-up", giveUpSeconds, 1, MAX_GIVE_UP_SECONDS));
    }

    private Report gradeLocally(Classwork work, JudgeOptions options, Console console) {
        Report report;
        try (var judge = LocalJudge.open(work.hasOnlyProblemsOwn() ? options.trusting() : options)) {
            if (judge.isolation().equals("none")) {
                console.warn(Message.of("cli", "grade.no-sandbox"));
            }
            report = work.grade(judge);
        }
        show(report, console);
        return report;
    }

    private Report gradeRemotely(Classwork work, RemoteJudge.Options options, Console console) {
        try (var judge = new RemoteJudge(options, console)) {
            console.note(Message.of("cli", "grade.remotely", options.broker()));
            var report = work.grade(judge);
            show(report, console);
            judge.finish();
            return report;
        }
    }
}
