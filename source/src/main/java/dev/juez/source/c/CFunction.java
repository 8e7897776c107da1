package dev.juez.source.c;

import dev.juez.source.function.ValueType;
import java.util.List;

/**
 * A function that a C or C++ source defines.
 *
 * @param callee the expression that names it from the end of its file, such as {@code (new Solution())->solve}
 * @param deduced the names that stand for whatever type the function is given: {@code auto} and its template's parameters
 * @param body its code, without comments and strings
 */
record CFunction(
        String name, String callee, CType returns, List<Parameter> parameters, List<String> deduced, String body) {
    /** @param writable whether the function may store a result through it */
    record Parameter(String name, CType type, boolean writable, boolean hasDefault) {}

    /** A type of its heading, with what the compiler would deduce from a value of the signature's type filled in. */
    CType deduce(CType written, ValueType given) {
        var filling =
                CType.standingFor(new ValueType(given.scalar(), Math.max(0, given.dimensions() - written.depth())));
        var base = written.base().replaceAll("\\b(?:" + String.join("|", deduced) + ")\\b", filling.base() + " ");
        return new CType(base, written.bounds());
    }
}
