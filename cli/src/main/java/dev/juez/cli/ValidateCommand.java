package dev.juez.cli;

import dev.juez.files.Message;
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

/** {@code juez validate}. */
@Command(name = "validate")
final class ValidateCommand implements Action {
    @Parameters(index = "0", paramLabel = "${bundle:label.problem}", descriptionKey = "option.problem")
    Path problem = Path.of("");

    @Parameters(index = "1..*", arity = "0..*", paramLabel = "${bundle:label.file}", descriptionKey = "option.input")
    List<Path> inputs = new ArrayList<>();

    @Option(names = "--why", descriptionKey = "option.why")
    boolean why;

    @Mixin
    ProgramOptions programs = new ProgramOptions();

    @Override
    public Exit run(Console console) {
        if (inputs.isEmpty()) {
            return EachProblem.run(List.of(problem), console, each -> {
                var validation = programs.appliedTo(each, console).validate(console);
                if (why) {
                    listReasons(validation, each.path(), console);
                }
                return conclude(validation, console);
            });
        }
        var validation = programs.appliedTo(Problem.load(problem), console).validate(inputs, console);
        for (var valid : validation.valid()) {
            var key = valid.subtasks().isEmpty() ? "validate.valid" : "validate.valid-in";
            console.print(Message.of("cli", key, valid.input(), valid.subtasks()));
            valid.why()
                    .ifPresent(reason -> console.print(Message.of("cli", "validate.why", reason.in(console.locale()))));
        }
        return conclude(validation, console);
    }

    /** Under each folder's name, its cases with their reasons. */
    private static void listReasons(Validation validation, Path root, Console console) {
        var byFolder = validation.valid().stream()
                .collect(Collectors.groupingBy(
                        valid -> root.relativize(valid.input()).resolveSibling(""),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byFolder.forEach((folder, cases) -> {
            var table = new Table(
                    console, List.of(folder.toString().isEmpty() ? validation.problem() : folder.toString(), ""));
            for (var valid : cases) {
                table.add(
                        Table.Cell.of("  " + valid.input().getFileName()),
                        Table.Cell.of(valid.why()
                                .map(reason -> reason.in(console.locale()))
                                .orElse("")));
            }
            table.print();
            console.print("");
        });
    }

    private static Exit conclude(Validation validation, Console console) {
        var faults = validation.faults();
        faults.forEach(console::print);
        var passed = validation.checked() ? "validate.all-valid" : "validate.unchecked";
        console.print(Message.of(
                "cli",
                faults.isEmpty() ? passed : "validate.some-invalid",
                validation.problem(),
                validation.valid().size(),
                faults.size()));
        validation.account().ifPresent(new AccountView(console)::print);
        return faults.isEmpty() ? Exit.DONE : Exit.FINDING;
    }
}
