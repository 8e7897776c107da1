package dev.juez.problem.validate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.Input;
import dev.juez.generator.Spec;
import dev.juez.problem.program.InputValidators;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.store.UnixLineEnds;
import dev.juez.problem.validate.InputCheckResult.Failed;
import dev.juez.problem.validate.InputCheckResult.Passed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Checks one input against the spec, if there is one, and the validators. Thread-safe. */
public final class InputChecker {
    private final ProblemFolder folder;
    private final TestSetSettings settings;
    private final InputValidators validators;
    private final Progress progress;

    public InputChecker(ProblemFolder folder, TestSetSettings settings, InputValidators validators, Progress progress) {
        this.folder = folder;
        this.settings = settings;
        this.validators = validators;
        this.progress = progress;
    }

    /** Whether the problem has a spec or a validator. */
    public boolean checksAnything() {
        return settings.spec().isPresent() || !validators.isEmpty();
    }

    /** An input with LF line ends, and with one after its last line unless the spec lets that be missing. */
    public Content withUnixLineEnds(Content input) {
        return settings.spec().filter(Spec::isFinalNewlineOptional).isPresent()
                ? UnixLineEnds.convert(input)
                : UnixLineEnds.convertAndTerminate(input);
    }

    /** Checks any file, and warns of line ends or an encoding that would trip some programs. */
    InputCheckResult checkFile(Path file) throws IOException {
        if (!Files.isReadable(file)) {
            return Failed.at(file, Message.of("formats", "case.unreadable"));
        }
        Optional<Input> values;
        try {
            values = settings.spec().map(spec -> spec.validate(file));
        } catch (BadInputException e) {
            return new Failed(e.message());
        }
        if (values.filter(input -> !input.isClean()).isPresent()) {
            progress.warn(Message.of("problem", "case.unclean", file));
        }
        return runValidators(values, Content.of(file), file, Optional.of(file));
    }

    /** Checks bytes that are in no file. Messages call them {@code name}. */
    public InputCheckResult checkContent(Content content, Path name) throws IOException {
        Optional<Input> values;
        try {
            values = settings.spec().isPresent()
                    ? Optional.of(settings.spec().get().validate(content, name))
                    : Optional.empty();
        } catch (BadInputException e) {
            return new Failed(e.message());
        }
        return runValidators(values, content, name, Optional.empty());
    }

    private InputCheckResult runValidators(Optional<Input> values, Content raw, Path name, Optional<Path> file)
            throws IOException {
        var text = new HashedContent(values.map(Input::content).orElse(raw));
        var objection = validators.rejectionOf(text, file);
        if (objection.isPresent()) {
            return Failed.at(name, objection.get());
        }
        var met = settings.subtasks().stream()
                .filter(subtask ->
                        values.map(input -> input.meets(subtask.where())).orElse(true))
                .toList();
        return new Passed(values, text, met);
    }

    /** Checks a case of the test set, which must also be in the folder of a subtask whose condition it meets. */
    public InputCheckResult checkCaseInSet(Path file) throws IOException {
        var result = checkFile(file);
        if (!(result instanceof Passed passed)
                || !file.startsWith(folder.secret())
                || settings.subtasks().isEmpty()) {
            return result;
        }
        var home = settings.subtasks().stream()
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
