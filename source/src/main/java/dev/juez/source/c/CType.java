package dev.juez.source.c;

import dev.juez.source.function.ValueType;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The type of a C or C++ parameter or result, as far as calling the function needs it.
 *
 * @param base the type without its pointers and array bounds, and without {@code const} and {@code &}
 * @param bounds one for each pointer or array, the outermost first: the array's size as it is written, or an empty text
 */
record CType(String base, List<String> bounds) {
    private static final Pattern CONTAINER = Pattern.compile("\\b(?:vector|list|deque)\\s*<");
    private static final String INTEGER_WORD =
            "int|long|short|unsigned|signed|u?int\\w*_t|s?size_t|ptrdiff_t|__int64|uint";

    /** What the innermost values are. */
    enum Kind {
        INTEGER,
        REAL,
        BOOLEAN,
        CHARACTER,
        STRING,
        VOID,
        UNKNOWN
    }

    /** The C++ type that stands for a type of the signature, where the student left it to the compiler. */
    static CType standingFor(ValueType type) {
        var scalar = switch (type.scalar()) {
            case INTEGER -> "long long";
            case REAL -> "double";
            case BOOLEAN -> "bool";
            case TEXT -> "std::string";
        };
        return new CType("std::vector<".repeat(type.dimensions()) + scalar + " >".repeat(type.dimensions()), List.of());
    }

    Kind kind() {
        var inner = CONTAINER
                .matcher(base.replace("std::", ""))
                .replaceAll("")
                .replace(">", " ")
                .strip();
        var words = List.of(inner.split("\\s+", -1));
        if (inner.matches("(?:(?:un)?signed\\s+)?char")) {
            return Kind.CHARACTER;
        } else if (inner.matches("float|(?:long\\s+)?double")) {
            return Kind.REAL;
        } else if (words.stream().allMatch(word -> word.matches(INTEGER_WORD))) {
            return Kind.INTEGER;
        }
        return switch (inner) {
            case "bool", "_Bool" -> Kind.BOOLEAN;
            case "string" -> Kind.STRING;
            case "void" -> bounds.isEmpty() ? Kind.VOID : Kind.UNKNOWN;
            default -> Kind.UNKNOWN;
        };
    }

    /** How many pointers, arrays and containers lie around the innermost values. */
    int depth() {
        return bounds.size() + (int) CONTAINER.matcher(base).results().count();
    }

    boolean isPointer() {
        return !bounds.isEmpty();
    }

    boolean isPlainInteger() {
        return kind() == Kind.INTEGER && depth() == 0;
    }

    /** Whether a variable of this type can hold a value of the signature's type. */
    boolean holds(ValueType type) {
        int extra = depth() - type.dimensions();
        return switch (type.scalar()) {
            case INTEGER -> extra == 0 && (kind() == Kind.INTEGER || kind() == Kind.REAL);
            case REAL -> extra == 0 && kind() == Kind.REAL;
            case BOOLEAN -> extra == 0 && (kind() == Kind.BOOLEAN || kind() == Kind.INTEGER);
            case TEXT -> kind() == Kind.CHARACTER ? extra == 0 || extra == 1 : kind() == Kind.STRING && extra == 0;
        };
    }

    /** This type inside more pointers or arrays. */
    CType within(List<String> outer) {
        return new CType(base, Stream.concat(outer.stream(), bounds.stream()).toList());
    }

    /** The declaration of a variable that can be passed for a parameter of this type. The outermost array is a pointer. */
    String declare(String name) {
        var declarator = name;
        for (int level = 0; level < bounds.size(); level++) {
            declarator = level == 0 || bounds.get(level).isEmpty()
                    ? "*" + declarator
                    : "(" + declarator + ")[" + bounds.get(level) + "]";
        }
        return base + " " + declarator;
    }
}
