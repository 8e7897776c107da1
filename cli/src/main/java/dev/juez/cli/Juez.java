package dev.juez.cli;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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

    /** Read by {@link Language} before parsing, since a parsing error must already be in that language. */
    @Option(names = "--lang", paramLabel = "es|en", scope = ScopeType.INHERIT, descriptionKey = "option.lang")
    @Nullable
    String language;

    private Juez() {}

    /** Runs one command, and exits with its code. */
    public static void main(String[] arguments) {
        warmUp();
        var out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
        var err = new FileOutputStream(FileDescriptor.err);
        // Java cannot tell which of its streams are terminals, so the launcher does.
        var terminals = System.getProperty("juez.terminals", "");
        System.exit(run(List.of(arguments), System.getenv(), out, err, terminals));
    }

    /**
     * Two slow starts of the JDK can happen while arguments are parsed: that of the security providers, which temporary
     * folders and digests need, and that of the method handles by which all records are hashed and compared.
     */
    private static void warmUp() {
        record Key(String name, long number, boolean flag) {}
        Runnable work = () -> {
            long number = new SecureRandom().nextLong();
            new HashSet<>(List.of(new Key("", number, true), new Key("", number, true))).clear();
        };
        var thread = new Thread(work, "juez-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    static int run(
            List<String> arguments,
            Map<String, String> environment,
            OutputStream out,
            OutputStream err,
            String terminals) {
        var console = new Console(out, err, UserLocale.of(arguments, environment), environment, terminals);
        try {
            UserLocale.requireKnown(arguments);
            var exit = execute(parser(arguments, console.locale()), arguments, console);
            console.requireAllPrinted();
            return exit.code();
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
            return Failures.explain(e, console).code();
        }
    }

    /** Reading a command's annotations takes a while, so when one is named first the others are left out. */
    static CommandLine parser(List<String> arguments, Locale locale) {
        var all = List.<Action>of(
                new NewCommand(),
                new GenerateCommand(),
                new ValidateCommand(),
                new VerifyCommand(),
                new GradeCommand(),
                new ReportCommand(),
                new StressCommand(),
                new HardenCommand(),
                new ImportCommand(),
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
        Usage.configure(parser, locale);
        return parser;
    }

    /** An option that takes one value may be repeated only with the same one, or the first would be lost unseen. */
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

    private static Exit execute(CommandLine parser, List<String> arguments, Console console) {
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
            return Exit.DONE;
        }
        if (!helpAsked && chosen.getCommand() instanceof Action action) {
            requireOneValueEach(chain);
            return action.run(console);
        }
        console.printHelp(chosen, helpAsked);
        return helpAsked ? Exit.DONE : Exit.BAD_INPUT;
    }
}
