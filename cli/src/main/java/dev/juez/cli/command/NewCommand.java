package dev.juez.cli.command;

import dev.juez.cli.terminal.Console;
import dev.juez.problem.Problem;
import dev.juez.problem.ProblemKind;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code juez new}: creates a small working problem to start from. */
@Command(name = "new")
public final class NewCommand implements Subcommand {
    @Parameters(index = "0", paramLabel = "${bundle:label.new-folder}", descriptionKey = "option.new-folder")
    Path folder = Path.of("");

    @Option(
            names = "--kind",
            paramLabel = "program|contest|function|unit-tests",
            descriptionKey = "option.kind",
            converter = KindConverter.class)
    ProblemKind kind = ProblemKind.PROGRAM;

    @Option(names = "--contest", descriptionKey = "option.contest")
    boolean contest;

    static final class KindConverter implements ITypeConverter<ProblemKind> {
        @Override
        public ProblemKind convert(String typed) {
            return ProblemKind.valueOf(typed.toUpperCase(Locale.ROOT).replace('-', '_'));
        }
    }

    @Override
    public ExitCode run(Console console) {
        var files = Problem.create(
                folder, console.locale(), contest && kind == ProblemKind.PROGRAM ? ProblemKind.CONTEST : kind);
        var shellQuoted = folder.toString().matches("[\\p{L}\\d_./][\\p{L}\\d_./-]*")
                ? folder.toString()
                : "'" + folder.toString().replaceFirst("^-", "./-").replace("'", "'\\''") + "'";
        console.printMessage("new.made", folder);
        files.forEach(name -> console.print("  " + name));
        console.print("");
        console.printMessage(kind == ProblemKind.UNIT_TESTS ? "new.next-unit-tests" : "new.next", shellQuoted);
        return ExitCode.DONE;
    }
}
