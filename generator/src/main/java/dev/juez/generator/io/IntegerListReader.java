package dev.juez.generator.io;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.Loop;
import java.util.Optional;

/** The fast path for a long list of integers that all have the same bounds, which is most of a large input. */
record IntegerListReader(InputScanner scanner, FieldReader fields, InputValues values) {
    /** The list's only field, if this reader can read it. */
    static Optional<Field> fieldOf(Loop list) {
        return list.visible().size() == 1
                        && list.separator().text().equals(" ")
                        && list.visible().get(0) instanceof Field field
                        && field.fitsLong()
                        && field.variable().isPlain()
                        && field.digits() == 0
                        && !field.variesByRow()
                ? Optional.of(field)
                : Optional.empty();
    }

    /** Reads until the list has {@code count} items or no space follows, and returns how many it has. */
    int read(Field field, long count) {
        var level = field.variable().level();
        values.addRow(level);
        fields.read(field);
        long least = field.low().evaluateLong(values);
        long most = field.high().evaluateLong(values);
        int done = 1;
        while (done < count && scanner.byteAt(scanner.position()) == ' ') {
            int row = values.rows(level);
            var column = values.writableColumn(field.variable(), row + 1);
            int end = (int) Math.min(column.length, row + count - done);
            int read = scanner.readSpacedIntegers(column, row, end, least, most);
            if (read > 0) {
                values.addRows(level, read);
                done += read;
            } else {
                // The next item is wrong, very long, or at the end of the scanner's window.
                values.addRow(level);
                scanner.moveTo(scanner.position() + 1);
                fields.read(field);
                done++;
            }
        }
        return done;
    }
}
