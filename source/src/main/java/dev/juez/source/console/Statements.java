package dev.juez.source.console;

import java.util.regex.Pattern;

/** Finds where statements start in a language with C's syntax. Nothing uses the value of a call in such a place. */
final class Statements {
    /** How far back the start of a label or a directive is looked for. */
    private static final int REACH = 200;

    private static final Pattern BEFORE_STATEMENT = Pattern.compile(
            "(?:[;{}]|\\belse|\\bdo|\\(void\\)|\\b(?:case\\b[^;?{}]*|default\\s*):|#\\s*(?:if|el|endif).*\\n)\\s*\\z");
    private static final Pattern BEFORE_CONDITION = Pattern.compile("\\b(?:if|while|for)\\s*\\z");

    private Statements() {}

    /** @param code a text with its comments and strings blanked */
    static boolean startAt(String code, int position) {
        int end = position;
        while (end > 0 && Character.isWhitespace(code.charAt(end - 1))) {
            end--;
        }
        if (BEFORE_STATEMENT
                .matcher(code)
                .region(Math.max(0, end - REACH), position)
                .find()) {
            return true;
        }
        // A parenthesis ends either a condition or a cast.
        if (!code.startsWith(")", end - 1)) {
            return false;
        }
        int depth = 0;
        do {
            end--;
            depth += code.charAt(end) == ')' ? 1 : code.charAt(end) == '(' ? -1 : 0;
        } while (depth > 0 && end > 0);
        return BEFORE_CONDITION
                .matcher(code)
                .region(Math.max(0, end - REACH), end)
                .find();
    }
}
