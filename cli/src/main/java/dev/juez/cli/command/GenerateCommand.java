package dev.juez.cli.command;

import dev.juez.cli.option.JudgingOptions;
import dev.juez.cli.option.SanitizersOption;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.view.CoverageView;
import dev.juez.files.Message;
import dev.juez.problem.Generation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez generate}: writes a problem's test set from its spec. */
@Command(name = "generate")
public final class GenerateCommand implements Subcommand {
    private static final int MAX_LISTED = 10;

    @Parameters(arity = "1..*", paramLabel = "${bundle:label.problem}", descriptionKey = "option.problem")
    List<Path> problems = new ArrayList<>();

    @Option(names = "--seed", paramLabel = "N", descriptionKey = "option.seed")
    @Nullable
    Long seed;

    @Option(names = "--check", descriptionKey = "option.check")
    boolean check;

    @Option(
            names = {"-v", "--verbose"},
            descriptionKey = "option.verbose")
    boolean verbose;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    @Mixin
    SanitizersOption sanitizers = new SanitizersOption();

    @Override
    public ExitCode run(Console console) {
        var chosenSeed = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
        return ProblemLoop.forEach(problems, console, found -> {
            var problem = sanitizers.appliedTo(found.buildingWith(() -> judging.read(console)));
            var generation =
                    check ? problem.previewGenerate(chosenSeed, console) : problem.generate(chosenSeed, console);
            if (!generation.faults().isEmpty()) {
                generation.faults().forEach(console::print);
                console.printMessage(
                        "generate.refused",
                        generation.problem(),
                        generation.faults().size());
                return ExitCode.FINDING;
            }
            print(generation, console);
            boolean differs = check && !generation.wasUpToDate();
            if (generation.generatorChanged()) {
                console.printMessage(check ? "generate.juez-changed" : "generate.juez-replaced", problem.path());
            } else if (differs) {
                console.printMessage("generate.differs", problem.path());
            }
            new CoverageView(console).print(generation.account());
            return differs ? ExitCode.FINDING : ExitCode.DONE;
        });
    }

    private void print(Generation generation, Console console) {
        var key =
                generation.wasUpToDate() ? "generate.up-to-date" : check ? "generate.would-change" : "generate.changed";
        console.printMessage(
                key,
                generation.problem(),
                generation.cases(),
                generation.changes().size());
        for (var kind : Generation.Kind.values()) {
            var paths = generation.changes().stream()
                    .filter(change -> change.kind() == kind)
                    .map(Generation.Change::path);
            printPaths((check ? "generate.check." : "generate.done.") + kind, paths.toList(), console);
        }
        printPaths("generate.kept", generation.kept(), console);
        if (generation.rejected() > 0) {
            console.printMessage("generate.rejected", generation.rejected());
        }
    }

    private void printPaths(String key, List<String> paths, Console console) {
        int shown = verbose || paths.size() <= MAX_LISTED ? paths.size() : MAX_LISTED / 2;
        paths.subList(0, shown).forEach(path -> console.printMessage(key, path));
        if (shown < paths.size()) {
            console.printMessage(key, Message.of("cli", "generate.more", paths.size() - shown));
        }
    }
}
