package dev.juez.cli;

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
 * Where a command speaks: results on standard output; progress, warnings and errors on standard error. All of it is
 * UTF-8, and no text from a user's file can move the cursor or change a colour.
 */
final class Console implements Progress {
    private static final Pattern STEERING = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** A mistyped option is echoed in its error, and may hold a broker's address. */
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
    Console(OutputStream out, OutputStream err, Locale locale, Map<String, String> environment, String terminals) {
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

    /** The variables with which the command was started. */
    Map<String, String> environment() {
        return environment;
    }

    Locale locale() {
        return locale;
    }

    /** A message on one line, safe to print. */
    String word(Message message) {
        return plain(message.in(locale));
    }

    /** A user's text with a visible mark for each character that would steer a terminal or reorder the line. */
    static String plain(String text) {
        return STEERING.matcher(text).replaceAll("\uFFFD");
    }

    /** The same for text of several lines. */
    static String plainLines(String text) {
        return text.lines().map(line -> plain(line.replace("\t", "    "))).collect(Collectors.joining("\n"));
    }

    /** Text for standard output, coloured if that is a terminal. */
    String paint(Colour colour, String text) {
        return colourOut ? colour.around(text) : text;
    }

    void print(Message result) {
        print(plainLines(result.in(locale)));
    }

    /** Prints text that is already safe. */
    synchronized void print(String line) {
        bar.erase();
        try {
            out.write((line + System.lineSeparator()).getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            // The command goes on to write its files. A reader that has left, such as `head`, is no fault at all.
            outputLost |= BadInputException.isDiskFull(e);
        }
    }

    /** Refuses to end well if a full disk took part of what was printed. */
    synchronized void requireAllPrinted() {
        if (outputLost) {
            throw new BadInputException(Message.of("cli", "failure.output-full"));
        }
    }

    /** Prints bytes that are meant for another program. */
    synchronized void print(Content content) {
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

    void printHelp(CommandLine command, boolean asked) {
        if (asked) {
            print(Usage.of(command, locale, colourOut));
        } else {
            err.println(Usage.of(command, locale, colourErr));
        }
    }

    void error(Message error) {
        if (!ExitCleanup.isExiting()) {
            remark(Colour.RED, Message.of("cli", "label.error"), error);
        }
    }

    @Override
    public void warn(Message warning) {
        remark(Colour.YELLOW, Message.of("cli", "label.warning"), warning);
    }

    /** Says how the command is going about its work, apart from its results. */
    synchronized void note(Message note) {
        bar.erase();
        err.println(word(note));
    }

    private synchronized void remark(Colour colour, Message label, Message remark) {
        bar.erase();
        err.println((colourErr ? colour.around(word(label)) : word(label)) + " "
                + plainLines(PASSWORD.matcher(remark.in(locale)).replaceAll("$1…@")));
    }

    @Override
    public synchronized void begin(Message stage, long steps) {
        bar.begin(word(stage), steps);
    }

    @Override
    public synchronized void advance(long steps) {
        bar.advance(steps);
    }
}
