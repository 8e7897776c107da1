package dev.juez.cli.command;

import dev.juez.cli.option.SearchOptions;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.view.HardeningView;
import dev.juez.problem.Hardening;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez harden}: adds the cases that catch wrong programs which pass the test set. */
@Command(name = "harden")
public final class HardenCommand implements Subcommand {
    private static final int DEFAULT_SECONDS = 60;

    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.one-problem")
    Path problem = Path.of("");

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "${bundle:label.submission}",
            descriptionKey = "option.suspects")
    List<Path> submissions = new ArrayList<>();

    @Option(
            names = {"-n", "--dry-run"},
            descriptionKey = "option.dry-run")
    boolean dryRun;

    @Option(names = "--no-mutants", descriptionKey = "option.no-mutants")
    boolean noMutants;

    @Mixin
    SearchOptions search = new SearchOptions();

    @Override
    public ExitCode run(Console console) {
        var request = new Hardening.Request(submissions, search.time(DEFAULT_SECONDS), search.seed, !noMutants, dryRun);
        var hardening = search.load(problem, console).harden(request, console);
        new HardeningView(console, hardening, dryRun).print();
        return hardening.doubt().isPresent() || (dryRun && !hardening.added().isEmpty())
                ? ExitCode.FINDING
                : ExitCode.DONE;
    }
}
