package dev.juez.source.c;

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
}
