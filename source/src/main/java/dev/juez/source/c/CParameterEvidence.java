package dev.juez.source.c;

import dev.juez.source.function.FunctionDeclaration;
import java.util.regex.Pattern;

/**
 * Weighs what a function's heading and body say about one parameter. Each clue is worth some points, and the roles with the
 * most points in all are chosen.
 *
 * @param index of the parameter among the function's
 */
record CParameterEvidence(CFunction function, int index) {
    private static final Pattern LENGTH_NAME = Pattern.compile(
            "[nm]\\d?|n[a-z]|.*(?:size|len|length|count|tam|tamano|tamanio|longitud|largo|cant|cantidad|dim|elementos|elems)\\w?"
                    + "|(?:size|len|tam|cant|num).+|.*(?:rows|cols|columns|filas|columnas)");

    // Patterns for how a function's body uses a parameter, whose name goes in place of %1$s.
    private static final String LOOP_BOUND = "\\b(?:for\\s*\\([^;]*;|while\\s*\\()\\s*\\w+\\s*(?:<=?|!=)\\s*%1$s\\b";
    private static final String LAST_INDEX = "(?:\\[|\\bfor\\s*\\([^;=]*=)\\s*%1$s\\s*-\\s*1\\b";
    private static final String MATRIX_INDEX = "\\[\\s*%1$s\\s*]\\s*\\[|]\\s*\\[\\s*%1$s\\s*]";
    private static final String WRITTEN_TO =
            "\\b%1$s\\s*(?:\\[[^\\]]*]\\s*)+=(?!=)|\\*\\s*%1$s\\s*\\+\\+\\s*=(?!=)|\\b(?:strn?cpy|strn?cat|sn?printf|memcpy)\\s*\\(\\s*%1$s\\b";
    private static final String READ_AS_BOUND = "\\bfor\\s*\\([^;]*;\\s*\\w+\\s*<=?\\s*\\(?\\s*\\*\\s*%1$s\\b";
    private static final String COMPARED_WITH_ITEM =
            "\\]\\s*(?:[<>]=?|[=!]=)\\s*%1$s\\b|\\b%1$s\\s*(?:[<>]=?|[=!]=)\\s*\\w+\\s*\\[";

    int pointsAsArgument(String nameInSignature) {
        boolean sameName =
                FunctionDeclaration.folded(parameter().name()).equals(FunctionDeclaration.folded(nameInSignature));
        return (sameName ? 8 : 0) + (parameter().writable() ? 0 : 1);
    }

    int pointsAsLength() {
        var parameters = function.parameters();
        var name = parameter().name();
        boolean boundsArray = !name.isEmpty()
                && parameters.stream().anyMatch(other -> other.type().bounds().contains(name));
        boolean hasSizeType = parameter().type().base().contains("size_t");
        boolean namedAsLength =
                LENGTH_NAME.matcher(FunctionDeclaration.folded(name)).matches();
        boolean boundsLoop = isUsedAs(LOOP_BOUND) || isUsedAs(LAST_INDEX);
        boolean followsArray = index > 0 && parameters.get(index - 1).type().depth() > 0;
        boolean usedAsData = isUsedAs(COMPARED_WITH_ITEM) || isUsedAs(MATRIX_INDEX);
        return (boundsArray ? 16 : 0)
                + (hasSizeType ? 4 : 0)
                + (namedAsLength ? 3 : 0)
                + (boundsLoop ? 4 : 0)
                + (followsArray ? 2 : 0)
                - (usedAsData ? 8 : 0);
    }

    int pointsAsResultBuffer() {
        return isUsedAs(WRITTEN_TO) ? 2 : 0;
    }

    /** Whether a loop ends at the value that it points to, as in {@code i < *n}. */
    boolean isDereferencedAsLoopBound() {
        return isUsedAs(READ_AS_BOUND);
    }

    CFunction.Parameter parameter() {
        return function.parameters().get(index);
    }

    private boolean isUsedAs(String use) {
        var name = parameter().name();
        return !name.isEmpty()
                && Pattern.compile(use.formatted(Pattern.quote(name)))
                        .matcher(function.body())
                        .find();
    }
}
