package dev.juez.cli.command;

import dev.juez.checker.Isolation;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageCheck;
import dev.juez.checker.LanguageTable;
import dev.juez.cli.option.LanguagesOption;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.TextTable;
import dev.juez.cli.terminal.TextTable.Cell;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code juez doctor}: shows whether the sandbox and each language work on this machine. */
@Command(name = "doctor")
public final class DoctorCommand implements Subcommand {
    @Mixin
    LanguagesOption languages = new LanguagesOption();

    @Override
    public ExitCode run(Console console) {
        var table = languages.read(console);
        var options = JudgeOptions.defaults().withLanguages(table).withSandbox(Isolation.Policy.IF_AVAILABLE);
        var isolation = Isolation.probe(options.scratch());
        console.print(isolation
                .obstacle()
                .map(obstacle -> Message.of("cli", "doctor.no-sandbox", obstacle))
                .orElseGet(() -> Message.of(
                        "cli", "doctor.sandbox", isolation.landlockVersion().orElseThrow())));
        table.file()
                .map(file -> Message.of("cli", "doctor.file", file))
                .or(() -> LanguageTable.usualFile(console.environment())
                        .map(file -> Message.of("cli", "doctor.no-file", file)))
                .ifPresent(console::print);
        var checks = LanguageCheck.all(options, console);
        show(checks, console);
        boolean broken = checks.stream().anyMatch(check -> check.state() == LanguageCheck.State.BROKEN);
        return broken || isolation.obstacle().isPresent() ? ExitCode.FINDING : ExitCode.DONE;
    }

    private static void show(List<LanguageCheck> checks, Console console) {
        var table = new TextTable(console, "column.language", "column.state", "column.version", "column.tool");
        for (var check : checks) {
            var state = switch (check.state()) {
                case READY -> "doctor.state.ready";
                case UNTRIED -> "doctor.state.untried";
                case MISSING -> "doctor.state.missing";
                case BROKEN -> "doctor.state.broken";
            };
            table.add(
                    Cell.of(check.id()),
                    Cell.of(console.text(state)),
                    Cell.of(check.version()),
                    Cell.of(check.tool().map(Path::toString).orElse("")));
        }
        console.print("");
        table.print();
        var faults = checks.stream()
                .flatMap(check -> check.fault().map(why -> Message.of("cli", "doctor.fault", check.id(), why)).stream())
                .toList();
        if (!faults.isEmpty()) {
            console.print("");
            faults.forEach(console::print);
        }
    }
}
