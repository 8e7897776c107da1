package dev.juez.source.c;

import dev.juez.source.c.CParameterRoles.Argument;
import dev.juez.source.c.CParameterRoles.Length;
import dev.juez.source.c.CParameterRoles.ResultBuffer;
import dev.juez.source.c.CParameterRoles.ResultLength;
import dev.juez.source.c.CParameterRoles.Role;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes the body of {@code juez_call}, which calls one C or C++ function and reports its result. */
record CCallCode(CFunction function, List<Role> roles, FunctionDeclaration wanted) {
    private static final Pattern RETURNS_VALUE = Pattern.compile("\\breturn\\b(?!\\s*+;)");

    /** The type that the function returns, with what the compiler would deduce filled in. */
    CType returned() {
        if (!RETURNS_VALUE.matcher(function.body()).find()) {
            return new CType("void", List.of());
        }
        return function.deduce(function.returns(), resultType());
    }

    private ValueType resultType() {
        return wanted.returns().orElseGet(() -> signatureType(wanted.changed().get(0)));
    }

    String statements() {
        var code = new StringBuilder(describeCall());
        // Single values come first, under the student's own names, since the bounds of her arrays may name them.
        positions().filter(at -> !typeAt(at).isPointer()).forEach(at -> code.append(declare(at)));
        positions().filter(at -> typeAt(at).isPointer()).forEach(at -> code.append(declare(at)));
        var call = positions().mapToObj(this::variable).collect(Collectors.joining(", ", function.callee() + "(", ")"));
        code.append(
                returned().kind() == CType.Kind.VOID
                        ? call + ";\n"
                        : "__typeof__(%1$s) juez_result = %1$s;\n".formatted(call));
        code.append("juez_start_message(\"returned\"); juez_write_list(%d);\n"
                .formatted(1 + wanted.changed().size()));
        code.append(writeResult());
        wanted.changed().forEach(position -> code.append(writeArgument(position, "")));
        return code.append("juez_end_message();\n").toString();
    }

    private ValueType signatureType(int position) {
        return wanted.parameters().get(position).type();
    }

    private IntStream positions() {
        return IntStream.range(0, roles.size());
    }

    private String variable(int at) {
        var name = function.parameters().get(at).name();
        boolean boundsArray = !name.isEmpty()
                && function.parameters().stream()
                        .flatMap(other -> other.type().bounds().stream())
                        .anyMatch(Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
                                .asPredicate());
        return boundsArray ? name : "juez_p" + at;
    }

    private CType typeAt(int at) {
        var written = function.parameters().get(at).type();
        return roles.get(at) instanceof Argument argument
                ? function.deduce(written, signatureType(argument.position()))
                : written;
    }

    private String declare(int at) {
        return typeAt(at).declare(variable(at)) + ";\n" + initialize(at);
    }

    private String initialize(int at) {
        var type = typeAt(at);
        var name = variable(at);
        var role = roles.get(at);
        if (role instanceof Argument argument) {
            return new CValueCode(type, signatureType(argument.position()))
                    .fill(name, "juez_argument(" + argument.position() + ")");
        } else if (role instanceof Length length) {
            return name + " = " + sizeOf(length) + ";\n";
        } else if (role instanceof ResultBuffer) {
            return new CValueCode(type, resultType()).allocateResult(name);
        }
        return initializeResultLength(type, name);
    }

    private String initializeResultLength(CType type, String name) {
        var zeroed =
                type.isPointer() ? "%1$s = (__typeof__(%1$s)) juez_new_buffer(0, sizeof *%1$s, 1);\n" : "%s = 0;\n";
        var target = (type.isPointer() ? "*" : "") + name;
        return zeroed.formatted(name)
                + listWithoutLength()
                        .map(list -> target + " = " + sizeOf(list) + ";\n")
                        .orElse("");
    }

    /** The first array's length, if no parameter is a length. */
    private Optional<Length> listWithoutLength() {
        return IntStream.range(0, wanted.parameters().size())
                .filter(position -> signatureType(position).dimensions() > 0
                        && typeAt(roles.indexOf(new Argument(position))).isPointer())
                .mapToObj(position -> new Length(position, 0))
                .filter(length -> roles.stream().noneMatch(Length.class::isInstance))
                .findFirst();
    }

    private static String sizeOf(Length length) {
        return "juez_size(" + "juez_item(".repeat(length.dimension()) + "juez_argument(" + length.position() + ")"
                + ", 0)".repeat(length.dimension()) + ")";
    }

    /** Writes the message from which juez shows the call as the student would write it. */
    private String describeCall() {
        var code = new StringBuilder("juez_start_message(\"call\"); juez_write_list(%d); %s\n"
                .formatted(1 + roles.size(), writeText(function.name())));
        for (int at = 0; at < roles.size(); at++) {
            if (roles.get(at) instanceof Argument argument) {
                code.append("juez_write_list(4); juez_write_integer(0, %d);".formatted(argument.position()))
                        .append(writeText(""))
                        .append(writeText("{"))
                        .append(writeText("}"));
            } else if (roles.get(at) instanceof Length length) {
                code.append("juez_write_integer(0, ").append(sizeOf(length)).append(");");
            } else {
                code.append(writeText(function.parameters().get(at).name()));
            }
        }
        return code.append("juez_end_message();\n").toString();
    }

    private static String writeText(String identifier) {
        return "juez_write_text(\"" + identifier + "\", -1);";
    }

    /** An array comes back by a pointer, in a buffer that the function is given, or in place of its argument. */
    private String writeResult() {
        var returned = returned();
        var storedLength = indexOf(new ResultLength()).map(at -> (typeAt(at).isPointer() ? "*" : "") + variable(at));
        var length = storedLength.orElse(returned.isPlainInteger() ? "juez_result" : "");
        var buffer = indexOf(new ResultBuffer());
        if (buffer.isPresent()) {
            return new CValueCode(typeAt(buffer.get()), resultType())
                    .write(variable(buffer.get()), "juez_result_shape()", length);
        }
        var inPlace = argumentHoldingResult(returned);
        if (inPlace.isPresent()) {
            return writeArgument(inPlace.get(), length);
        }
        return returned.kind() == CType.Kind.VOID
                ? "juez_write_nothing();\n"
                : new CValueCode(returned, resultType())
                        .write("juez_result", "juez_result_shape()", storedLength.orElse(""));
    }

    /** A function that returns nothing, or only a length, leaves its result in the first argument of the result's type. */
    private Optional<Integer> argumentHoldingResult(CType returned) {
        return wanted.returns()
                .filter(type -> type.isChangeable()
                        && (returned.kind() == CType.Kind.VOID || (returned.isPlainInteger() && type.dimensions() > 0)))
                .flatMap(type -> IntStream.range(0, wanted.parameters().size())
                        .filter(position -> signatureType(position).equals(type))
                        .filter(position -> isWritableArray(roles.indexOf(new Argument(position))))
                        .boxed()
                        .findFirst());
    }

    private boolean isWritableArray(int at) {
        return typeAt(at).isPointer() && function.parameters().get(at).writable();
    }

    private String writeArgument(int position, String length) {
        int at = roles.indexOf(new Argument(position));
        return new CValueCode(typeAt(at), signatureType(position))
                .write(variable(at), "juez_argument(" + position + ")", length);
    }

    private Optional<Integer> indexOf(Role role) {
        return Optional.of(roles.indexOf(role)).filter(at -> at >= 0);
    }
}
