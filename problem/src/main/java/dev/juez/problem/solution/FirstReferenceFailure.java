package dev.juez.problem.solution;

import dev.juez.checker.SanitizedProgram;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.program.TemporaryContents;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The first failure of the reference, whose input is saved for the author. Later runs report it too. Thread-safe. */
final class FirstReferenceFailure {
    private static final int INPUT_BYTES_SHOWN = 120;

    private final ProblemFolder folder;
    private final String referenceName;
    private final TemporaryContents temporaryContents;
    private volatile @Nullable BadInputException first;

    FirstReferenceFailure(ProblemFolder folder, String referenceName, TemporaryContents temporaryContents) {
        this.folder = folder;
        this.referenceName = referenceName;
        this.temporaryContents = temporaryContents;
    }

    void throwIfAny() {
        var failure = first;
        if (failure != null) {
            throw failure;
        }
    }

    /** Records what the sanitizers found, unless there is an earlier failure, and returns the first. */
    synchronized BadInputException addSanitizerFault(Content input, SanitizedProgram.Fault fault) throws IOException {
        if (first == null) {
            var saved = temporaryContents.saveForAuthor(input);
            var at = fault.place();
            var file = folder.root().resolve(PathNames.absolute(folder.root()).relativize(at.file()));
            first = new BadInputException(
                    new Place(file, at.line(), at.column(), at.lineText()),
                    Message.of("problem", "sanitizer.fault", fault.description(), startOf(saved), saved));
        }
        return first;
    }

    /** Records a run that gave no answer, unless there is an earlier failure, and returns the first. */
    synchronized BadInputException addFailedRun(
            Content input, String caseName, SolutionRunner.Failure why, Duration time) throws IOException {
        if (first == null) {
            var saved = temporaryContents.saveForAuthor(input);
            var key = switch (why.kind()) {
                case TOO_SLOW -> "reference.too-slow";
                case OUT_OF_MEMORY -> "reference.out-of-memory";
                case KILLED -> "reference.killed";
                case CRASHED, OVER_ANOTHER_LIMIT -> "reference.failed";
            };
            first = new BadInputException(Message.of(
                    "problem", key, referenceName, why.cause(), saved, caseName, Message.seconds(time.toMillis())));
        }
        return first;
    }

    private static String startOf(Path input) throws IOException {
        try (var in = Files.newInputStream(input)) {
            var start =
                    TextFiles.decode(in.readNBytes(INPUT_BYTES_SHOWN)).strip().replace("\n", "⏎");
            return in.read() < 0 ? start : start + "…";
        }
    }
}
