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
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.Validators;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.CaseDescription;
import dev.juez.problem.store.Hashed;
import dev.juez.problem.store.Ledger;
import dev.juez.problem.validate.Inspection.Failed;
import dev.juez.problem.validate.Inspection.Passed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of {@code validate} on one problem. It goes on past a bad input, so that all are named. */
public final class Validating {
    private final ProblemFolder folder;
    private final TestSetSettings recipe;
    private final Inspector inspector;
    private final Progress progress;
    private final List<Validation.Valid> valid = new ArrayList<>();
    private final List<Message> faults = new ArrayList<>();
    private @Nullable Ledger ledger;

    public Validating(ProblemFolder folder, ProblemPrograms workbench, Progress progress) {
        this.folder = folder;
        this.recipe = TestSetSettings.read(folder);
        this.inspector = new Inspector(folder, recipe, new Validators(folder, workbench, progress), progress);
        this.progress = progress;
    }

    /** The cases in {@code data/} or, if there are none, those that lie in the folder itself. */
    public Validation testSet() {
        folder.requireSettled();
        var cases = folder.cases();
        if (cases.isEmpty() && !CaseFiles.in(folder.root()).isEmpty()) {
            cases = CaseFiles.beneath(folder.root());
        }
        if (cases.isEmpty()) {
            var reason = Message.of("formats", folder.isOurs() ? "set.empty-ungenerated" : "set.empty", folder.root());
            throw new BadInputException(Place.of(folder.data()), reason);
        }
        return validate(cases, this::filedAndAnswered, Optional.of(new Tally(folder, recipe)));
    }

    private Inspection filedAndAnswered(CaseFiles files) throws IOException {
        var inspection = inspector.filed(files.input());
        return inspection instanceof Passed
                        && files.answers().isEmpty()
                        && !ProblemYaml.read(folder).interactive()
                ? new Failed(files.unanswered().message())
                : inspection;
    }

    /** Files and folders from anywhere. Folders in which every input has an answer are a set, and get an account. */
    public Validation files(List<Path> given) {
        if (!inspector.checksAnything()) {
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
        var tally = isSet ? Optional.of(new Tally(folder, recipe)) : Optional.<Tally>empty();
        return validate(cases, files -> inspector.file(files.input()), tally);
    }

    private Validation validate(
            List<CaseFiles> cases, InOrder.Step<CaseFiles, Inspection> inspect, Optional<Tally> tally) {
        progress.begin(Message.of("problem", "validate.stage", folder.id()), cases.size());
        InOrder.Step<CaseFiles, Inspection> work = files -> {
            var inspection = inspect.of(files);
            if (tally.isPresent() && inspection instanceof Passed passed) {
                // Hashed here, while the other cores are at work too.
                var unused = passed.text().sha256();
            }
            return inspection;
        };
        try {
            InOrder.run(cases, InOrder::sizeOf, work, (files, inspection) -> note(files, inspection, tally));
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
        var account = tally.filter(any -> !valid.isEmpty()).map(Tally::account);
        return new Validation(folder.id(), inspector.checksAnything(), valid, faults, account);
    }

    private void note(CaseFiles files, Inspection inspection, Optional<Tally> tally) throws IOException {
        progress.advance(1);
        if (inspection instanceof Failed failed) {
            faults.add(failed.fault());
        } else if (inspection instanceof Passed passed) {
            var input = files.input();
            valid.add(new Validation.Valid(input, passed.subtaskNames(), why(input, passed.text(), tally.isPresent())));
            if (tally.isPresent()) {
                tally.get().place(input, passed.text().sha256());
                if (!input.startsWith(folder.samples())) {
                    var answer = files.answers().isEmpty() ? Content.of("") : Content.of(files.answer());
                    tally.get().count(passed.text(), passed.values(), answer);
                }
            }
        }
    }

    private Optional<Why> why(Path input, Hashed text, boolean inASet) throws IOException {
        if (!input.startsWith(folder.secret())) {
            var key = input.startsWith(folder.samples()) ? "why.sample" : "why.own";
            boolean ofThisSet = input.startsWith(folder.samples()) || (inASet && input.startsWith(folder.root()));
            return ofThisSet ? Optional.of(Why.of(Message.of("problem", key))) : Optional.empty();
        }
        if (ledger == null) {
            ledger = Ledger.read(folder.ledger());
        }
        var entry = ledger.entries().get(folder.relative(input));
        if (entry != null && entry.why().isPresent() && entry.sha256().equals(text.sha256())) {
            return entry.why();
        }
        return CaseDescription.read(new CaseFiles(input))
                .or(() -> Optional.of(Why.of(Message.of("problem", "why.own"))));
    }
}
