package dev.juez.source.java;

import java.util.regex.Pattern;

/** Finds the methods of a Java program that nothing can call. */
final class UncalledMethods {
    /** The first group has the modifiers and the type, and the second the name. */
    private static final Pattern METHOD = Pattern.compile(
            "(?<=[;{}])([^;{}()=]{0,300}[\\w>\\]])\\s++(\\w++)\\s*+\\([^(){};]*+\\)\\s*+(?:throws[^{};]*+)?\\{");

    /** A library may call such a method, unless it is static. */
    private static final Pattern VISIBLE = Pattern.compile("\\b(?:public|protected)\\b");

    private static final Pattern STATIC = Pattern.compile("\\bstatic\\b");
    private static final Pattern NOT_A_METHOD =
            Pattern.compile("main|if|for|while|switch|catch|try|synchronized|\\p{Lu}\\w*");

    private UncalledMethods() {}

    /** @param code all of the program's files, without comments or strings */
    static String removeFrom(String code) {
        var rest = code;
        var method = METHOD.matcher(rest);
        while (method.find()) {
            var head = method.group(1);
            var name = method.group(2);
            if (!NOT_A_METHOD.matcher(name).matches()
                    && (STATIC.matcher(head).find() || !VISIBLE.matcher(head).find())) {
                var others = rest.substring(0, method.start()) + rest.substring(endOfBlock(rest, method.end()));
                if (!Pattern.compile("\\b" + name + "\\b").matcher(others).find()) {
                    // It may have been the only caller of an earlier method.
                    rest = others;
                    method.reset(rest);
                }
            }
        }
        return rest;
    }

    private static int endOfBlock(String code, int inside) {
        int at = inside;
        for (int depth = 1; depth > 0 && at < code.length(); at++) {
            depth += code.charAt(at) == '{' ? 1 : code.charAt(at) == '}' ? -1 : 0;
        }
        return at;
    }
}
