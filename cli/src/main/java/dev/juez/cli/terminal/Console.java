package dev.juez.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.ExitCleanup;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine;

/**
 * A command's output streams: results go to standard output; progress, warnings and errors to standard error. Both are
 * UTF-8, and text from a user's file is sanitized so that it cannot move the cursor or change a colour.
 */
public final class Console implements Progress {
    private static final Pattern CONTROL_CHARACTERS =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** Finds the password in a broker's address, which the error for a mistyped option would otherwise echo. */
    private static final Pattern PASSWORD = Pattern.compile("(?i)(amqps?:/+).*@");

    private final OutputStream out;

    private final PrintWriter err;
    private final Locale locale;
    private final Map<String, String> environment;
    private final boolean colourOut;
    private final boolean colourErr;
    private final ProgressBar bar;
    private boolean outputLost;

    /** @param terminals holds {@code out} and {@code err} if those streams are terminals */
    public Console(
            OutputStream out, OutputStream err, Locale locale, Map<String, String> environment, String terminals) {
        this.out = out;

        this.err = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
        this.locale = locale;
        this.environment = environment;
        boolean capable = !environment.getOrDefault("TERM", "").equals("dumb");
        boolean colour = capable && environment.getOrDefault("NO_COLOR", "").isEmpty();
        this.colourOut = colour && terminals.contains("out");
        this.colourErr = colour && terminals.contains("err");
        this.bar = new ProgressBar(this.err, capable && terminals.contains("err"));
    }

    /** The environment variables with which the command was started. */
    public Map<String, String> environment() {
        return environment;
    }

    public Locale locale() {
        return locale;
    }

    /** The message in the user's language, on one line and safe to print. */
    public String text(Message message) {
        return sanitize(message.in(locale));
    }

    /** The same for the message with this key in the command's own bundle. */
    public String text(String key, Object... arguments) {
        return text(Message.of("cli", key, arguments));
    }

    /** Replaces each character that would control a terminal or reorder the line with a visible mark. */
    public static String sanitize(String text) {
        return CONTROL_CHARACTERS.matcher(text).replaceAll("\uFFFD");
    }

    /** Like {@link #sanitize}, but keeps line breaks and turns tabs into spaces. */
    public static String sanitizeLines(String text) {
        return text.lines().map(line -> sanitize(line.replace("\t", "    "))).collect(Collectors.joining("\n"));
    }

    /** Text for standard output, coloured if that is a terminal. */
    public String paint(Colour colour, String text) {
        return colourOut ? colour.applyTo(text) : text;
    }

    /** Prints the message with this key in the command's own bundle. */
    public void printMessage(String key, Object... arguments) {
        print(Message.of("cli", key, arguments));
    }

    /** Prints an empty line, then a heading in bold. */
    public void printHeading(String key, Object... arguments) {
        print("\n" + paint(Colour.BOLD, text(key, arguments)));
    }

    public void print(Message result) {
        print(sanitizeLines(result.in(locale)));
    }

    /** Prints a line as it is, so any user's text in it must have been sanitized. */
    public synchronized void print(String line) {
        bar.erase();
        try {
            out.write((line + System.lineSeparator()).getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            // The command must still write its files. A closed pipe, as with `| head`, is not an error.
            outputLost |= BadInputException.isDiskFull(e);
        }
    }

    /** Throws if part of standard output was lost to a full disk. */
    public synchronized void requireAllPrinted() {
        if (outputLost) {
            throw new BadInputException(Message.of("cli", "failure.output-full"));
        }
    }

    /** Prints bytes that are meant for another program. */
    public synchronized void print(Content content) {
        bar.erase();
        try {
            content.writeTo(out);
            out.flush();
        } catch (IOException e) {
            outputLost |= BadInputException.isDiskFull(e);
            requireAllPrinted();
            throw new BadInputException(Message.of("cli", "failure.output", String.valueOf(e.getMessage())));
        }
    }

    public void printHelp(CommandLine command, boolean asked) {
        if (asked) {
            print(HelpText.render(command, locale, colourOut));
        } else {
            err.println(HelpText.render(command, locale, colourErr));
        }
    }

    public void error(Message error) {
        if (!ExitCleanup.isExiting()) {
            printLabelled(Colour.RED, Message.of("cli", "label.error"), error);
        }
    }

    @Override
    public void warn(Message warning) {
        printLabelled(Colour.YELLOW, Message.of("cli", "label.warning"), warning);
    }

    /** Prints a remark on standard error, to keep it out of the results. */
    public synchronized void note(Message note) {
        bar.erase();
        err.println(text(note));
    }

    private synchronized void printLabelled(Colour colour, Message label, Message message) {
        bar.erase();
        err.println((colourErr ? colour.applyTo(text(label)) : text(label)) + " "
                + sanitizeLines(PASSWORD.matcher(message.in(locale)).replaceAll("$1…@")));
    }

    @Override
    public synchronized void begin(Message stage, long steps) {
        bar.begin(text(stage), steps);
    }

    @Override
    public synchronized void advance(long steps) {
        bar.advance(steps);
    }
}
