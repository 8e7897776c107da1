package dev.juez.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.cli.terminal.Colour;
import dev.juez.cli.terminal.Console;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.problem.Stress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Prints a failing input with the expected and the actual output, each cut to a screenful. */
public record CounterexampleView(Console console) {
    private static final int MAX_LINES = 20;
    private static final int MAX_COLUMNS = 110;

    public void print(Path program, Stress.Counterexample found, int tried, boolean hintAtOut) {
        var result = found.result();
        console.print(
                console.paint(Colour.of(result.verdict()), result.verdict().name()) + " "
                        + console.text("stress.found", program, result.message().orElseThrow()));
        var input = text(found.input());
        boolean cut = printSection("stress.input", input, false);
        printSection("stress.expected", text(found.expected()), false);
        printSection("stress.actual", result.output());
        if (result.errorOutput() != null) {
            printSection("stress.errors", result.errorOutput());
        }
        found.otherwise().ifPresent(other -> {
            boolean slow = result.verdict() == Verdict.TLE && other.verdict() == Verdict.AC;
            console.print("");
            console.print(
                    slow
                            ? Message.of("cli", "stress.near-the-limit")
                            : Message.of(
                                    "cli",
                                    "stress.not-repeatable",
                                    other.verdict()
                                            + other.message()
                                                    .map(why -> " (" + why.in(console.locale()) + ")")
                                                    .orElse("")));
        });
        console.print("");
        console.printMessage("stress.origin", tried, found.origin());
        if (found.originalBytes() > input.getBytes(UTF_8).length) {
            console.printMessage("stress.shrunk", found.originalBytes(), input.getBytes(UTF_8).length);
        }
        if (cut && hintAtOut) {
            console.printMessage("stress.use-out");
        }
    }

    private void printSection(String key, Report.@Nullable Preview preview) {
        printSection(key, preview == null ? "" : preview.text(), preview != null && preview.truncated());
    }

    /** Prints a titled block of text, and returns whether it had to be cut to fit. */
    private boolean printSection(String key, String text, boolean truncated) {
        console.printHeading(key);
        if (text.isEmpty()) {
            console.print("    " + console.text("stress.empty"));
        }
        var lines = text.lines().limit(MAX_LINES + 1).toList();
        lines.stream()
                .limit(MAX_LINES)
                .map(line -> line.length() > MAX_COLUMNS
                        ? line.substring(0, line.offsetByCodePoints(0, line.codePointCount(0, MAX_COLUMNS - 1) - 1))
                                + "…"
                        : line)
                .forEach(line -> console.print("    " + Console.sanitizeLines(line)));
        if (truncated || lines.size() > MAX_LINES) {
            console.print("    …");
        }
        return lines.size() > MAX_LINES || lines.stream().anyMatch(line -> line.length() > MAX_COLUMNS);
    }

    private static String text(Content content) {
        try {
            return new String(content.bytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
