package dev.juez.generator.io;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes values as the text that their spec describes. */
public final class InputWriter {
    private static final int LONGEST_INTEGER = 24;

    private final InputValues values;
    private final OutputStream out;
    private final byte[] buffer;
    private int used;
    private boolean lineStarted;
    private boolean gap;
    private long lines;
    private boolean lastLineEmpty;

    private InputWriter(InputValues values, OutputStream out, int capacity) {
        this.values = values;
        this.out = out;
        buffer = new byte[capacity];
    }

    public static void write(InputLayout layout, InputValues values, OutputStream out) throws IOException {
        long rows = layout.levels().stream().mapToLong(values::rows).sum();
        var writer = new InputWriter(values, out, rows < 100 ? 1 << 10 : 1 << 16);
        writer.writeSteps(layout.root().visible());
        // An empty last line would vanish with its line end, which is right only if it leaves a wholly empty input.
        if (values.isFinalNewlineOmitted() && writer.lines > 0 && (!writer.lastLineEmpty || writer.lines == 1)) {
            writer.used--;
        }
        writer.flush();
    }

    /** The text of the first line of a loop's current row. */
    public static String firstLine(Loop loop, InputValues values) {
        var text = new ByteArrayOutputStream();
        var writer = new InputWriter(values, text, 2 * LONGEST_INTEGER);
        int end = loop.visible().indexOf(LayoutStep.Whitespace.END_OF_LINE);
        try {
            writer.writeSteps(end < 0 ? loop.visible() : loop.visible().subList(0, end));
            writer.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString(UTF_8).lines().findFirst().orElse("");
    }

    private void writeSteps(List<LayoutStep> steps) throws IOException {
        for (int i = 0; i < steps.size(); i++) {
            var step = steps.get(i);
            if (step instanceof Field field) {
                writeValue(field);
            } else if (step == LayoutStep.Whitespace.GAP) {
                gap = lineStarted;
            } else if (step == LayoutStep.Whitespace.END_OF_LINE) {
                endLine();
            } else if (step instanceof LayoutStep.Literal literal) {
                writeToken(literal.bytes());
            } else if (step instanceof Loop loop) {
                writeLoop(loop);
            } else if (step instanceof LayoutStep.Either either) {
                writeLoop(
                        either.branches().get((int) values.get(either.selector().variable())));
            }
        }
    }

    private void writeLoop(Loop loop) throws IOException {
        var level = loop.level();
        int from = values.startRow(level, level.parent());
        int to = values.endRow(level, level.parent());
        var separator = loop.separator().bytes();
        // Fast path: most large inputs are lists of a single field.
        var only = loop.visible().size() == 1 && loop.visible().get(0) instanceof Field field ? field : null;
        if (only != null && isUnpaddedInteger(only) && separator.length == 1 && to > from) {
            writeIntegerList(values.column(only.variable()), from, to, separator[0]);
            values.moveTo(level, to - 1);
        } else {
            writeRows(loop, only, from, to);
        }
        var sentinel = loop.sentinel();
        if (sentinel != null) {
            if (to > from) {
                writeToken(separator);
            }
            writeToken(sentinel.bytes());
            if (loop.kind() == Loop.Kind.LINES) {
                endLine();
            }
        }
    }

    private void writeRows(Loop loop, @Nullable Field onlyField, int from, int to) throws IOException {
        for (int row = from; row < to; row++) {
            if (row > from) {
                writeToken(loop.separator().bytes());
            }
            values.moveTo(loop.level(), row);
            if (onlyField != null) {
                writeValue(onlyField);
            } else {
                writeSteps(loop.visible());
            }
        }
    }

    private void writeIntegerList(long[] column, int from, int to, byte separator) throws IOException {
        for (int row = from; row < to; ) {
            beginToken();
            int end = Math.min(to, row + (buffer.length - used) / LONGEST_INTEGER);
            used = formatEach(column, row, end, separator);
            row = end;
        }
        // Takes back the last separator.
        used--;
    }

    /** Puts integers in the buffer, each with a separator after it, and returns where they end. */
    private int formatEach(long[] column, int from, int to, byte separator) {
        int at = used;
        for (int row = from; row < to; row++) {
            at = PackedDigits.format(column[row], buffer, at);
            buffer[at++] = separator;
        }
        return at;
    }

    private static boolean isUnpaddedInteger(Field field) {
        return field.variable().isPlain() && field.variable().decimals() == 0 && field.digits() == 0;
    }

    private void writeValue(Field field) throws IOException {
        var variable = field.variable();
        var alphabet = variable.alphabet();
        if (alphabet != null) {
            writeToken(alphabet.spelling((int) values.get(variable)));
        } else if (isUnpaddedInteger(field)) {
            beginToken();
            used = PackedDigits.format(values.get(variable), buffer, used);
        } else {
            var number = variable.valueOf(values.units(variable));
            if (field.leastDecimals() < variable.decimals()) {
                number = number.stripTrailingZeros();
                number = number.setScale(Math.max(number.scale(), field.leastDecimals()));
            }
            var digits = number.abs().toPlainString();
            int whole = number.scale() > 0 ? digits.indexOf('.') : digits.length();
            writeToken(((number.signum() < 0 ? "-" : "") + "0".repeat(Math.max(0, field.digits() - whole)) + digits)
                    .getBytes(US_ASCII));
        }
    }

    private void writeToken(byte[] bytes) throws IOException {
        if (bytes.length == 0) {
            return;
        }
        beginToken();
        if (bytes.length == 1) {
            buffer[used++] = bytes[0];
        } else if (bytes.length <= buffer.length - used) {
            System.arraycopy(bytes, 0, buffer, used, bytes.length);
            used += bytes.length;
        } else {
            flush();
            out.write(bytes);
        }
    }

    private void beginToken() throws IOException {
        if (buffer.length - used <= LONGEST_INTEGER) {
            flush();
        }
        if (gap) {
            buffer[used++] = ' ';
            gap = false;
        }
        lineStarted = true;
    }

    private void endLine() throws IOException {
        lines++;
        lastLineEmpty = !lineStarted;
        gap = false;
        beginToken();
        buffer[used++] = '\n';
        lineStarted = false;
    }

    private void flush() throws IOException {
        out.write(buffer, 0, used);
        used = 0;
    }
}
