package dev.juez.cli.command;

import dev.juez.cli.terminal.Console;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez new}: creates a small working problem to start from. */
@Command(name = "new")
public final class NewCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "${bundle:label.new-folder}", descriptionKey = "option.new-folder")
    Path folder = Path.of("");

    @Option(names = "--contest", descriptionKey = "option.contest")
    boolean contest;

    @Override
    public ExitCode run(Console console) {
        var files =
                contest ? Problem.createForContest(folder, console.locale()) : Problem.create(folder, console.locale());
        var shellQuoted = folder.toString().matches("[\\p{L}\\d_./][\\p{L}\\d_./-]*")
                ? folder.toString()
                : "'" + folder.toString().replaceFirst("^-", "./-").replace("'", "'\\''") + "'";
        console.printMessage("new.made", folder);
        files.forEach(name -> console.print("  " + name));
        console.print("");
        console.printMessage("new.next", shellQuoted);
        return ExitCode.DONE;
    }
}
