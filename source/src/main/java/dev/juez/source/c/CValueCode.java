package dev.juez.source.c;

import dev.juez.source.function.ValueType;

/** Writes the statements that copy a value between the driver and a variable of a student's type. They are C and C++ at once. */
record CValueCode(CType type, ValueType declared) {
    /** Statements that fill a variable from one of the driver's values. */
    String fill(String variable, String value) {
        return fill(variable, value, 0);
    }

    private String fill(String target, String value, int level) {
        var size = "juez_size(" + value + ")";
        var index = "juez_i" + level;
        var item = "juez_item(" + value + ", " + index + ")";
        if (level < type.bounds().size()) {
            return makeRoom(target, size, level) + loop(index, size, fill(target + "[" + index + "]", item, level + 1));
        } else if (level < type.depth() || (level == type.depth() && type.kind() == CType.Kind.STRING)) {
            return "%s.resize(%s);\n{ juez_integer %s = 0; %s }\n"
                    .formatted(
                            target,
                            size,
                            index,
                            iterate(target, level, fill("(*juez_at" + level + ")", item, level + 1) + index + "++;"));
        }
        return switch (type.kind()) {
            case REAL -> "%s = juez_real_of(%s);\n".formatted(target, value);
            case INTEGER ->
                "%1$s = juez_integer_of(%2$s); juez_require_fit(%1$s == juez_integer_of(%2$s));\n"
                        .formatted(target, value);
            default -> "%s = juez_integer_of(%s);\n".formatted(target, value);
        };
    }

    private String makeRoom(String target, String size, int level) {
        var bound = type.bounds().get(level);
        boolean isString = isString(level);
        if (level > 0 && !bound.isEmpty()) {
            return "juez_require_fit(%s <= (juez_integer) (%s));\n".formatted(size, bound);
        }
        // The function may use all the room that its heading states.
        var items = bound.isEmpty()
                ? size
                : "(%1$s > (juez_integer) (%2$s) ? %1$s : (juez_integer) (%2$s))".formatted(size, bound);
        return "%1$s = (__typeof__(%1$s)) %2$s;\n"
                .formatted(
                        target,
                        isString
                                ? "juez_new_buffer(%s, 1, %d)".formatted(items, level == 0 ? 1 : 0)
                                : "juez_new_array(%s, sizeof *%s)".formatted(items, target));
    }

    /** Statements that give a pointer the room in which a function stores its result. */
    String allocateResult(String variable) {
        var allocate = "%1$s = (__typeof__(%1$s)) juez_new_buffer(%2$s, sizeof *%1$s, %3$d);\n";
        if (type.bounds().size() == 1) {
            return allocate.formatted(variable, 0, 1);
        }
        var rows = "juez_size(juez_result_shape())";
        return allocate.formatted(variable, rows, 0)
                + (type.bounds().get(1).isEmpty()
                        ? loop(
                                "juez_i0",
                                rows,
                                allocate.formatted(
                                        variable + "[juez_i0]",
                                        "4096 + juez_size(juez_item(juez_result_shape(), juez_i0))",
                                        0))
                        : "");
    }

    /**
     * Statements that write a variable's value.
     *
     * @param shape one of the driver's values, whose lengths the variable's arrays have
     * @param length replaces the outermost length, unless it is empty
     */
    String write(String variable, String shape, String length) {
        return write(variable, shape, length, 0);
    }

    private String write(String source, String shape, String length, int level) {
        var index = "juez_i" + level;
        var inner = "juez_item(" + shape + ", " + index + ")";
        if (level < type.bounds().size() && isString(level)) {
            return "juez_write_text((const char *) %s, -1);\n".formatted(source);
        } else if (level < type.bounds().size()) {
            var size = length.isEmpty() ? "juez_size(" + shape + ")" : length;
            return "if (%2$s > 0 && !(const void *) %1$s) { juez_write_nothing(); } else { juez_write_list(%2$s); %3$s }\n"
                    .formatted(
                            source, size, loop(index, size, write(source + "[" + index + "]", inner, "", level + 1)));
        } else if (level < type.depth()) {
            return "juez_write_list(%s.size()); %s\n"
                    .formatted(source, iterate(source, level, write("(*juez_at" + level + ")", shape, "", level + 1)));
        }
        return scalarWriter().formatted(source) + ";\n";
    }

    /** C has long used integers for truth and characters for small integers, so the signature says which is meant. */
    private String scalarWriter() {
        if (type.kind() == CType.Kind.STRING) {
            return "juez_write_text(%1$s.data(), %1$s.size())";
        } else if (type.kind() == CType.Kind.REAL) {
            return "juez_write_real(%s)";
        } else if (declared.scalar() == ValueType.Scalar.BOOLEAN) {
            return "juez_write_boolean(%s != 0)";
        } else if (declared.scalar() == ValueType.Scalar.TEXT && type.kind() == CType.Kind.CHARACTER) {
            return "{ char juez_character = %s; juez_write_text(&juez_character, 1); }";
        }
        return "juez_write_integer(%1$s < 0, %1$s)";
    }

    private boolean isString(int level) {
        return type.kind() == CType.Kind.CHARACTER && level == type.depth() - 1 && level >= declared.dimensions();
    }

    private static String loop(String index, String size, String body) {
        return "{ juez_integer %1$s; for (%1$s = 0; %1$s < %2$s; %1$s++) {\n%3$s} }\n".formatted(index, size, body);
    }

    private static String iterate(String container, int level, String body) {
        return "for (__typeof__(%1$s.begin()) %2$s = %1$s.begin(); %2$s != %1$s.end(); ++%2$s) {\n%3$s}"
                .formatted(container, "juez_at" + level, body);
    }
}
