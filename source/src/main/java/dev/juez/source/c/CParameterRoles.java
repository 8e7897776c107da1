package dev.juez.source.c;

import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What each parameter of a C function is for. An array does not know its length, so a student's function has more
 * parameters than the signature, and she puts them where she likes.
 *
 * @param roles one for each of the function's parameters, but for those at the end that keep their defaults
 */
record CParameterRoles(List<Role> roles, int likelihood) {
    private static final int MAX_PARAMETERS = 16;
    private static final Pattern LENGTH_NAME = Pattern.compile(
            "[nm]\\d?|n[a-z]|.*(?:size|len|length|count|tam|tamano|tamanio|longitud|largo|cant|cantidad|dim|elementos|elems)\\w?"
                    + "|(?:size|len|tam|cant|num).+|.*(?:rows|cols|columns|filas|columnas)");

    private static final Pattern ROWS_NAME = Pattern.compile("(?:n|num|cant)?(?:rows|filas|height|alto)\\w?");
    private static final Pattern COLUMNS_NAME =
            Pattern.compile("(?:n|num|cant)?(?:cols?|columns|columnas|width|ancho)\\w?");

    // Patterns for how a function's body uses a parameter, whose name goes in place of %1$s.
    private static final String LOOP_BOUND = "\\b(?:for\\s*\\([^;]*;|while\\s*\\()\\s*\\w+\\s*(?:<=?|!=)\\s*%1$s\\b";
    private static final String LAST_INDEX = "(?:\\[|\\bfor\\s*\\([^;=]*=)\\s*%1$s\\s*-\\s*1\\b";
    private static final String MATRIX_INDEX = "\\[\\s*%1$s\\s*]\\s*\\[|]\\s*\\[\\s*%1$s\\s*]";
    private static final String WRITTEN_TO =
            "\\b%1$s\\s*(?:\\[[^\\]]*]\\s*)+=(?!=)|\\*\\s*%1$s\\s*\\+\\+\\s*=(?!=)|\\b(?:strn?cpy|strn?cat|sn?printf|memcpy)\\s*\\(\\s*%1$s\\b";
    private static final String READ_AS_BOUND = "\\bfor\\s*\\([^;]*;\\s*\\w+\\s*<=?\\s*\\(?\\s*\\*\\s*%1$s\\b";
    private static final String COMPARED_WITH_ITEM =
            "\\]\\s*(?:[<>]=?|[=!]=)\\s*%1$s\\b|\\b%1$s\\s*(?:[<>]=?|[=!]=)\\s*\\w+\\s*\\[";

    sealed interface Role {}

    /** The signature's argument at this position. */
    record Argument(int position) implements Role {}

    /** The length of an argument, or for a matrix's second {@code dimension}, of its first row. */
    record Length(int position, int dimension) implements Role {}

    /** Where the function stores its result. */
    record ResultBuffer() implements Role {}

    /** Where the function stores the length of its result. It starts as the list's length, if no other parameter gives that. */
    record ResultLength() implements Role {}

    /** The likeliest roles under which the function has the signature's parameters; empty if there are none. */
    static Optional<CParameterRoles> of(CFunction function, FunctionDeclaration wanted) {
        int count = function.parameters().size();
        return IntStream.range(0, count > MAX_PARAMETERS ? 0 : 1 << count)
                .filter(chosen ->
                        Integer.bitCount(chosen) == wanted.parameters().size())
                .mapToObj(chosen -> withArgumentsAt(chosen, function, wanted))
                .flatMap(Optional::stream)
                .max(Comparator.comparingInt(CParameterRoles::likelihood));
    }

    /** The type of a parameter, with what the compiler would deduce filled in. */
    static CType typeFor(CType written, ValueType type, CFunction function) {
        var filled = CType.standingFor(new ValueType(type.scalar(), Math.max(0, type.dimensions() - written.depth())));
        return new CType(
                written.base()
                        .replaceAll("\\b(?:" + String.join("|", function.deduced()) + ")\\b", filled.base() + " "),
                written.bounds());
    }

    /** @param chosen has a bit for each parameter that takes one of the signature's arguments */
    private static Optional<CParameterRoles> withArgumentsAt(
            int chosen, CFunction function, FunctionDeclaration wanted) {
        var parameters = function.parameters();
        var roles = new ArrayList<Role>();
        var lengths = new ArrayList<Integer>();
        int likelihood = 0;
        int position = 0;
        for (int at = 0; at < parameters.size(); at++) {
            var parameter = parameters.get(at);
            if (((chosen >> at) & 1) == 1) {
                var argument = wanted.parameters().get(position);
                if (!typeFor(parameter.type(), argument.type(), function).holds(argument.type())) {
                    return Optional.empty();
                }
                likelihood +=
                        FunctionDeclaration.folded(parameter.name()).equals(FunctionDeclaration.folded(argument.name()))
                                ? 8
                                : 0;
                likelihood += parameter.writable() ? 0 : 1;
                roles.add(new Argument(position++));
            } else if (parameter.hasDefault() && (chosen >> at) == 0) {
                break;
            } else if (parameter.type().isPlainInteger() && !parameter.writable()) {
                likelihood += likelihoodAsLength(at, function);
                lengths.add(at);
                roles.add(new Length(0, 0));
            } else {
                var role = resultRole(parameter, roles, function, wanted);
                if (role.isEmpty()) {
                    return Optional.empty();
                }
                likelihood +=
                        role.get() instanceof ResultBuffer && isUsed(parameter.name(), WRITTEN_TO, function) ? 2 : 0;
                roles.add(role.get());
            }
        }
        return assignLengths(lengths, roles, function, wanted)
                ? Optional.of(new CParameterRoles(roles, likelihood))
                : Optional.empty();
    }

    private static Optional<Role> resultRole(
            CFunction.Parameter parameter, List<Role> earlier, CFunction function, FunctionDeclaration wanted) {
        var result = wanted.returns().filter(type -> type.isChangeable() && parameter.writable());
        boolean hasPlace = function.returns().depth() > 0 || earlier.contains(new ResultBuffer());
        if (result.isPresent()
                && !hasPlace
                && !isUsed(parameter.name(), READ_AS_BOUND, function)
                && parameter.type().isPointer()
                && parameter.type().holds(result.get())) {
            return Optional.of(new ResultBuffer());
        }
        return result.filter(type -> parameter.type().kind() == CType.Kind.INTEGER
                        && parameter.type().depth() == parameter.type().bounds().size())
                .map(type -> new ResultLength());
    }

    private static int likelihoodAsLength(int at, CFunction function) {
        var parameters = function.parameters();
        var name = parameters.get(at).name();
        boolean boundsArray = parameters.stream()
                .anyMatch(other -> !name.isEmpty() && other.type().bounds().contains(name));
        return (boundsArray ? 16 : 0)
                + (parameters.get(at).type().base().contains("size_t") ? 4 : 0)
                + (LENGTH_NAME.matcher(FunctionDeclaration.folded(name)).matches() ? 3 : 0)
                + (isUsed(name, LOOP_BOUND, function) || isUsed(name, LAST_INDEX, function) ? 4 : 0)
                - (isUsed(name, COMPARED_WITH_ITEM, function) || isUsed(name, MATRIX_INDEX, function) ? 8 : 0)
                + (at > 0 && parameters.get(at - 1).type().depth() > 0 ? 2 : 0);
    }

    private static boolean isUsed(String name, String use, CFunction function) {
        return !name.isEmpty()
                && Pattern.compile(use.formatted(Pattern.quote(name)))
                        .matcher(function.body())
                        .find();
    }

    /**
     * Gives the lengths to the arguments' dimensions, in order. With one length for each array, each gets its own. Strings
     * end in a zero, so they come last.
     *
     * @return whether there are no more lengths than dimensions
     */
    private static boolean assignLengths(
            List<Integer> lengths, List<Role> roles, CFunction function, FunctionDeclaration wanted) {
        var types = wanted.parameters().stream()
                .map(FunctionDeclaration.Parameter::type)
                .toList();
        var lists = IntStream.range(0, types.size())
                .filter(at -> types.get(at).dimensions() > 0)
                .boxed()
                .toList();
        boolean interleaved = lengths.size() > 1 && lengths.get(1) - lengths.get(0) > 1;
        var dimensions = new ArrayList<Length>();
        for (int position : lists) {
            boolean isGridOfText =
                    types.get(position).scalar() == ValueType.Scalar.TEXT && lengths.size() > lists.size();
            int count = interleaved && lengths.size() == lists.size()
                    ? 1
                    : types.get(position).dimensions() + (isGridOfText ? 1 : 0);
            IntStream.range(0, count).forEach(dimension -> dimensions.add(new Length(position, dimension)));
        }
        IntStream.range(0, types.size())
                .filter(at -> types.get(at).equals(new ValueType(ValueType.Scalar.TEXT, 0))
                        && function.parameters()
                                .get(roles.indexOf(new Argument(at)))
                                .type()
                                .isPointer())
                .forEach(at -> dimensions.add(new Length(at, 0)));
        for (int next = 0; next < Math.min(lengths.size(), dimensions.size()); next++) {
            var length = dimensions.get(next);
            var name = function.parameters().get(lengths.get(next)).name();
            roles.set(
                    lengths.get(next), types.get(length.position()).dimensions() == 2 ? byName(length, name) : length);
        }
        return lengths.size() <= dimensions.size();
    }

    /** A matrix's rows come before its columns, unless the parameter's name says which it counts. */
    private static Length byName(Length length, String name) {
        var folded = FunctionDeclaration.folded(name);
        return COLUMNS_NAME.matcher(folded).matches()
                ? new Length(length.position(), 1)
                : ROWS_NAME.matcher(folded).matches() ? new Length(length.position(), 0) : length;
    }
}
