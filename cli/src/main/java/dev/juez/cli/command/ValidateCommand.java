package dev.juez.cli.command;

import dev.juez.cli.option.BuildOptions;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.cli.view.CoverageView;
import dev.juez.problem.Problem;
import dev.juez.problem.Validation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez validate}: checks inputs against the spec and the validators, and prints their coverage. */
@Command(name = "validate")
public final class ValidateCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.problem")
    Path problem = Path.of("");

    @Parameters(index = "1..*", arity = "0..*", paramLabel = "${bundle:label.file}", descriptionKey = "option.input")
    List<Path> inputs = new ArrayList<>();

    @Option(names = "--why", descriptionKey = "option.why")
    boolean why;

    @Mixin
    BuildOptions programs = new BuildOptions();

    @Override
    public ExitCode run(Console console) {
        if (inputs.isEmpty()) {
            return ProblemLoop.forEach(List.of(problem), console, each -> {
                var validation = programs.appliedTo(each, console).validate(console);
                if (why) {
                    listReasons(validation, each.path(), console);
                }
                return printSummary(validation, console);
            });
        }
        var validation = programs.appliedTo(Problem.load(problem), console).validate(inputs, console);
        for (var valid : validation.valid()) {
            var key = valid.subtasks().isEmpty() ? "validate.valid" : "validate.valid-in";
            console.printMessage(key, valid.input(), valid.subtasks());
            valid.why().ifPresent(reason -> console.printMessage("validate.why", reason.in(console.locale())));
        }
        return printSummary(validation, console);
    }

    /** Prints, folder by folder, each case with the reason why it is in the test set. */
    private static void listReasons(Validation validation, Path root, Console console) {
        var byFolder = validation.valid().stream()
                .collect(Collectors.groupingBy(
                        valid -> root.relativize(valid.input()).resolveSibling(""),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byFolder.forEach((folder, cases) -> {
            var table = new TextTable(
                    console, List.of(folder.toString().isEmpty() ? validation.problem() : folder.toString(), ""));
            for (var valid : cases) {
                table.add(
                        TextTable.Cell.of("  " + valid.input().getFileName()),
                        TextTable.Cell.of(valid.why()
                                .map(reason -> reason.in(console.locale()))
                                .orElse("")));
            }
            table.print();
            console.print("");
        });
    }

    private static ExitCode printSummary(Validation validation, Console console) {
        var faults = validation.faults();
        faults.forEach(console::print);
        var passed = validation.checked() ? "validate.all-valid" : "validate.unchecked";
        console.printMessage(
                faults.isEmpty() ? passed : "validate.some-invalid",
                validation.problem(),
                validation.valid().size(),
                faults.size());
        validation.account().ifPresent(new CoverageView(console)::print);
        return faults.isEmpty() ? ExitCode.DONE : ExitCode.FINDING;
    }
}
