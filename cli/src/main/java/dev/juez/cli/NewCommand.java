package dev.juez.cli;

import dev.juez.files.Message;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code juez new}. */
@Command(name = "new")
final class NewCommand implements Action {
    @Parameters(index = "0", paramLabel = "${bundle:label.new-folder}", descriptionKey = "option.new-folder")
    Path folder = Path.of("");

    @Override
    public Exit run(Console console) {
        var files = Problem.create(folder, console.locale());
        var typed = folder.toString().matches("[\\p{L}\\d_./][\\p{L}\\d_./-]*")
                ? folder.toString()
                : "'" + folder.toString().replaceFirst("^-", "./-").replace("'", "'\\''") + "'";
        console.print(Message.of("cli", "new.made", folder));
        files.forEach(name -> console.print("  " + name));
        console.print("");
        console.print(Message.of("cli", "new.next", typed));
        return Exit.DONE;
    }
}
