package dev.juez.problem.verify;

import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.inference.DefaultComparison;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.NewCaseJudging;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.problem.Account;
import dev.juez.problem.Validation;
import dev.juez.problem.Verification;
import dev.juez.problem.Verification.Severity;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.Ledger;
import dev.juez.problem.validate.Validating;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One run of {@code verify} on one problem. It goes on past an error, so that all are named. */
public final class Verifying {
    private final ProblemFolder folder;
    private final PackageReader format;
    private final JudgeProvider judges;
    private final boolean sanitizes;
    private final Findings findings;

    public Verifying(
            ProblemFolder folder, PackageReader format, JudgeProvider judges, boolean sanitizes, Progress progress) {
        this.folder = folder;
        this.format = format;
        this.judges = judges;
        this.sanitizes = sanitizes;
        this.findings = new Findings(progress);
    }

    public Verification run() {
        try (var workbench = new ProblemPrograms(folder, format, judges, sanitizes, findings)) {
            var cases = filedCases();
            if (cases.stream().anyMatch(files -> files.answers().isEmpty())
                    && !ProblemYaml.read(folder).interactive()) {
                checkInputs(workbench, List.of());
                findings.add(Severity.UNCHECKED, "unanswered");
                return new Verification(
                        folder.id(), cases.size(), List.of(), List.of(), Optional.empty(), findings.all());
            }
            return verify(format.read(folder, judges, findings), workbench);
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    private Verification verify(TestSet set, ProblemPrograms workbench) throws IOException {
        var recipe = TestSetSettings.read(folder);
        var extras = format.extras(folder);
        var examples = new Examples(folder, set, extras.solutions(), workbench, findings);
        checkStatement(extras);
        // Another judge's package keeps its cases where the validators and the reference are not asked about them.
        boolean filed = !filedCases().isEmpty()
                || (CaseFiles.in(folder.root()).stream()
                                .anyMatch(files -> !files.answers().isEmpty())
                        && CaseFiles.beneath(folder.root()).size()
                                == set.cases().size());
        var checked = filed ? checkInputs(workbench, set.groups()).valid() : List.<Validation.Valid>of();
        var valid = checked.stream().map(Validation.Valid::input).collect(Collectors.toSet());
        var answers = new Answers(folder, recipe, workbench, findings);
        new CheckerTrials(workbench, findings).check(set);
        if (!filed) {
            findings.add(Severity.UNCHECKED, "no-validator");
        }
        if (!NewCaseJudging.of(set).isInteractive()) {
            if (filed) {
                answers.check(set.cases().stream()
                        .filter(each -> valid.contains(each.input())
                                && each.arguments().isEmpty()
                                && each.files().isEmpty())
                        .toList());
            }
            new ConstantOutputs(set, recipe, checked, answers, workbench, findings).check();
        }
        if (recipe.spec().isEmpty()) {
            findings.add(Severity.UNCHECKED, "no-limits");
        }
        if (looksOutOfDate(set, recipe, valid)) {
            findings.add(Severity.HINT, "out-of-date", folder.root());
        }
        var outcome = examples.run(judges);
        return new Verification(
                folder.id(),
                set.cases().size(),
                set.groups().stream().map(TestSet.Group::name).toList(),
                outcome.programs(),
                Optional.of(outcome.timeLimit()),
                findings.all());
    }

    private List<CaseFiles> filedCases() {
        return format instanceof IcpcReader ? folder.cases() : List.of();
    }

    private void checkStatement(PackageExtras extras) {
        if (extras.statements().stream()
                .noneMatch(statement -> statement.file().toFile().length() > 0)) {
            boolean bare = filedCases().isEmpty();
            findings.add(bare ? Severity.UNCHECKED : Severity.ERROR, "no-statement");
        }
    }

    private Validation checkInputs(ProblemPrograms workbench, List<TestSet.Group> groups) {
        var validation = new Validating(folder, workbench, findings).testSet();
        validation.faults().forEach(fault -> findings.addWorded(Severity.ERROR, "invalid-case", fault));
        if (!validation.checked()) {
            findings.add(Severity.UNCHECKED, "no-validator");
        }
        validation.account().ifPresent(account -> checkAccount(account, groups));
        return validation;
    }

    private void checkAccount(Account account, List<TestSet.Group> groups) {
        for (var part : account.parts()) {
            part.limits().stream()
                    .filter(limit -> !limit.reached())
                    .forEach(limit -> findings.add(
                            Severity.WARNING,
                            "limit-not-reached",
                            ConstantOutputs.subtaskOrAll(part.subtask()),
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

    /** Where an input counts, and what a program gets with it. Equal inputs that differ in this are both needed. */
    private record Use(String group, List<String> arguments, Map<String, Path> files) {}

    private Map<String, List<Use>> usesByInput(List<TestSet.Group> groups) {
        var uses = new HashMap<String, List<Use>>();
        for (var group : groups) {
            for (var each : group.cases()) {
                if (each.input().startsWith(folder.root())) {
                    uses.computeIfAbsent(folder.relative(each.input()), unseen -> new ArrayList<>())
                            .add(new Use(group.name(), each.arguments(), each.files()));
                }
            }
        }
        return uses;
    }

    /** The signs that cost nothing to see. Only generating the set again would tell for sure. */
    private boolean looksOutOfDate(TestSet set, TestSetSettings recipe, Set<Path> valid) {
        var ledger = Ledger.read(folder.ledger());
        if (ledger.seed().isEmpty()) {
            return false;
        }
        var declared = recipe.subtasks().stream()
                .map(subtask -> subtask.group() + " " + subtask.points())
                .toList();
        var written = set.groups().stream()
                .filter(group -> group.name().startsWith("secret/"))
                .map(group -> group.name() + " " + group.maxScore())
                .toList();
        var comparison = recipe.compare()
                .map(ComparisonSetting::comparison)
                .orElseGet(() -> DefaultComparison.forCases(set.cases()));
        return ledger.seed().getAsLong() != ledger.seedInForce(folder, recipe.seed())
                || !declared.equals(written)
                || (NewCaseJudging.of(set).checker().isEmpty()
                        && set.cases().stream().map(TestSet.Case::comparison).noneMatch(comparison::equals))
                || ledger.entries().keySet().stream()
                        .map(folder.root()::resolve)
                        .anyMatch(file -> file.toString().endsWith(".in") && !valid.contains(file));
    }
}
