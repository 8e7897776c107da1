package dev.juez.formats.reading;

import dev.juez.checker.Code;
import dev.juez.checker.Limits;
import dev.juez.checker.LocalJudge;
import dev.juez.checker.Program;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.formats.judge.JudgeProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs a package's own generators and solution, to make the cases that it leaves out. */
public final class MissingCaseGenerator implements AutoCloseable {
    private static final Limits LIMITS = new Limits(Duration.ofSeconds(60), 2048L << 20, 1024L << 20);

    private final PackageContents contents;
    private final JudgeProvider judges;
    private final Progress progress;
    private final Map<Code, Program> built = new HashMap<>();
    private @Nullable LocalJudge judge;

    public MissingCaseGenerator(PackageContents contents, JudgeProvider judges, Progress progress) {
        this.contents = contents;
        this.judges = judges;
        this.progress = progress;
    }

    /** What a generator prints. */
    public Path input(Code generator, List<String> arguments, Optional<Path> given, String name) {
        var input = given.orElseGet(() -> contents.temporaryFile("empty", Content.of("")));
        return output(generator, Setup.PLAIN, input, arguments, name);
    }

    /** What a solution answers. */
    public Path answer(Code solution, Setup setup, Path input, String name) {
        var clean = contents.temporaryFile("input", out -> {
            try (var in = TestSet.Case.open(input)) {
                in.transferTo(out);
            }
        });
        return output(solution, setup, clean, List.of(), name);
    }

    private Path output(Code code, Setup setup, Path input, List<String> arguments, String name) {
        var output = contents.temporaryFile("made", Content.of(""));
        var outcome = built.computeIfAbsent(code, unbuilt -> build(code, setup)).run(input, arguments, output, LIMITS);
        if (outcome.failure().isPresent()) {
            var reason = Message.of(
                    "formats",
                    "package.not-made",
                    code.main(),
                    name,
                    outcome.failure().get());
            throw new BadInputException(Place.of(contents.root()), reason);
        }
        return output;
    }

    private Program build(Code code, Setup setup) {
        var id = contents.folder().id();
        if (judge == null) {
            progress.warn(Message.of("formats", "package.making", id));
            judge = judges.openFailFast(true, contents.folder(), progress);
        }
        var home = contents.folder().temporary().newPath();
        try {
            code.layIn(home);
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
        try {
            return judge.build(
                    new Submission("", code.main(), home.resolve(code.main()), Optional.of(home)), id, setup);
        } catch (BadInputException e) {
            throw new BadInputException(
                    Place.of(contents.root()), Message.of("formats", "package.not-built", code.main(), e.reason()));
        }
    }

    @Override
    public void close() {
        if (judge != null) {
            judge.close();
        }
    }
}
