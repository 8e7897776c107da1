package dev.juez.problem.verify;

import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.formats.ProblemPackage;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.NewCaseSettings;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.StatementText;
import dev.juez.problem.Validation;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.solution.ReferenceFinder;
import dev.juez.problem.validate.ValidateWorkflow;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One run of {@code verify} on one problem. It continues after an error, so that all are reported. */
public final class VerifyWorkflow {
    private final ProblemFolder folder;
    private final ProblemPackage problem;
    private final JudgeProvider judges;
    private final boolean sanitizes;
    private final FindingCollector findings;

    public VerifyWorkflow(ProblemPackage problem, JudgeProvider judges, boolean sanitizes, Progress progress) {
        this.folder = problem.folder();
        this.problem = problem;
        this.judges = judges;
        this.sanitizes = sanitizes;
        this.findings = new FindingCollector(progress);
    }

    public Verification run() {
        try (var problemPrograms = new ProblemPrograms(folder, problem.reader(), judges, sanitizes, findings)) {
            if (folder.hasUnitTests()) {
                return new UnitTestVerification(folder, judges, findings).run(problem.testSet(judges, findings));
            }
            var cases = icpcCases();
            if (cases.stream().anyMatch(files -> files.answers().isEmpty())
                    && !ProblemYaml.read(folder).hasDialogue()) {
                checkInputs(problemPrograms, List.of());
                findings.add(Severity.UNCHECKED, "unanswered");
                return new Verification(
                        folder.id(), cases.size(), List.of(), List.of(), Optional.empty(), findings.all());
            }
            return verify(problem.testSet(judges, findings), problemPrograms);
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    private Verification verify(TestSet set, ProblemPrograms problemPrograms) throws IOException {
        var settings = TestSetSettings.read(folder);
        var extras = problem.reader().extras(folder);
        var solutions = new ArrayList<>(extras.solutions());
        if (!set.setup().exercise().rules().isEmpty()) {
            // The reference must keep the rules too, wherever it is kept.
            ReferenceFinder.namedProgram(folder, settings)
                    .ifPresent(path -> solutions.add(new PackageExtras.Solution("accepted", path)));
        }
        var examples = new ExampleSubmissions(folder, set, solutions, problemPrograms, findings);
        checkStatement(extras);
        boolean hasCaseFiles = hasCaseFiles(set);
        var checked = hasCaseFiles ? checkInputs(problemPrograms, set.groups()).valid() : List.<Validation.Valid>of();
        var valid = checked.stream().map(Validation.Valid::input).collect(Collectors.toSet());
        var answerCheck = new AnswerCheck(folder, settings, problemPrograms, findings);
        checkJudging(set, problemPrograms);
        if (!hasCaseFiles) {
            findings.add(Severity.UNCHECKED, "no-validator");
        }
        if (!NewCaseSettings.of(set).isInteractive()) {
            // The accepted submissions of an output-only problem are not programs.
            if (hasCaseFiles
                    && (!set.setup().exercise().outputOnly()
                            || settings.reference().isPresent())) {
                answerCheck.check(set.cases().stream()
                        .filter(each -> valid.contains(each.input())
                                && each.arguments().isEmpty()
                                && each.files().isEmpty())
                        .toList());
            }
            new ConstantOutputCheck(set, settings, checked, answerCheck, problemPrograms, findings).check();
        }
        if (settings.spec().isEmpty()) {
            findings.add(Severity.UNCHECKED, "no-limits");
        }
        if (new OutOfDateCheck(folder, settings, set).looksOutOfDate(valid)) {
            findings.add(Severity.HINT, "out-of-date", folder.root());
        }
        var outcome = examples.run(judges);
        return new Verification(
                folder.id(),
                set.cases().size(),
                set.groups().stream().map(TestSet.Group::name).toList(),
                outcome.programs(),
                Optional.of(outcome.timeLimit())
                        .filter(limit -> !set.setup().exercise().outputOnly()),
                findings.all());
    }

    private void checkJudging(TestSet set, ProblemPrograms problemPrograms) throws IOException {
        // A first pass may accept anything, and leave the verdict to a later one.
        if (!set.setup().exercise().multiPass()) {
            new CheckerRobustnessCheck(problemPrograms, findings).check(set);
        }
        new ListedOutputCheck(folder, problemPrograms, findings).check(set);
        new SampleDialogueCheck(folder, findings).check(set);
    }

    /**
     * Whether the cases are in the ICPC layout or in a bare folder. The validators and the reference are run only on
     * those.
     */
    private boolean hasCaseFiles(TestSet set) {
        return !icpcCases().isEmpty()
                || (CaseFiles.in(folder.root()).stream()
                                .anyMatch(files -> !files.answers().isEmpty())
                        && CaseFiles.beneath(folder.root()).size()
                                == set.cases().size());
    }

    private List<CaseFiles> icpcCases() {
        return problem.reader() instanceof IcpcReader ? folder.cases() : List.of();
    }

    private void checkStatement(PackageExtras extras) {
        if (extras.statements().stream()
                .noneMatch(statement -> statement.file().toFile().length() > 0)) {
            boolean bare = icpcCases().isEmpty();
            findings.add(bare ? Severity.UNCHECKED : Severity.ERROR, "no-statement");
        }
        for (var statement : extras.statements()) {
            if (Files.exists(folder.spec()) && StatementText.FORMATS.contains(statement.format())) {
                try {
                    StatementText.read(folder, statement)
                            .mismatches()
                            .forEach(mismatch -> findings.addWorded(Severity.WARNING, "statement-limit", mismatch));
                } catch (BadInputException e) {
                    findings.addWorded(Severity.ERROR, "bad-statement", e.message());
                }
            }
        }
    }

    private Validation checkInputs(ProblemPrograms problemPrograms, List<TestSet.Group> groups) {
        var validation = new ValidateWorkflow(folder, problemPrograms, findings).testSet();
        validation.faults().forEach(fault -> findings.addWorded(Severity.ERROR, "invalid-case", fault));
        if (!validation.checked()) {
            findings.add(Severity.UNCHECKED, "no-validator");
        }
        validation.account().ifPresent(account -> new CoverageCheck(folder, findings).check(account, groups));
        return validation;
    }
}
