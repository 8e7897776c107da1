package dev.juez.cli.command;

import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.disk.ExitCleanup;
import dev.juez.files.text.SpellingSuggestions;
import java.nio.file.InvalidPathException;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Turns the exception that ended a command into one error message and an exit code. */
public final class FailureReporter {
    private FailureReporter() {}

    public static ExitCode report(Throwable failure, Console console) {
        if (failure instanceof BadInputException bad) {
            console.error(bad.message());
            return ExitCode.BAD_INPUT;
        }
        if (failure instanceof CommandLine.ParameterException wrong) {
            var command = wrong.getCommandLine().getCommandSpec().qualifiedName();
            console.error(Message.of("cli", "arguments.see-help", translate(wrong), command));
            return ExitCode.BAD_INPUT;
        }
        if (failure instanceof InvalidPathException path) {
            console.error(Message.of("cli", "failure.path", path.getInput()));
            return ExitCode.BAD_INPUT;
        }
        if (failure instanceof OutOfMemoryError) {
            console.error(Message.of("cli", "failure.memory"));
        } else if (!(failure instanceof CancellationException) && !ExitCleanup.isExiting()) {
            var origin = Stream.of(failure.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("dev.juez"))
                    .limit(1)
                    .toList();
            console.error(Message.of("cli", "failure.internal", failure, origin));
        }
        return ExitCode.JUDGE_FAILED;
    }

    /** Rewrites a parsing error as a message of ours, since picocli's are in English only. */
    private static Message translate(CommandLine.ParameterException wrong) {
        var command = wrong.getCommandLine();
        if (wrong instanceof CommandLine.UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            var word = unmatched.getUnmatched().get(0);
            var known = word.startsWith("-")
                    ? command.getCommandSpec().options().stream()
                            .map(OptionSpec::longestName)
                            .toList()
                    : command.getSubcommands().keySet();
            return SpellingSuggestions.withSuggestion(
                    Message.of("cli", "arguments.unknown", word), word.replaceFirst("=.*", ""), known);
        }
        if (wrong instanceof CommandLine.MissingParameterException missing) {
            var first = missing.getMissing().get(0);
            return first.isOption()
                            && command.getParseResult().originalArgs().stream()
                                    .anyMatch(word -> word.startsWith(nameOf(first)) || !first.required())
                    ? Message.of("cli", "arguments.no-value", nameOf(first))
                    : Message.of("cli", "arguments.missing", nameOf(first));
        }
        var argument = wrong.getArgSpec();
        return argument == null
                ? Message.of("cli", "arguments.other")
                : Message.of("cli", "arguments.bad-value", nameOf(argument), String.valueOf(wrong.getValue()));
    }

    private static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
