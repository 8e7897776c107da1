package dev.juez.problem.workflow;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.PackageFormats;
import dev.juez.formats.ProblemPackage;
import dev.juez.formats.folder.PackageZip;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.problem.ExportFormat;
import dev.juez.problem.Generation;
import dev.juez.problem.Hardening;
import dev.juez.problem.Overrides;
import dev.juez.problem.Problem;
import dev.juez.problem.SheetFormat;
import dev.juez.problem.Stress;
import dev.juez.problem.UndecidedWording;
import dev.juez.problem.Validation;
import dev.juez.problem.Verification;
import dev.juez.problem.generate.GenerateWorkflow;
import dev.juez.problem.handout.HandoutWorkflow;
import dev.juez.problem.harden.HardenWorkflow;
import dev.juez.problem.program.LocalJudgeProvider;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.SpecScripts;
import dev.juez.problem.sheet.Sheet;
import dev.juez.problem.sheet.SheetDocument;
import dev.juez.problem.store.TestSetTransaction;
import dev.juez.problem.stress.StressWorkflow;
import dev.juez.problem.validate.ValidateWorkflow;
import dev.juez.problem.verify.VerifyWorkflow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Implements {@link Problem}: starts each workflow, and hands it the problem's folder and a judge. */
final class ProblemWorkflows extends Problem {
    private final ProblemPackage problem;
    private final ProblemFolder folder;
    private final JudgeProvider judges;
    private final boolean sanitizes;

    ProblemWorkflows(ProblemPackage problem, JudgeProvider judges, boolean sanitizes) {
        this.problem = problem;
        this.folder = problem.folder();
        this.judges = judges;
        this.sanitizes = sanitizes;
    }

    @Override
    public Problem buildingWith(Supplier<JudgeOptions> options) {
        return new ProblemWorkflows(problem, new LocalJudgeProvider(options), sanitizes);
    }

    @Override
    public Problem withSanitizers(boolean wanted) {
        return new ProblemWorkflows(problem, judges, wanted);
    }

    @Override
    public String id() {
        return folder.id();
    }

    @Override
    public Map<String, String> title() {
        return problem.reader().title(folder);
    }

    @Override
    public boolean owns(Submission submission) {
        return folder.holdsSubmission(submission.path())
                && (Files.exists(folder.problemYaml()) || folder.hasUnitTests());
    }

    @Override
    public Path path() {
        return problem.given();
    }

    @Override
    public TestSet testSet(Overrides overrides, Progress progress) {
        return problem.testSet(
                judges, progress, overrides::applyTo, overrides.time().isPresent());
    }

    @Override
    public Optional<Message> recordWordings(Report report, Locale locale) {
        var wordings = problem.wordings();
        int waiting = wordings.addUndecided(entriesIn(report), locale);
        return Optional.of(Message.of("problem", "wordings.waiting", id(), waiting, wordings.file()))
                .filter(any -> waiting > 0);
    }

    @Override
    public List<UndecidedWording> undecidedWordings(Report report) {
        return problem.wordings().undecided(entriesIn(report)).stream()
                .map(uses ->
                        new UndecidedWording(uses.printed(), uses.programs().size(), uses.casesByAnswer()))
                .toList();
    }

    @Override
    public void decideWording(String printed, Optional<String> answer) {
        problem.wordings().decide(printed, answer);
    }

    private List<Report.Entry> entriesIn(Report report) {
        return report.submissions().stream()
                .filter(entry -> entry.problem().equals(id()))
                .toList();
    }

    @Override
    public Generation generate(OptionalLong seed, Progress progress) {
        requireEditable();
        return withPrograms(progress, programs -> new GenerateWorkflow(folder, seed, programs, progress).write());
    }

    @Override
    public Generation previewGenerate(OptionalLong seed, Progress progress) {
        return withPrograms(progress, programs -> new GenerateWorkflow(folder, seed, programs, progress).preview());
    }

    @Override
    public Validation validate(Progress progress) {
        return problem.withErrorsInZip(
                () -> withPrograms(progress, programs -> new ValidateWorkflow(folder, programs, progress).testSet()));
    }

    @Override
    public Validation validate(List<Path> inputs, Progress progress) {
        return withPrograms(progress, programs -> new ValidateWorkflow(folder, programs, progress).files(inputs));
    }

    @Override
    public Verification verify(Progress progress) {
        return new VerifyWorkflow(problem, judges, sanitizes, progress).run();
    }

    @Override
    public Stress stress(Stress.Request request, Predicate<Content> excluded, Progress progress) {
        if (request.keep()) {
            requireEditable();
        }
        return withPrograms(
                progress, programs -> new StressWorkflow(folder, programs, request, excluded, progress).run());
    }

    @Override
    public Hardening harden(Hardening.Request request, Progress progress) {
        requireEditable();
        if (request.dryRun()) {
            return harden(request, Optional.empty(), progress);
        }
        // Locked from the start, since the cases to add are chosen against the set as it is read.
        try (var transaction = TestSetTransaction.open(folder)) {
            return harden(request, Optional.of(transaction), progress);
        }
    }

    private Hardening harden(Hardening.Request request, Optional<TestSetTransaction> staging, Progress progress) {
        var set = testSet(progress);
        return withPrograms(
                progress, programs -> new HardenWorkflow(folder, set, programs, request, progress).run(staging));
    }

    @Override
    public void export(ExportFormat format, Path zip, Progress progress) {
        requireCases();
        var target = PackageFormats.ExportTarget.valueOf(format.name());
        problem.export(target, zip, () -> SpecScripts.translate(folder), judges, progress);
    }

    @Override
    public Content sheet(SheetFormat format, Locale locale, Progress progress) {
        return problem.withErrorsInZip(() -> SheetDocument.single(readSheet(locale, progress), format, progress));
    }

    Sheet readSheet(Locale locale, Progress progress) {
        return problem.withErrorsInZip(() -> Sheet.read(problem, judges, locale, progress));
    }

    @Override
    public void importTo(Path target, Progress progress) {
        requireCases();
        problem.importTo(target, judges, progress);
    }

    @Override
    public void writeHandout(Path zip, Locale locale, Progress progress) {
        new HandoutWorkflow(problem, judges, locale, progress).write(zip);
    }

    @Override
    public void close() {
        problem.close();
    }

    private <T> T withPrograms(Progress progress, Function<ProblemPrograms, T> workflow) {
        requireCases();
        try (var programs = new ProblemPrograms(folder, problem.reader(), judges, sanitizes, progress)) {
            return workflow.apply(programs);
        }
    }

    void requireCases() {
        if (folder.hasUnitTests()) {
            throw new BadInputException(Place.of(path()), Message.of("problem", "unit-tests.no-cases", path()));
        }
    }

    private void requireEditable() {
        requireCases();
        if (PackageZip.isZipFile(path())) {
            throw new BadInputException(Place.of(path()), Message.of("problem", "zip.read-only", path()));
        }
    }
}
