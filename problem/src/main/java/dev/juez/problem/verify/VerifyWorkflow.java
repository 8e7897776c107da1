package dev.juez.problem.verify;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.formats.ProblemPackage;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.inference.ComparisonInference;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.NewCaseSettings;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.StatementText;
import dev.juez.problem.Account;
import dev.juez.problem.Validation;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.solution.ReferenceSolution;
import dev.juez.problem.store.GeneratedManifest;
import dev.juez.problem.validate.ValidateWorkflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
            var cases = filedCases();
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
            ReferenceSolution.namedProgram(folder, settings)
                    .ifPresent(path -> solutions.add(new PackageExtras.Solution("accepted", path)));
        }
        var examples = new ExampleSubmissions(folder, set, solutions, problemPrograms, findings);
        checkStatement(extras);
        // The validators and the reference are run only on cases in the ICPC layout or in a bare folder.
        boolean filed = !filedCases().isEmpty()
                || (CaseFiles.in(folder.root()).stream()
                                .anyMatch(files -> !files.answers().isEmpty())
                        && CaseFiles.beneath(folder.root()).size()
                                == set.cases().size());
        var checked = filed ? checkInputs(problemPrograms, set.groups()).valid() : List.<Validation.Valid>of();
        var valid = checked.stream().map(Validation.Valid::input).collect(Collectors.toSet());
        var answerCheck = new AnswerCheck(folder, settings, problemPrograms, findings);
        // A first pass may accept anything, and leave the verdict to a later one.
        if (!set.setup().exercise().multiPass()) {
            new CheckerRobustnessCheck(problemPrograms, findings).check(set);
        }
        new ListedOutputCheck(folder, problemPrograms, findings).check(set);
        new SampleDialogueCheck(folder, findings).check(set);
        if (!filed) {
            findings.add(Severity.UNCHECKED, "no-validator");
        }
        if (!NewCaseSettings.of(set).isInteractive()) {
            // The accepted submissions of an output-only problem are not programs.
            if (filed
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
        if (looksOutOfDate(set, settings, valid)) {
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

    private List<CaseFiles> filedCases() {
        return problem.reader() instanceof IcpcReader ? folder.cases() : List.of();
    }

    private void checkStatement(PackageExtras extras) {
        if (extras.statements().stream()
                .noneMatch(statement -> statement.file().toFile().length() > 0)) {
            boolean bare = filedCases().isEmpty();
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
        validation.account().ifPresent(account -> checkCoverage(account, groups));
        return validation;
    }

    private void checkCoverage(Account account, List<TestSet.Group> groups) {
        for (var part : account.parts()) {
            part.limits().stream()
                    .filter(limit -> !limit.reached())
                    .forEach(limit -> findings.add(
                            Severity.WARNING,
                            "limit-not-reached",
                            ConstantOutputCheck.subtaskOrAll(part.subtask()),
                            limit.shortfall()));
        }
        var uses = usesByInput(groups);
        account.duplicates().stream()
                .flatMap(same -> same.stream()
                        .collect(Collectors.groupingBy(
                                input -> uses.getOrDefault(input, List.of()), LinkedHashMap::new, Collectors.toList()))
                        .values()
                        .stream())
                .filter(same -> same.size() > 1)
                .forEach(same -> findings.add(Severity.WARNING, "duplicates", same));
    }

    /** A case's group, arguments and attached files. Equal inputs are duplicates only if these are equal too. */
    private record CaseContext(String group, List<String> arguments, Map<String, Path> files) {}

    private Map<String, List<CaseContext>> usesByInput(List<TestSet.Group> groups) {
        var uses = new HashMap<String, List<CaseContext>>();
        for (var group : groups) {
            for (var each : group.cases()) {
                if (each.input().startsWith(folder.root())) {
                    uses.computeIfAbsent(folder.relative(each.input()), unseen -> new ArrayList<>())
                            .add(new CaseContext(group.name(), each.arguments(), each.files()));
                }
            }
        }
        return uses;
    }

    /** Looks for cheap signs that the set is out of date. Only generating it again would tell for sure. */
    private boolean looksOutOfDate(TestSet set, TestSetSettings settings, Set<Path> valid) {
        var manifest = GeneratedManifest.read(folder.manifest());
        if (manifest.seed().isEmpty()) {
            return false;
        }
        var declared = settings.subtasks().stream()
                .map(subtask -> subtask.group() + " " + subtask.points())
                .toList();
        var written = set.groups().stream()
                .filter(group -> group.name().startsWith("secret/"))
                .map(group -> group.name() + " " + group.maxScore())
                .toList();
        var comparison = ComparisonInference.from(set)
                .withInferredSettings(IcpcReader.comparisonSetting(folder).comparison());
        return manifest.seed().getAsLong() != manifest.seedInForce(folder, settings.seed())
                || !declared.equals(written)
                || (NewCaseSettings.of(set).checker().isEmpty()
                        && set.cases().stream()
                                .map(each -> strictPartOf(each.comparison()))
                                .noneMatch(strictPartOf(comparison)::equals))
                || manifest.entries().keySet().stream()
                        .map(folder.root()::resolve)
                        .anyMatch(file -> file.toString().endsWith(".in") && !valid.contains(file));
    }

    private static Comparison strictPartOf(Comparison comparison) {
        var rule = Comparison.ruleOf(comparison);
        return rule instanceof Comparison.Lenient lenient ? lenient.strict() : rule;
    }
}
