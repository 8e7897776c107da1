package dev.juez.source.c;

import dev.juez.source.c.CParameterRoles.Argument;
import dev.juez.source.c.CParameterRoles.Length;
import dev.juez.source.c.CParameterRoles.Role;
import dev.juez.source.function.FunctionDeclaration;
import dev.juez.source.function.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Decides which argument's length each of a C function's extra integer parameters holds.
 *
 * @param indices of those parameters among the function's
 */
record CLengthParameters(CFunction function, FunctionDeclaration wanted, List<Integer> indices) {
    private static final Pattern ROWS_NAME = Pattern.compile("(?:n|num|cant)?(?:rows|filas|height|alto)\\w?");
    private static final Pattern COLUMNS_NAME =
            Pattern.compile("(?:n|num|cant)?(?:cols?|columns|columnas|width|ancho)\\w?");

    /**
     * Puts each parameter's {@link Length} in its place among the roles.
     *
     * @return false if there are more parameters than the arguments have dimensions
     */
    boolean assignTo(List<Role> roles) {
        var lengths = new ArrayList<>(arrayLengths());
        // A string ends in a zero and seldom needs a length, so strings come last.
        lengths.addAll(stringLengths(roles));
        if (indices.size() > lengths.size()) {
            return false;
        }
        for (int next = 0; next < indices.size(); next++) {
            var length = lengths.get(next);
            int index = indices.get(next);
            boolean ofMatrix = typeAt(length.position()).dimensions() == 2;
            roles.set(
                    index,
                    ofMatrix ? byName(length, function.parameters().get(index).name()) : length);
        }
        return true;
    }

    /** Every dimension of every array, in order; but in {@code f(a, n, b, m)} each array has only its first. */
    private List<Length> arrayLengths() {
        var arrays =
                positions().filter(at -> typeAt(at).dimensions() > 0).boxed().toList();
        boolean oneAfterEachArray =
                indices.size() == arrays.size() && indices.size() > 1 && indices.get(1) - indices.get(0) > 1;
        var lengths = new ArrayList<Length>();
        for (int position : arrays) {
            var type = typeAt(position);
            boolean isGridOfText = type.scalar() == ValueType.Scalar.TEXT && indices.size() > arrays.size();
            int count = oneAfterEachArray ? 1 : type.dimensions() + (isGridOfText ? 1 : 0);
            IntStream.range(0, count).forEach(dimension -> lengths.add(new Length(position, dimension)));
        }
        return lengths;
    }

    private List<Length> stringLengths(List<Role> roles) {
        return positions()
                .filter(at -> typeAt(at).equals(new ValueType(ValueType.Scalar.TEXT, 0)))
                .filter(at -> function.parameters()
                        .get(roles.indexOf(new Argument(at)))
                        .type()
                        .isPointer())
                .mapToObj(at -> new Length(at, 0))
                .toList();
    }

    private IntStream positions() {
        return IntStream.range(0, wanted.parameters().size());
    }

    private ValueType typeAt(int position) {
        return wanted.parameters().get(position).type();
    }

    /** A matrix's rows come before its columns, unless the parameter's name says which it counts. */
    private static Length byName(Length length, String name) {
        var folded = FunctionDeclaration.folded(name);
        return COLUMNS_NAME.matcher(folded).matches()
                ? new Length(length.position(), 1)
                : ROWS_NAME.matcher(folded).matches() ? new Length(length.position(), 0) : length;
    }
}
