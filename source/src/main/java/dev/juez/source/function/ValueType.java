package dev.juez.source.function;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The type of an argument or a result.
 *
 * @param dimensions 0 for a single value, 1 for a list, 2 for a matrix
 */
public record ValueType(Scalar scalar, int dimensions) {
    /** The most dimensions that a type may have. */
    public static final int MAX_DIMENSIONS = 3;

    private static final Pattern WRAPPED = Pattern.compile(
            "(list|lista|vector|array|arreglo|matrix|matriz)(?:\\s*[\\[<](.+)[\\]>]|\\s+(?:of|de)\\s+(.+))");

    /** The type of a single value, with the names that teachers know it by. The first name is the one that juez prints. */
    public enum Scalar {
        INTEGER("int integer long entero"),
        REAL("float real double"),
        BOOLEAN("bool boolean booleano"),
        TEXT("string str char text texto cadena");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is unmodifiable.
        private final List<String> names;

        Scalar(String names) {
            this.names = List.of(names.split(" ", -1));
        }
    }

    /** Reads a type such as {@code int}, {@code int[][]}, {@code list[str]} or {@code List<Integer>}. */
    public static Optional<ValueType> parse(String typed) {
        var text = typed.strip().toLowerCase(Locale.ROOT);
        var wrapped = WRAPPED.matcher(text);
        if (text.length() > 100) {
            return Optional.empty();
        } else if (text.endsWith("[]")) {
            return parse(text.substring(0, text.length() - 2)).flatMap(inner -> inner.within(1));
        } else if (wrapped.matches()) {
            return parse(wrapped.group(wrapped.group(2) == null ? 3 : 2))
                    .flatMap(inner -> inner.within(text.startsWith("matri") ? 2 : 1));
        }
        return Arrays.stream(Scalar.values())
                .filter(scalar -> scalar.names.stream().anyMatch(name -> text.matches(name + "(?:e?s)?")))
                .findFirst()
                .map(scalar -> new ValueType(scalar, 0));
    }

    private Optional<ValueType> within(int more) {
        return Optional.of(new ValueType(scalar, dimensions + more)).filter(type -> type.dimensions <= MAX_DIMENSIONS);
    }

    /** The narrowest type that all these values have; empty if they have none in common. */
    public static Optional<ValueType> commonTo(List<FunctionValue> values) {
        for (int dimensions = 0; dimensions <= MAX_DIMENSIONS; dimensions++) {
            for (var scalar : Scalar.values()) {
                var type = new ValueType(scalar, dimensions);
                if (values.stream()
                        .allMatch(value ->
                                type.convert(value).isPresent() && !(scalar == Scalar.INTEGER && hasReal(value)))) {
                    return Optional.of(type);
                }
            }
        }
        return Optional.empty();
    }

    private static boolean hasReal(FunctionValue value) {
        return value instanceof FunctionValue.Items list
                ? list.items().stream().anyMatch(ValueType::hasReal)
                : value instanceof FunctionValue.Numeric numeric && numeric.real();
    }

    /** The value as one of this type, where 2 and 2.0 are the same number; empty if it is of another type. */
    public Optional<FunctionValue> convert(FunctionValue value) {
        if (dimensions > 0) {
            return value instanceof FunctionValue.Items list ? element().convertAll(list.items()) : Optional.empty();
        }
        if (value instanceof FunctionValue.Numeric numeric) {
            return scalar == Scalar.REAL || (scalar == Scalar.INTEGER && numeric.isWhole())
                    ? Optional.of(new FunctionValue.Numeric(numeric.number(), scalar == Scalar.REAL))
                    : Optional.empty();
        }
        boolean fits = (scalar == Scalar.TEXT && value instanceof FunctionValue.Text)
                || (scalar == Scalar.BOOLEAN && value instanceof FunctionValue.Bool);
        return fits ? Optional.of(value) : Optional.empty();
    }

    private Optional<FunctionValue> convertAll(List<FunctionValue> items) {
        var converted = new ArrayList<FunctionValue>(items.size());
        for (var item : items) {
            var next = convert(item);
            if (next.isEmpty()) {
                return next;
            }
            converted.add(next.get());
        }
        return Optional.of(new FunctionValue.Items(converted));
    }

    /** The type of this list's items. */
    public ValueType element() {
        return new ValueType(scalar, dimensions - 1);
    }

    /** Whether a function can change an argument of this type, in some language. */
    public boolean isChangeable() {
        return dimensions > 0 || scalar == Scalar.TEXT;
    }

    @Override
    public String toString() {
        return scalar.names.get(0) + "[]".repeat(dimensions);
    }
}
