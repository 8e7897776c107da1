package dev.juez.cli;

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

/** Turns whatever ended a command early into one message and an exit code. */
final class Failures {
    private Failures() {}

    static Exit explain(Throwable failure, Console console) {
        if (failure instanceof BadInputException bad) {
            console.error(bad.message());
            return Exit.BAD_INPUT;
        }
        if (failure instanceof CommandLine.ParameterException wrong) {
            var command = wrong.getCommandLine().getCommandSpec().qualifiedName();
            console.error(Message.of("cli", "arguments.see-help", reword(wrong), command));
            return Exit.BAD_INPUT;
        }
        if (failure instanceof InvalidPathException path) {
            console.error(Message.of("cli", "failure.path", path.getInput()));
            return Exit.BAD_INPUT;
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
        return Exit.JUDGE_FAILED;
    }

    /** Picocli's own messages are in English only. */
    private static Message reword(CommandLine.ParameterException wrong) {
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
