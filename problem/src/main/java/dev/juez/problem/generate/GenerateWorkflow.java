package dev.juez.problem.generate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.GenerationFingerprint;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.problem.Account;
import dev.juez.problem.Generation;
import dev.juez.problem.program.InputValidators;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.solution.ReferenceSolution;
import dev.juez.problem.store.GeneratedFiles;
import dev.juez.problem.store.GeneratedManifest;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.store.TestSetDraft;
import dev.juez.problem.store.TestSetTransaction;
import dev.juez.problem.validate.CoverageCollector;
import dev.juez.problem.validate.InputChecker;
import dev.juez.problem.validate.ParallelInputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** One run of {@code generate} on one problem. */
public final class GenerateWorkflow {
    /** The manifest's {@code recipe} for a case that the generator chose by itself. */
    static final String AUTOMATIC = "automatic";

    /** The manifest's {@code recipe} for a case that the generator made to meet a condition. */
    static final String EXTRA = "extra";

    private final ProblemFolder folder;
    private final TestSetSettings settings;
    private final ProblemYaml metadata;
    private final OptionalLong givenSeed;
    private final ProblemPrograms problemPrograms;
    private final Progress progress;
    private final GenerationWarnings warnings;

    /** Reads the author's settings, so that a mistake in them is reported before any file changes. */
    public GenerateWorkflow(
            ProblemFolder folder, OptionalLong seed, ProblemPrograms problemPrograms, Progress progress) {
        this.folder = folder;
        this.settings = TestSetSettings.read(folder);
        this.metadata = ProblemYaml.read(folder);
        this.givenSeed = seed;
        this.problemPrograms = problemPrograms;
        this.progress = progress;
        warnings = new GenerationWarnings(folder, settings, problemPrograms, progress);
        if (metadata.type() != ProblemYaml.Type.SCORING && !settings.subtasks().isEmpty()) {
            throw new BadInputException(Place.of(folder.problemYaml()), Message.of("problem", "subtask.in-pass-fail"));
        }
    }

    public Generation write() {
        try (var transaction = TestSetTransaction.open(folder)) {
            var generatedFiles = new GeneratedFiles(folder);
            var draft = newDraft(generatedFiles);
            var generation = plan(generatedFiles, draft);
            if (generation.faults().isEmpty() && !generation.changes().isEmpty()) {
                progress.begin(Message.of("problem", "generate.stage.writing"), 1);
                transaction.commit(draft, generation.changes());
                progress.advance(1);
                warnings.hintAtEmptyText(generatedFiles.manifest(), draft);
            }
            if (generation.faults().isEmpty()) {
                warnings.explainInferredComparison();
                warnings.warnIfSeedKept(draft);
            }
            return generation;
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    public Generation preview() {
        folder.requireNoInterruptedUpdate();
        var generatedFiles = new GeneratedFiles(folder);
        var draft = newDraft(generatedFiles);
        var madeWith = generatedFiles.manifest().seed().orElse(draft.seed());
        if (madeWith != draft.seed()) {
            progress.warn(Message.of("problem", "seed.differs", folder.id(), madeWith, draft.seed()));
        }
        try {
            return plan(generatedFiles, draft);
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    private TestSetDraft newDraft(GeneratedFiles generatedFiles) {
        long seed = givenSeed.orElseGet(() -> generatedFiles.manifest().seedInForce(folder, settings.seed()));
        return new TestSetDraft(
                seed,
                seed == settings.seed() ? OptionalLong.empty() : OptionalLong.of(settings.seed()),
                GeneratedManifest.CURRENT_RULES);
    }

    private Generation plan(GeneratedFiles generatedFiles, TestSetDraft draft) throws IOException {
        long seed = draft.seed();
        var handwrittenFiles = HandwrittenCases.find(folder, generatedFiles);
        requireSomeSource(handwrittenFiles, generatedFiles.manifest());
        var reference = new ReferenceSolution(folder, settings, problemPrograms);
        draft.madeFrom(GenerationFingerprint.of(folder, reference.relativeName()));
        warnings.warnIfReferenceChanged(generatedFiles.manifest(), reference);
        var validators = new InputValidators(folder, problemPrograms, progress);
        var inputChecker = new InputChecker(folder, settings, validators, progress);
        if (!inputChecker.checksAnything()) {
            progress.warn(Message.of("problem", "set.unchecked", folder.id()));
        }
        var coverage = new CoverageCollector(folder, settings);
        var context = new GenerationContext(folder, problemPrograms, inputChecker, reference, coverage, progress);
        var programs = new GeneratorProgramCases(context, settings.programCases(), seed);
        var handwritten = new HandwrittenCases(context, generatedFiles);
        handwritten.readInto(draft, handwrittenFiles);
        if (!handwritten.faults().isEmpty()) {
            return refused(handwritten.faults());
        }

        // Generator programs run first and last, so that a broken one fails early and its two runs are far apart.
        var fromPrograms = programs.make(!settings.subtasks().isEmpty());
        var fromSpec = new SpecCases(context, validators);
        var cases = new ArrayList<SecretCase>();
        if (settings.spec().isPresent()) {
            cases.addAll(fromSpec.make(settings.spec().get(), settings.plan(seed)));
        }
        programs.requireRepeatable();
        reference.requireSomeOutput();
        cases.addAll(fromPrograms);
        checkReferenceOn(reference, cases);
        reference.timeLimitWarning().ifPresent(progress::warn);
        cases.addAll(handwritten.secret());
        return layOut(cases, handwrittenFiles, fromSpec.rejected(), coverage, generatedFiles, draft);
    }

    /** Gives the cases their places in the draft, and finds what that would change on disk. */
    private Generation layOut(
            List<SecretCase> cases,
            List<CaseFiles> handwrittenFiles,
            int rejected,
            CoverageCollector coverage,
            GeneratedFiles generatedFiles,
            TestSetDraft draft)
            throws IOException {

        progress.begin(Message.of("problem", "generate.stage.filing"), 3);
        var kept = new TestSetLayout(settings, draft, cases).write(metadata.type() == ProblemYaml.Type.SCORING);
        progress.advance(1);
        var pendingChanges = draft.differenceFrom(folder, generatedFiles);
        var obstacles = Stream.concat(pendingChanges.obstacles().stream(), undeclaredGroups(generatedFiles, draft))
                .map(file -> Message.of("problem", "set.obstacle", file))
                .toList();
        if (!obstacles.isEmpty()) {
            return refused(obstacles);
        }
        progress.advance(1);
        warnings.warnIfOverSize(draft, handwrittenFiles);
        warnings.warnOfDecimals(cases);
        completeCoverage(coverage, draft, cases);
        progress.advance(1);
        return new Generation(
                folder.id(),
                coverage.cases(),
                coverage.coverage(),
                rejected,
                pendingChanges.changes(),
                draft.differsByRulesFrom(generatedFiles.manifest(), Set.of(AUTOMATIC, EXTRA)),
                kept,
                List.of());
    }

    /** Runs the sanitizers only on the chosen inputs: those reach the limits, and the candidates are too many. */
    private void checkReferenceOn(ReferenceSolution reference, List<SecretCase> cases) throws IOException {
        progress.begin(Message.of("problem", "generate.stage.sanitizers"), cases.size());
        ParallelInputs.forEachInOrder(
                cases,
                each -> 0L,
                each -> {
                    reference.requireNoUndefinedBehaviour(each.input());
                    reference.requireValidAnswer(each.input(), each.answer());
                    return each;
                },
                (each, checked) -> progress.advance(1));
        reference.sanitizerWarning().ifPresent(progress::warn);
    }

    /** Counts the coverage of the final set, without any generated case that the author's edited version replaces. */
    private void completeCoverage(CoverageCollector coverage, TestSetDraft draft, List<SecretCase> cases)
            throws IOException {
        var inputs = draft.inputs();
        inputs.forEach((path, sha256) -> coverage.addPath(folder.root().resolve(path), sha256));
        var filed = Set.copyOf(inputs.values());
        var answers = new LinkedHashMap<HashedContent, Content>();
        cases.stream()
                .filter(each -> each.existingPath().isPresent() || filed.contains(each.inputSha256()))
                .forEach(each -> answers.put(each.input(), each.answer()));
        coverage.countExactly(answers);
    }

    /** Refuses a set with no secret case, and refuses to delete all automatic cases because the spec is missing. */
    private void requireSomeSource(List<CaseFiles> handwrittenFiles, GeneratedManifest manifest) {
        boolean others = !settings.programCases().isEmpty()
                || !settings.extras().isEmpty()
                || handwrittenFiles.stream().anyMatch(files -> files.input().startsWith(folder.secret()));
        if (settings.count().isPresent() && settings.count().getAsInt() == 0) {
            if (!others) {
                throw new BadInputException(Place.of(folder.testsYaml()), Message.of("problem", "settings.no-cases"));
            }
        } else if (settings.spec().isEmpty()) {
            if (!others) {
                throw TestSetSettings.noSpec(folder);
            }
            if (manifest.entries().values().stream()
                    .anyMatch(entry -> entry.recipe().equals(AUTOMATIC))) {
                throw new BadInputException(Place.of(folder.spec()), Message.of("problem", "settings.spec-lost"));
            }
        }
    }

    /** The author's group files, which would score the set otherwise than {@code tests.yaml} says. */
    private Stream<Path> undeclaredGroups(GeneratedFiles generatedFiles, TestSetDraft draft) {
        return FolderListing.foldersIn(folder.secret()).stream()
                .map(group -> group.resolve(ProblemFolder.GROUP_FILE))
                .filter(file -> Files.exists(file)
                        && !draft.has(folder.relative(file))
                        && !generatedFiles.isUneditedGenerated(file));
    }

    private Generation refused(List<Message> faults) {
        return new Generation(
                folder.id(), 0, new Account(List.of(), List.of()), 0, List.of(), false, List.of(), faults);
    }
}
