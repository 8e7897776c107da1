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
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.inference.ComparisonInference;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.generator.Spec;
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

    /** Reads the author's settings, so that a mistake in them is reported before any file changes. */
    public GenerateWorkflow(
            ProblemFolder folder, OptionalLong seed, ProblemPrograms problemPrograms, Progress progress) {
        this.folder = folder;
        this.settings = TestSetSettings.read(folder);
        this.metadata = ProblemYaml.read(folder);
        this.givenSeed = seed;
        this.problemPrograms = problemPrograms;
        this.progress = progress;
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
                hintAtEmptyText(generatedFiles.manifest(), draft);
            }
            if (generation.faults().isEmpty() && !hasChecker()) {
                ComparisonInference.from(folder.cases())
                        .explain(
                                folder.id(),
                                IcpcReader.comparisonSetting(folder).comparison())
                        .forEach(progress::warn);
            }
            if (generation.faults().isEmpty() && draft.seed() != settings.seed()) {
                progress.warn(Message.of("problem", "seed.kept", folder.id(), draft.seed(), settings.seed()));
            }
            return generation;
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    /** Gives the hint only for a new or changed problem, since a length that starts at 1 may be what the author means. */
    private void hintAtEmptyText(GeneratedManifest before, TestSetDraft draft) {
        if (!draft.isMadeFromTheSameAs(before) && settings.plan(draft.seed()).count() > 0) {
            settings.spec().flatMap(Spec::emptyTextHint).ifPresent(progress::warn);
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
        var authors = HandwrittenCases.find(folder, generatedFiles);
        requireSomeSource(authors, generatedFiles.manifest());
        var reference = new ReferenceSolution(folder, settings, problemPrograms);
        draft.madeFrom(GenerationFingerprint.of(folder, reference.relativeName()));
        generatedFiles
                .manifest()
                .generationInputs()
                .map(GenerationFingerprint::reference)
                .filter(old -> settings.reference().isEmpty()
                        && !old.equals(reference.relativeName())
                        && folder.find(old, "").isPresent())
                .ifPresent(
                        old -> progress.warn(Message.of("problem", "reference.other", reference.relativeName(), old)));
        var validators = new InputValidators(folder, problemPrograms, progress);
        var inputChecker = new InputChecker(folder, settings, validators, progress);
        if (!inputChecker.checksAnything()) {
            progress.warn(Message.of("problem", "set.unchecked", folder.id()));
        }
        var coverage = new CoverageCollector(folder, settings);
        var context = new GenerationContext(folder, problemPrograms, inputChecker, reference, coverage, progress);
        var programs = new GeneratorProgramCases(context, settings.programCases(), seed);
        var own = new HandwrittenCases(context, generatedFiles);
        own.readInto(draft, authors);
        if (!own.faults().isEmpty()) {
            return refused(own.faults());
        }

        // Generator programs run first and last, so that a broken one fails early and its two runs are far apart.
        var printed = programs.make(!settings.subtasks().isEmpty());
        var fromSpec = new SpecCases(context, validators);
        var cases = new ArrayList<SecretCase>();
        if (settings.spec().isPresent()) {
            cases.addAll(fromSpec.make(settings.spec().get(), settings.plan(seed)));
        }
        programs.requireRepeatable();
        reference.requireSomeOutput();
        cases.addAll(printed);
        requireDefined(reference, cases);
        reference.timeLimitWarning().ifPresent(progress::warn);
        cases.addAll(own.secret());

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
        warnIfOverSize(draft, authors);
        warnOfDecimals(cases);
        completeCoverage(coverage, draft, cases);
        progress.advance(1);
        return new Generation(
                folder.id(),
                coverage.cases(),
                coverage.coverage(),
                fromSpec.rejected(),
                pendingChanges.changes(),
                draft.differsByRulesFrom(generatedFiles.manifest(), Set.of(AUTOMATIC, EXTRA)),
                kept,
                List.of());
    }

    /** Runs the sanitizers only on the chosen inputs: those reach the limits, and the candidates are too many. */
    private void requireDefined(ReferenceSolution reference, List<SecretCase> cases) throws IOException {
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
    private void requireSomeSource(List<CaseFiles> authors, GeneratedManifest manifest) {
        boolean others = !settings.programCases().isEmpty()
                || !settings.extras().isEmpty()
                || authors.stream().anyMatch(files -> files.input().startsWith(folder.secret()));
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

    /** The generator keeps its own cases within the cap, but copies and the author's cases add to them. */
    private void warnIfOverSize(TestSetDraft draft, List<CaseFiles> authors) throws IOException {
        if (settings.maxBytes().isEmpty()) {
            return;
        }
        long bytes = draft.bytes();
        for (var files : authors) {
            for (var file : Stream.concat(Stream.of(files.input()), files.answers().stream())
                    .toList()) {
                bytes += draft.has(folder.relative(file)) ? 0 : Files.size(file);
            }
        }
        long most = settings.maxBytes().getAsLong();
        if (bytes > most) {
            progress.warn(Message.of("problem", "set.over-size", folder.id(), ((bytes - 1) >> 20) + 1, most >> 20));
        }
    }

    private boolean hasChecker() {
        return problemPrograms.newCaseJudging().checker().isPresent();
    }

    /** With no tolerance, a right program that prints more or fewer decimals is wrong. */
    private void warnOfDecimals(List<SecretCase> cases) throws IOException {
        if (!hasChecker() && IcpcReader.comparisonSetting(folder).equals(ComparisonSetting.STRICT)) {
            DecimalAnswers.findNeedingTolerance(cases)
                    .ifPresent(real -> progress.warn(Message.of("problem", "set.decimals", real, folder.testsYaml())));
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
