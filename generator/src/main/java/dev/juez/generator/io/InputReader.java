package dev.juez.generator.io;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.expression.UndefinedValueException;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The validator: parses an input strictly by its spec, and stops at the first mismatch. */
public final class InputReader {
    /** A shorter list does not repay the cost of preparing for it. */
    private static final int LONG_LIST = 16;

    private final InputScanner scanner;
    private final InputValues values;
    private final FieldReader fields;
    private int lastLineStart;

    /** An input's values, and whether its bytes were free of a byte order mark and of odd or missing line ends. */
    public record Result(InputValues values, boolean clean) {}

    private InputReader(InputLayout layout, ByteBuffer bytes, InputValues values) {
        scanner = new InputScanner(bytes, layout.isFinalNewlineOptional());
        this.values = values;
        fields = new FieldReader(scanner, values);
    }

    /** Reads {@code bytes}, or throws a {@link BadInputException} that points into {@code file}. */
    public static Result read(InputLayout layout, ByteBuffer bytes, Path file) {
        return readInto(layout.newValues(), layout, bytes, file);
    }

    /** The same, into values that have room for more than the input. */
    public static Result readInto(InputValues values, InputLayout layout, ByteBuffer bytes, Path file) {
        var reader = new InputReader(layout, bytes, values);
        var scanner = reader.scanner;
        try {
            reader.readInput(layout);
            return new Result(reader.values, scanner.isClean());
        } catch (SpecMismatchException e) {
            throw new BadInputException(scanner.place(file, e.offset()), e.reason());
        } catch (UndefinedValueException e) {
            throw new BadInputException(
                    scanner.place(file, scanner.position()), Message.of("generator", "input.undefined"));
        }
    }

    /**
     * Like {@link #readInto}, but returns empty for an invalid input, and skips the cost of building an error message.
     */
    public static Optional<InputValues> readIfValid(InputValues values, InputLayout layout, ByteBuffer bytes) {
        var reader = new InputReader(layout, bytes, values);
        try {
            reader.readInput(layout);
            return Optional.of(reader.values);
        } catch (SpecMismatchException | UndefinedValueException e) {
            return Optional.empty();
        }
    }

    private void readInput(InputLayout layout) {
        readSteps(layout.root().visible());
        values.omitFinalNewline(scanner.isFinalNewlineOmitted());
        if (scanner.remaining() > 0) {
            throw scanner.isLineEnd(scanner.position())
                    ? new SpecMismatchException(scanner.position(), "input.blank-line")
                    : scanner.expected(Message.of("generator", "input.end-of-file"));
        }
    }

    private void readSteps(List<LayoutStep> steps) {
        for (int i = 0; i < steps.size(); i++) {
            var step = steps.get(i);
            if (step instanceof Field field) {
                fields.read(field);
            } else if (step == LayoutStep.Whitespace.GAP) {
                scanner.expectGap();
            } else if (step == LayoutStep.Whitespace.END_OF_LINE) {
                endLine(i > 0 ? steps.get(i - 1) : step);
            } else if (step instanceof LayoutStep.Literal literal) {
                scanner.readLiteral(literal);
            } else if (step instanceof Loop loop) {
                readLoop(loop);
            } else if (step instanceof LayoutStep.Either either) {
                readEither(either);
            } else if (step instanceof Constraint constraint
                    && !constraint.predicate().holds(values)) {
                var violation = ViolationMessage.of(constraint, values);
                throw new SpecMismatchException(
                        Math.max(lastLineStart, scanner.position() > scanner.lineStart() ? scanner.lineStart() : 0),
                        () -> violation);
            }
        }
    }

    private void endLine(LayoutStep last) {
        lastLineStart = scanner.lineStart();
        if (last instanceof Loop list
                && scanner.position() == lastLineStart
                && (scanner.remaining() == 0 || !scanner.isLineEnd(lastLineStart))
                && list.length() == null) {
            throw scanner.expected(Message.of(
                    "generator", "input.line-of-empty-list", list.source().text()));
        }
        scanner.endLine();
    }

    private void readLoop(Loop loop) {
        values.beginRun(loop.level());
        var length = loop.length();
        if (length == null) {
            readCountedRows(loop, loop.count().evaluateLong(values));
            return;
        }
        int start = scanner.tokenStart();
        int count = loop.kind() == Loop.Kind.STRING ? readCharacters(loop, Integer.MAX_VALUE) : 0;
        while (hasNextRow(loop, count)) {
            readRow(loop, count++);
        }
        if (loop.kind() == Loop.Kind.LINES) {
            requireRowCount(length, count, start);
        } else {
            fields.requireWithinBounds(length, BigInteger.valueOf(count), start);
        }
        values.set(length.variable(), count);
        var sentinel = loop.sentinel();
        if (sentinel != null) {
            if (loop.kind() == Loop.Kind.LIST && count > 0) {
                scanner.readLiteral(loop.separator());
            }
            scanner.readLiteral(sentinel);
            if (loop.kind() == Loop.Kind.LINES) {
                scanner.endLine();
            }
        }
    }

    private void requireRowCount(Field length, int count, int start) {
        long least = length.low().evaluateLong(values);
        long most = length.high().evaluateLong(values);
        if (count < least || count > most) {
            throw new SpecMismatchException(
                    start, "input.rows-out-of-range", length.source().text(), least, most, count);
        }
    }

    /** Whether the line or file ends before the loop's next row. */
    private boolean endsEarly(Loop loop, int rows) {
        return switch (loop.kind()) {
            case LINES -> scanner.remaining() == 0 && loop.loops().isEmpty();
            case LIST -> rows > 0 && scanner.isLineEnd(scanner.position());
            case STRING -> rows > 0 && scanner.isTokenEnd(scanner.position()) && !hasNextRow(loop, rows);
            case BRANCH -> false;
        };
    }

    private void readCountedRows(Loop loop, long count) {
        if (count < 0) {
            throw new SpecMismatchException(
                    scanner.position(), "input.negative-count", loop.source().text(), count);
        }
        if (count > LONG_LIST) {
            int room = values.rows(loop.level())
                    + (int) Math.min(count, scanner.remaining() / (loop.kind() == Loop.Kind.STRING ? 1 : 2) + 1);
            loop.fields().forEach(field -> values.reserve(field.variable(), room));
        }
        if (count > InputLayout.MAX_VALUES && count > scanner.remaining()) {
            throw new SpecMismatchException(
                    scanner.position(), "input.too-many-rows", loop.source().text(), count);
        }
        for (int done = readFastPath(loop, count); done < count; done++) {
            if (endsEarly(loop, done)) {
                throw new SpecMismatchException(
                        scanner.position(), "input.too-few", loop.source().text(), count, done);
            }
            readRow(loop, done);
        }
    }

    /**
     * Reads the start of a string or of a simple list of integers in a tight loop, and returns how many rows it read.
     */
    private int readFastPath(Loop loop, long count) {
        if (loop.kind() == Loop.Kind.STRING) {
            return readCharacters(loop, count);
        }
        var field = count < LONG_LIST ? Optional.<Field>empty() : IntegerListReader.fieldOf(loop);
        return field.isPresent() ? new IntegerListReader(scanner, fields, values).read(field.get(), count) : 0;
    }

    /** Reads up to {@code most} characters that are in the string's alphabet, and returns how many it read. */
    private int readCharacters(Loop string, long most) {
        var variable = string.characters();
        var alphabet = requireNonNull(variable.alphabet());
        if (most == 0 || !hasNextRow(string, 0)) {
            return 0;
        }
        scanner.beginToken(variable.name());
        int done = 0;
        for (int position; done < most && (position = scanner.match(alphabet, scanner.position())) >= 0; done++) {
            values.addRow(string.level());
            values.set(variable, position);
            scanner.moveTo(scanner.position() + alphabet.spelling(position).length);
        }
        return done;
    }

    private void readRow(Loop loop, int number) {
        if (number > 0) {
            scanner.readLiteral(loop.separator());
        }
        values.addRow(loop.level());
        readSteps(loop.visible());
    }

    /** Whether another row follows, in a loop whose length is not written in the input. */
    private boolean hasNextRow(Loop loop, int rows) {
        int next = scanner.tokenStart();
        if (loop.kind() == Loop.Kind.STRING) {
            return scanner.match(requireNonNull(loop.characters().alphabet()), next) >= 0;
        }
        var sentinel = loop.sentinel();
        if (loop.kind() == Loop.Kind.LINES) {
            return scanner.remaining() > 0
                    && (sentinel == null
                            || !scanner.matchesAt(next, sentinel.bytes())
                            || !scanner.isLineEnd(next + sentinel.bytes().length));
        }
        if (rows > 0 && !scanner.matchesAt(next, loop.separator().bytes())) {
            return false;
        }
        next += rows > 0 ? loop.separator().bytes().length : 0;
        return !scanner.isLineEnd(next)
                && (sentinel == null
                        || !scanner.matchesAt(next, sentinel.bytes())
                        || !scanner.isTokenEnd(next + sentinel.bytes().length));
    }

    /** Reads the first branch that matches. If none does, throws the mismatch of the branch that got furthest. */
    private void readEither(LayoutStep.Either either) {
        int start = scanner.position();
        var branches = either.branches();
        branches.forEach(branch -> values.beginRun(branch.level()));
        SpecMismatchException furthest = null;
        int reached = start;
        for (int i = 0; i < branches.size(); i++) {
            var branch = branches.get(i);
            if (branch.visible().get(0) instanceof LayoutStep.Literal word && !scanner.matchesAt(start, word.bytes())) {
                continue;
            }
            int rows = values.rows(branch.level());
            try {
                values.set(either.selector().variable(), i);
                readRow(branch, 0);
                return;
            } catch (SpecMismatchException e) {
                if (furthest == null || scanner.position() > reached) {
                    furthest = e;
                    reached = scanner.position();
                }
                values.dropFrom(branch.level(), rows);
                scanner.rewind(start);
            }
        }
        throw furthest != null
                ? furthest
                : scanner.expected(Message.of(
                        "generator",
                        "input.one-of",
                        branches.stream()
                                .map(branch -> InputScanner.inQuotes(
                                        ((LayoutStep.Literal) branch.visible().get(0)).text()))
                                .toList()));
    }
}
