package dev.juez.cli.command;

import dev.juez.checker.Submission;
import dev.juez.cli.option.SearchOptions;
import dev.juez.cli.output.OutputPathChecks;
import dev.juez.cli.output.OutputWriter;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.view.CounterexampleView;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.problem.Overrides;
import dev.juez.problem.Stress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez stress}: searches for an input on which a program fails, and shrinks it. */
@Command(name = "stress")
public final class StressCommand implements Subcommand {
    private static final int DEFAULT_SECONDS = 20;

    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.one-problem")
    Path problem = Path.of("");

    @Parameters(index = "1", paramLabel = "${bundle:label.submission}", descriptionKey = "option.one-program")
    Path program = Path.of("");

    @Option(names = "--out", paramLabel = "${bundle:label.file}", descriptionKey = "option.out-input")
    @Nullable
    Path out;

    @Option(names = "--keep", descriptionKey = "option.keep")
    boolean keep;

    @Option(names = "--subtask", paramLabel = "${bundle:label.name}", descriptionKey = "option.subtask")
    @Nullable
    String subtask;

    @Mixin
    SearchOptions search = new SearchOptions();

    @Override
    public ExitCode run(Console console) {
        var request = new Stress.Request(
                Submission.of(program),
                Overrides.NONE,
                search.time(DEFAULT_SECONDS),
                0,
                search.seed,
                Optional.ofNullable(subtask),
                keep);
        if (out != null) {
            requireWritableInput(out);
        }
        var stress = search.load(problem, console).stress(request, console);
        if (stress.found().isEmpty()) {
            console.print(nothingFound(stress, request));
            return ExitCode.DONE;
        }
        var found = stress.found().get();
        new CounterexampleView(console).print(program, found, stress.effort().inputs(), out == null);
        if (out != null) {
            new OutputWriter(console).write(out, found.input());
            console.printMessage("stress.saved", out);
        }
        stress.kept().ifPresent(path -> console.printMessage("stress.kept", problem.resolve(path)));
        return ExitCode.FINDING;
    }

    /** Replacing the input of a case would leave it with the wrong answer. */
    private static void requireWritableInput(Path out) {
        OutputPathChecks.requireWritableFile("--out", out, "in");
        for (var answer : List.of(".ans", ".out")) {
            if (Files.exists(out) && Files.exists(out.resolveSibling(PathNames.stem(out) + answer))) {
                throw new BadInputException(Place.of(out), Message.of("cli", "stress.over-case"));
            }
        }
    }

    private Message nothingFound(Stress stress, Stress.Request request) {
        var effort = stress.effort();
        if (effort.exhaustive()) {
            return Message.of(
                    "cli", subtask == null ? "stress.all-pass" : "stress.all-of-subtask-pass", program, effort.tiny());
        }
        return Message.of(
                "cli",
                "stress.nothing",
                program,
                effort.inputs(),
                effort.tiny(),
                effort.small(),
                effort.large(),
                request.time().toSeconds());
    }
}
