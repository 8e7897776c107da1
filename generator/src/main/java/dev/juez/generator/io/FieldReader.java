package dev.juez.generator.io;

import dev.juez.generator.data.Alphabet;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.expression.Constant;
import dev.juez.generator.layout.Field;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Reads one value, accepts only its canonical spelling, and checks its bounds. */
final class FieldReader {
    private static final int MAX_DIGITS = 310_000;

    private final InputScanner scanner;
    private final InputValues values;
    private final Map<Integer, BigInteger> powersOfTen = new HashMap<>();

    FieldReader(InputScanner scanner, InputValues values) {
        this.scanner = scanner;
        this.values = values;
    }

    void read(Field field) {
        var variable = field.variable();
        scanner.beginToken(variable.name());
        var alphabet = variable.alphabet();
        if (alphabet != null) {
            readWord(field, alphabet);
        } else if (!field.fitsLong()
                || !tryReadInteger(
                        field, field.low().evaluateLong(values), field.high().evaluateLong(values))) {
            readNumber(field);
        }
    }

    /** Fast path for an ordinary integer within bounds. Otherwise returns false, leaving it to {@link #readNumber}. */
    private boolean tryReadInteger(Field field, long least, long most) {
        int start = scanner.position();
        int first = scanner.byteAt(start) == '-' ? start + 1 : start;
        long bytes = scanner.eightBytesAt(first);
        int at = first + PackedDigits.count(bytes);
        long number = at == first ? 0 : PackedDigits.value(bytes, at - first);
        int next = scanner.byteAt(at);
        for (; next >= '0' && next <= '9'; next = scanner.byteAt(++at)) {
            number = number * 10 + (next - '0');
        }
        number = first > start ? -number : number;
        boolean padded = scanner.byteAt(first) == '0' && at - start > 1;
        if (at == first || at - first > 18 || padded || field.digits() > 0 || number < least || number > most) {
            return false;
        }
        values.set(field.variable(), number);
        scanner.moveTo(at);
        return true;
    }

    private void readWord(Field field, Alphabet alphabet) {
        int position = scanner.match(alphabet, scanner.position());
        if (position < 0) {
            throw unreadable(field);
        }
        values.set(field.variable(), position);
        scanner.moveTo(scanner.position() + alphabet.spelling(position).length);
    }

    private void readNumber(Field field) {
        var variable = field.variable();
        int start = scanner.position();
        int first = scanner.byteAt(start) == '-' ? start + 1 : start;
        int point = digitsEnd(first, field.digits() > 0 && fillsItsDigits(field) ? field.digits() : MAX_DIGITS);
        int end = variable.decimals() > 0 && scanner.byteAt(point) == '.' ? digitsEnd(point + 1, MAX_DIGITS) : point;
        if (point == first || end == point + 1) {
            throw unreadable(field);
        }
        int decimals = Math.max(0, end - point - 1);
        if (decimals < field.leastDecimals() || decimals > variable.decimals()) {
            throw new SpecMismatchException(
                    start,
                    "input.decimals",
                    variable.name(),
                    decimals,
                    field.source().text());
        }
        var size = parse(scanner.text(first, end).replace(".", "") + "0".repeat(variable.decimals() - decimals));
        var units = first > start ? size.negate() : size;
        int width = Math.max(1, field.digits());
        if (point - first < width) {
            throw badFormat("input.too-few-digits", field, start, end);
        }
        if ((point - first > width && scanner.byteAt(first) == '0') || (first > start && units.signum() == 0)) {
            throw badFormat("input.padding", field, start, end);
        }
        requireWithinBounds(field, units, start);
        values.set(variable, units);
        scanner.moveTo(end);
    }

    private SpecMismatchException badFormat(String key, Field field, int start, int end) {
        return new SpecMismatchException(
                start,
                key,
                field.variable().name(),
                scanner.token(start, end),
                field.source().text());
    }

    /** Parses by divide and conquer, since the JDK's parser is quadratic in the number of digits. */
    private BigInteger parse(String digits) {
        if (digits.length() <= 1024) {
            return new BigInteger(digits);
        }
        int low = Integer.highestOneBit(digits.length() - 1);
        int split = digits.length() - low;
        var unit = powersOfTen.computeIfAbsent(low, BigInteger.TEN::pow);
        return parse(digits.substring(0, split)).multiply(unit).add(parse(digits.substring(split)));
    }

    /** Whether every allowed value fits in the field's padded width, so that another number can follow it directly. */
    private boolean fillsItsDigits(Field field) {
        return field.low()
                        .evaluate(values)
                        .abs()
                        .max(field.high().evaluate(values).abs())
                        .toBigInteger()
                        .toString()
                        .length()
                <= field.digits();
    }

    /** Throws a mismatch at {@code offset} if the value is outside the field's bounds. */
    void requireWithinBounds(Field field, BigInteger units, int offset) {
        var variable = field.variable();
        var least = field.least(values);
        var most = field.most(values);
        if (units.compareTo(least) >= 0 && units.compareTo(most) <= 0) {
            return;
        }
        if (field.low() instanceof Constant && field.high() instanceof Constant) {
            throw new SpecMismatchException(
                    offset,
                    "input.out-of-range",
                    variable.name(),
                    variable.show(units),
                    field.source().text());
        }
        throw new SpecMismatchException(
                offset,
                "input.out-of-range-here",
                variable.name(),
                variable.show(units),
                field.source().text(),
                variable.show(least),
                variable.show(most));
    }

    private int digitsEnd(int from, int most) {
        int at = from;
        while (at - from < most && scanner.byteAt(at) >= '0' && scanner.byteAt(at) <= '9') {
            at++;
        }
        return at;
    }

    private SpecMismatchException unreadable(Field field) {
        return scanner.expected(InputScanner.inQuotes(field.source().text()));
    }
}
