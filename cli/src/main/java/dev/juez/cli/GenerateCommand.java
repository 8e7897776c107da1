package dev.juez.cli;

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

/** {@code juez generate}. */
@Command(name = "generate")
final class GenerateCommand implements Action {
    private static final int MOST_LISTED = 10;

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
    ProgramOptions programs = new ProgramOptions();

    @Mixin
    SanitizersOption sanitizers = new SanitizersOption();

    @Override
    public Exit run(Console console) {
        var chosenSeed = seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
        return EachProblem.run(problems, console, found -> {
            var problem = sanitizers.appliedTo(programs.appliedTo(found, console));
            var generation =
                    check ? problem.previewGenerate(chosenSeed, console) : problem.generate(chosenSeed, console);
            if (!generation.faults().isEmpty()) {
                generation.faults().forEach(console::print);
                console.print(Message.of(
                        "cli",
                        "generate.refused",
                        generation.problem(),
                        generation.faults().size()));
                return Exit.FINDING;
            }
            print(generation, console);
            boolean differs = check && !generation.wasUpToDate();
            if (differs) {
                console.print(Message.of("cli", "generate.differs", problem.path()));
            }
            new AccountView(console).print(generation.account());
            return differs ? Exit.FINDING : Exit.DONE;
        });
    }

    private void print(Generation generation, Console console) {
        var key =
                generation.wasUpToDate() ? "generate.up-to-date" : check ? "generate.would-change" : "generate.changed";
        console.print(Message.of(
                "cli",
                key,
                generation.problem(),
                generation.cases(),
                generation.changes().size()));
        for (var kind : Generation.Kind.values()) {
            var paths = generation.changes().stream()
                    .filter(change -> change.kind() == kind)
                    .map(Generation.Change::path);
            list((check ? "generate.check." : "generate.done.") + kind, paths.toList(), console);
        }
        list("generate.kept", generation.kept(), console);
        if (generation.rejected() > 0) {
            console.print(Message.of("cli", "generate.rejected", generation.rejected()));
        }
    }

    private void list(String key, List<String> paths, Console console) {
        int shown = verbose || paths.size() <= MOST_LISTED ? paths.size() : MOST_LISTED / 2;
        paths.subList(0, shown).forEach(path -> console.print(Message.of("cli", key, path)));
        if (shown < paths.size()) {
            console.print(Message.of("cli", key, Message.of("cli", "generate.more", paths.size() - shown)));
        }
    }
}
