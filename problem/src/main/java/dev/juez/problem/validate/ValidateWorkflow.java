package dev.juez.problem.validate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.problem.Validation;
import dev.juez.problem.Why;
import dev.juez.problem.program.InputValidators;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.CaseDescription;
import dev.juez.problem.store.GeneratedManifest;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.validate.InputCheckResult.Failed;
import dev.juez.problem.validate.InputCheckResult.Passed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of {@code validate} on one problem. It continues after an invalid input, so that all are reported. */
public final class ValidateWorkflow {
    private final ProblemFolder folder;
    private final TestSetSettings settings;
    private final InputChecker inputChecker;
    private final Progress progress;
    private final List<Validation.Valid> valid = new ArrayList<>();
    private final List<Message> faults = new ArrayList<>();
    private @Nullable GeneratedManifest manifest;

    public ValidateWorkflow(ProblemFolder folder, ProblemPrograms problemPrograms, Progress progress) {
        this.folder = folder;
        this.settings = TestSetSettings.read(folder);
        this.inputChecker =
                new InputChecker(folder, settings, new InputValidators(folder, problemPrograms, progress), progress);
        this.progress = progress;
    }

    /** The cases in {@code data/} or, if there are none, those that lie in the folder itself. */
    public Validation testSet() {
        folder.requireNoInterruptedUpdate();
        var cases = folder.cases();
        if (cases.isEmpty() && !CaseFiles.in(folder.root()).isEmpty()) {
            cases = CaseFiles.beneath(folder.root());
        }
        if (cases.isEmpty()) {
            var reason = Message.of(
                    "formats", folder.isJuezProblem() ? "set.empty-ungenerated" : "set.empty", folder.root());
            throw new BadInputException(Place.of(folder.data()), reason);
        }
        return validate(cases, this::filedAndAnswered, Optional.of(new CoverageCollector(folder, settings)));
    }

    private InputCheckResult filedAndAnswered(CaseFiles files) throws IOException {
        var result = inputChecker.checkCaseInSet(files.input());
        return result instanceof Passed
                        && files.answers().isEmpty()
                        && !ProblemYaml.read(folder).hasDialogue()
                ? new Failed(files.unanswered().message())
                : result;
    }

    /** Validates any files and folders. Folders in which every input has an answer also get their coverage measured. */
    public Validation files(List<Path> given) {
        if (!inputChecker.checksAnything()) {
            throw TestSetSettings.noSpec(folder);
        }
        var cases = new ArrayList<CaseFiles>();
        for (var path : given) {
            var found = Files.isDirectory(path) ? CaseFiles.beneath(path) : List.of(new CaseFiles(path));
            if (found.isEmpty() || !Files.isReadable(path)) {
                throw new BadInputException(Place.of(path), Message.of("problem", "validate.no-input"));
            }
            found.forEach(files -> cases.add(new CaseFiles(folder.spelledFromRoot(files.input()))));
        }
        boolean isSet = given.stream().allMatch(Files::isDirectory)
                && cases.stream().noneMatch(files -> files.answers().isEmpty());
        var coverage =
                isSet ? Optional.of(new CoverageCollector(folder, settings)) : Optional.<CoverageCollector>empty();
        return validate(cases, files -> inputChecker.checkFile(files.input()), coverage);
    }

    private Validation validate(
            List<CaseFiles> cases,
            ParallelInputs.Step<CaseFiles, InputCheckResult> inspect,
            Optional<CoverageCollector> coverage) {
        progress.begin(Message.of("problem", "validate.stage", folder.id()), cases.size());
        ParallelInputs.Step<CaseFiles, InputCheckResult> work = files -> {
            var result = inspect.apply(files);
            if (coverage.isPresent() && result instanceof Passed passed) {
                // Hashed here, while the other cores are at work too.
                var unused = passed.text().sha256();
            }
            return result;
        };
        try {
            ParallelInputs.forEachInOrder(
                    cases, ParallelInputs::sizeOf, work, (files, result) -> addResult(files, result, coverage));
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
        var account = coverage.filter(any -> !valid.isEmpty()).map(CoverageCollector::coverage);
        return new Validation(folder.id(), inputChecker.checksAnything(), valid, faults, account);
    }

    private void addResult(CaseFiles files, InputCheckResult result, Optional<CoverageCollector> coverage)
            throws IOException {
        progress.advance(1);
        if (result instanceof Failed failed) {
            faults.add(failed.fault());
        } else if (result instanceof Passed passed) {
            var input = files.input();
            valid.add(new Validation.Valid(
                    input, passed.subtaskNames(), why(input, passed.text(), coverage.isPresent())));
            if (coverage.isPresent()) {
                coverage.get().addPath(input, passed.text().sha256());
                if (!input.startsWith(folder.samples())) {
                    var answer = files.answers().isEmpty() ? Content.of("") : Content.of(files.answer());
                    coverage.get().count(passed.text(), passed.values(), answer);
                }
            }
        }
    }

    private Optional<Why> why(Path input, HashedContent text, boolean inASet) throws IOException {
        if (!input.startsWith(folder.secret())) {
            var key = input.startsWith(folder.samples()) ? "why.sample" : "why.own";
            boolean ofThisSet = input.startsWith(folder.samples()) || (inASet && input.startsWith(folder.root()));
            return ofThisSet ? Optional.of(Why.of(Message.of("problem", key))) : Optional.empty();
        }
        if (manifest == null) {
            manifest = GeneratedManifest.read(folder.manifest());
        }
        var entry = manifest.entries().get(folder.relative(input));
        if (entry != null && entry.why().isPresent() && entry.sha256().equals(text.sha256())) {
            return entry.why();
        }
        return CaseDescription.read(new CaseFiles(input))
                .or(() -> Optional.of(Why.of(Message.of("problem", "why.own"))));
    }
}
