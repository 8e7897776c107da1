package dev.juez.formats.github;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Translates a JavaScript regular expression with no flags into RE2's syntax. */
final class JavaScriptPattern {
    private static final Pattern TOKEN =
            Pattern.compile("(?s)\\\\u\\p{XDigit}{4}|\\\\.|\\[\\^?]|\\(\\?(?:<\\w++>|.)|.");

    private JavaScriptPattern() {}

    /** @throws IllegalArgumentException if it has no translation, as with a look-ahead or a back-reference */
    static String translate(String source) {
        var result = new StringBuilder();
        boolean inClass = false;
        for (var token : TOKEN.matcher(source).results().map(MatchResult::group).toList()) {
            if (token.matches("\\\\[\\dck]")
                    || (inClass ? token.matches("\\\\[bB]|\\[\\^?]") : token.matches("\\(\\?[^:]"))) {
                throw new IllegalArgumentException(token);
            } else if (token.matches("\\\\u.{4}")) {
                result.append("\\x{").append(token.substring(2)).append('}');
            } else if (token.matches("(?s)\\\\[^dDwWsSbBnrtfvx\\p{Punct}]")) {
                result.append(token.substring(1));
            } else if (inClass) {
                result.append(token.equals("[") ? "\\[" : token);
                inClass = !token.equals("]");
            } else {
                result.append(
                        switch (token) {
                            case "[^]" -> "[\\s\\S]";
                            case "[]" -> "[^\\s\\S]";
                            case "." -> "[^\\n\\r]";
                            default -> token.startsWith("(?<") ? "(" : token;
                        });
                inClass = token.equals("[");
            }
        }
        return result.toString();
    }
}
