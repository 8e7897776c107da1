package dev.juez.problem.validate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.Input;
import dev.juez.problem.program.Validators;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.Hashed;
import dev.juez.problem.validate.Inspection.Failed;
import dev.juez.problem.validate.Inspection.Passed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Holds one input to the spec, if there is one, and to the validators. Any number of threads may use it. */
public final class Inspector {
    private final ProblemFolder folder;
    private final TestSetSettings recipe;
    private final Validators validators;
    private final Progress progress;

    public Inspector(ProblemFolder folder, TestSetSettings recipe, Validators validators, Progress progress) {
        this.folder = folder;
        this.recipe = recipe;
        this.validators = validators;
        this.progress = progress;
    }

    /** Whether there is anything to hold an input to. */
    public boolean checksAnything() {
        return recipe.spec().isPresent() || !validators.isEmpty();
    }

    /** Any file, with a warning if it is saved in a way that trips some programs. */
    Inspection file(Path file) throws IOException {
        if (!Files.isReadable(file)) {
            return Failed.at(file, Message.of("formats", "case.unreadable"));
        }
        Optional<Input> values;
        try {
            values = recipe.spec().map(spec -> spec.validate(file));
        } catch (BadInputException e) {
            return new Failed(e.message());
        }
        if (values.filter(input -> !input.isClean()).isPresent()) {
            progress.warn(Message.of("problem", "case.unclean", file));
        }
        return judged(values, Content.of(file), file, Optional.of(file));
    }

    /** Bytes that are in no file, and that messages call {@code name}. */
    public Inspection content(Content content, Path name) throws IOException {
        Optional<Input> values;
        try {
            values = recipe.spec().isPresent()
                    ? Optional.of(recipe.spec().get().validate(content, name))
                    : Optional.empty();
        } catch (BadInputException e) {
            return new Failed(e.message());
        }
        return judged(values, content, name, Optional.empty());
    }

    private Inspection judged(Optional<Input> values, Content raw, Path name, Optional<Path> file) throws IOException {
        var text = new Hashed(values.map(Input::content).orElse(raw));
        var objection = validators.objection(text, file);
        if (objection.isPresent()) {
            return Failed.at(name, objection.get());
        }
        var met = recipe.subtasks().stream()
                .filter(subtask ->
                        values.map(input -> input.meets(subtask.where())).orElse(true))
                .toList();
        return new Passed(values, text, met);
    }

    /** A case of the set, which must also be filed under a subtask whose condition it meets. */
    public Inspection filed(Path file) throws IOException {
        var inspection = file(file);
        if (!(inspection instanceof Passed passed)
                || !file.startsWith(folder.secret())
                || recipe.subtasks().isEmpty()) {
            return inspection;
        }
        var home = recipe.subtasks().stream()
                .filter(subtask -> file.startsWith(folder.root().resolve(subtask.path())))
                .findFirst();
        if (home.filter(passed.subtasks()::contains).isPresent()) {
            return passed;
        }
        if (passed.subtasks().isEmpty()) {
            return Failed.at(file, Message.of("problem", "case.meets-no-subtask"));
        }
        var fitting = passed.subtasks().get(0).path();
        return Failed.at(
                file,
                home.map(wrong -> Message.of("problem", "case.misfiled", wrong.name(), wrong.whereText(), fitting))
                        .orElseGet(() -> Message.of("formats", "case.outside-subtasks", fitting)));
    }
}
