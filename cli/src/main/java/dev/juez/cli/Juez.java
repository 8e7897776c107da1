package dev.juez.cli;

import static java.util.Objects.requireNonNull;

import dev.juez.cli.command.DoctorCommand;
import dev.juez.cli.command.ExitCode;
import dev.juez.cli.command.ExportCommand;
import dev.juez.cli.command.FailureReporter;
import dev.juez.cli.command.GenerateCommand;
import dev.juez.cli.command.GradeCommand;
import dev.juez.cli.command.HandoutCommand;
import dev.juez.cli.command.HardenCommand;
import dev.juez.cli.command.ImportCommand;
import dev.juez.cli.command.NewCommand;
import dev.juez.cli.command.OpenCommand;
import dev.juez.cli.command.ReportCommand;
import dev.juez.cli.command.StatementCommand;
import dev.juez.cli.command.StressCommand;
import dev.juez.cli.command.Subcommand;
import dev.juez.cli.command.TermCommand;
import dev.juez.cli.command.ValidateCommand;
import dev.juez.cli.command.VerifyCommand;
import dev.juez.cli.command.WorkerCommand;
import dev.juez.cli.terminal.Console;
import dev.juez.cli.terminal.HelpText;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point, and the options that every command has. */
@Command(name = "juez")
public final class Juez {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            descriptionKey = "option.help")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            descriptionKey = "option.version")
    boolean version;

    /** Declared only for parsing and help. {@link MessageLocale} reads it earlier, to translate parsing errors too. */
    @Option(names = "--lang", paramLabel = "es|en", scope = ScopeType.INHERIT, descriptionKey = "option.lang")
    @Nullable
    String language;

    private Juez() {}

    /** Runs one command, and exits with its code. */
    public static void main(String[] arguments) {
        BackgroundStartUp.begin();
        // picocli would load these packages, which no option needs, just to register their converters.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        var out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        var err = new FileOutputStream(FileDescriptor.err);
        // Java cannot tell which of its streams are terminals, so the launcher does.
        var terminals = System.getProperty("juez.terminals", "");
        System.exit(run(List.of(arguments), System.getenv(), out, err, terminals));
    }

    static int run(
            List<String> arguments,
            Map<String, String> environment,
            OutputStream out,
            OutputStream err,
            String terminals) {
        var console = new Console(out, err, MessageLocale.choose(arguments, environment), environment, terminals);
        try {
            MessageLocale.requireKnown(arguments);
            var exit = execute(parser(arguments, console.locale()), arguments, console);
            console.requireAllPrinted();
            return exit.code();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return FailureReporter.report(e, console).code();
        }
    }

    /**
     * Builds the parser. Reading annotations is slow, so if the first argument names a subcommand, only that one is
     * added.
     */
    static CommandLine parser(List<String> arguments, Locale locale) {
        var all = List.<Subcommand>of(
                new OpenCommand(),
                new NewCommand(),
                new GenerateCommand(),
                new ValidateCommand(),
                new VerifyCommand(),
                new GradeCommand(),
                new HandoutCommand(),
                new ReportCommand(),
                new TermCommand(),
                new StressCommand(),
                new HardenCommand(),
                new ImportCommand(),
                new StatementCommand(),
                new ExportCommand(),
                new WorkerCommand(),
                new DoctorCommand());
        var named = all.stream()
                .filter(command ->
                        arguments.indexOf(requireNonNull(command.getClass().getAnnotation(Command.class))
                                        .name())
                                == 0)
                .toList();
        var parser = new CommandLine(new Juez());
        (named.isEmpty() ? all : named).forEach(parser::addSubcommand);
        parser.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
        HelpText.configure(parser, locale);
        return parser;
    }

    /** Refuses a single-valued option that is repeated with different values, as the first would be silently lost. */
    private static void requireOneValueEach(List<CommandLine> chain) {
        var firstValues = new HashMap<String, String>();
        for (var command : chain) {
            for (var option : command.getParseResult().matchedOptionsSet()) {
                for (var value : option.isMultiValue() ? List.<String>of() : option.originalStringValues()) {
                    if (!value.equals(firstValues.computeIfAbsent(option.longestName(), name -> value))) {
                        throw new BadInputException(Message.of("cli", "arguments.repeated", option.longestName()));
                    }
                }
            }
        }
    }

    private static ExitCode execute(CommandLine parser, List<String> arguments, Console console) {
        var words = new ArrayList<>(arguments);
        if (!words.isEmpty() && words.get(0).equals("help")) {
            words.remove(0);
            words.add("--help");
        }
        var chain = parser.parseArgs(words.toArray(String[]::new)).asCommandLineList();
        var chosen = chain.get(chain.size() - 1);
        boolean helpAsked = chain.stream().anyMatch(CommandLine::isUsageHelpRequested);
        if (parser.isVersionHelpRequested()) {
            console.print("juez " + Objects.toString(Juez.class.getPackage().getImplementationVersion(), "dev"));
            return ExitCode.DONE;
        }
        if (!helpAsked && chosen.getCommand() instanceof Subcommand subcommand) {
            requireOneValueEach(chain);
            return subcommand.run(console);
        }
        console.printHelp(chosen, helpAsked);
        return helpAsked ? ExitCode.DONE : ExitCode.BAD_INPUT;
    }
}
