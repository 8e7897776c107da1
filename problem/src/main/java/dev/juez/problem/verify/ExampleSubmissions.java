package dev.juez.problem.verify;

import dev.juez.checker.Grader;
import dev.juez.checker.Judge;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.LabelledSubmissions;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.icpc.TimeLimitRules;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.program.ProblemPrograms;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The programs in {@code submissions/}, and what is expected of each. */
final class ExampleSubmissions {
    private final List<Submission> programs = new ArrayList<>();
    private final SubmissionExpectations expectations;
    private final TimeLimitRules timeLimitRules;
    private final boolean isJuezProblem;
    private final TestSet set;
    private final FindingCollector findings;

    /** The submissions' results, and what their times imply for the time limit. */
    record Outcome(List<Verification.Example> programs, Verification.TimeLimit timeLimit) {}

    /** Reads the submissions and their expectations, so that a mistake is reported before anything runs. */
    ExampleSubmissions(
            ProblemFolder folder,
            TestSet set,
            List<PackageExtras.Solution> solutions,
            ProblemPrograms problemPrograms,
            FindingCollector findings) {
        this.set = set;
        this.findings = findings;
        isJuezProblem = folder.isJuezProblem();
        timeLimitRules = TimeLimitRules.read(folder);
        addPrograms(folder, solutions, problemPrograms);
        var names = programs.stream().map(Submission::name).toList();
        expectations = new SubmissionExpectations(
                folder.root().resolve("submissions/submissions.yaml"), timeLimitRules.legacy(), set, names, findings);
        var labelledSubmissions = new LabelledSubmissions(folder, ProblemYaml.read(folder));
        programs.replaceAll(labelledSubmissions::inItsLanguage);
        removeUnrunnable(labelledSubmissions, problemPrograms.languages());
    }

    /** Adds those in {@code submissions/}, and the solutions that the package keeps elsewhere. */
    private void addPrograms(
            ProblemFolder folder, List<PackageExtras.Solution> solutions, ProblemPrograms problemPrograms) {
        var top = folder.root().resolve("submissions");
        Stream.concat(
                        FolderListing.foldersIn(top).stream()
                                .flatMap(label -> problemPrograms.programsIn(label).stream()),
                        problemPrograms.programsIn(top).stream().filter(Files::isRegularFile))
                .map(path -> Submission.of(path).as("", FolderListing.relative(top, path)))
                .forEach(programs::add);
        solutions.stream()
                .filter(solution -> programs.stream()
                        .noneMatch(
                                known -> PathNames.absolute(known.path()).equals(PathNames.absolute(solution.path()))))
                .filter(solution -> !folder.holdsSubmission(solution.path()))
                .forEach(solution -> programs.add(Submission.of(solution.path())
                        .as("", solution.label() + "/" + PathNames.nameOf(solution.path()))));
    }

    private void removeUnrunnable(LabelledSubmissions labelledSubmissions, LanguageTable languages) {
        if (set.setup().exercise().outputOnly()) {
            // In an output-only problem, a source file is the program that made the outputs, and not a submission.
            programs.removeIf(program -> languages.isSource(PathNames.nameOf(program.path())));
            return;
        }
        for (var program : List.copyOf(programs)) {
            labelledSubmissions.whyNotRunnable(program.path(), languages).ifPresent(reason -> {
                findings.add(Severity.UNCHECKED, "not-run", program.name(), reason);
                programs.remove(program);
            });
        }
    }

    Outcome run(JudgeProvider judges) {
        reportMissingExamples();
        var limit = set.limits().time();
        if (programs.isEmpty()) {
            return new Outcome(
                    List.of(), new Verification.TimeLimit(limit, Optional.empty(), Optional.empty(), Optional.empty()));
        }
        // These are the author's own programs, so they run where there is no sandbox too.
        try (var judge = judges.open(true, Set.of(Verdict.TLE))) {
            if (judge.isolation().equals("none")) {
                findings.add(Severity.WARNING, "no-sandbox");
            }
            var runs = grade(judge).stream().filter(this::hadItsTools).toList();
            var timed = set.setup().exercise().outputOnly() ? List.<ExampleRun>of() : runs;
            var timer = new SlowestCaseTimer(judge, judges.languages(), set, findings);
            return new Outcome(
                    new ExpectedVerdictCheck(set, runs, findings).check(),
                    TimeLimitMargins.measure(limit, timeLimitRules, timed, timer)
                            .check(findings));
        }
    }

    private List<ExampleRun> grade(Judge judge) {
        var jobs = programs.stream()
                .map(program -> new Grader.Job(program, ExampleRun.plan(set, expectations.rulesFor(program.name()))))
                .toList();
        var entries = new Grader(judge).grade(jobs, findings).submissions();
        return IntStream.range(0, programs.size())
                .mapToObj(i -> new ExampleRun(
                        programs.get(i), expectations.rulesFor(programs.get(i).name()), entries.get(i)))
                .toList();
    }

    /** Whether the program's compiler is installed. In another judge's package a missing one is not an error. */
    private boolean hadItsTools(ExampleRun run) {
        var lacking = Optional.ofNullable(run.entry().reason())
                .filter(why -> !isJuezProblem && why.code().equals("missing-tool"));
        lacking.ifPresent(why -> findings.add(Severity.UNCHECKED, "not-run", run.name(), why.message()));
        return lacking.isEmpty();
    }

    private void reportMissingExamples() {
        var folders = programs.stream()
                .map(program -> SubmissionExpectations.folderOf(program.name()))
                .toList();
        if (!folders.contains("accepted")) {
            findings.add(Severity.UNCHECKED, "no-accepted");
        }
        if (folders.stream().allMatch("accepted"::equals)) {
            findings.add(Severity.UNCHECKED, "no-wrong");
        }
        for (var program : programs) {
            if (expectations.rulesFor(program.name()).isEmpty()) {
                var fault = Message.of("problem", "verify.nothing-expected", program.name());
                findings.addWorded(
                        Severity.WARNING,
                        "nothing-expected",
                        SpellingSuggestions.withSuggestion(
                                fault, SubmissionExpectations.folderOf(program.name()), expectations.knownFolders()));
            }
        }
    }
}
