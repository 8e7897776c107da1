package dev.juez.source.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Splits a program into tokens, less comments, imports, annotations, assertions and all directives but macros. It takes
 * any text, in time that grows with its length: what is never closed runs to the end of its line or of the file.
 *
 * @hidden
 */
public enum Lexer {
    C(Forms.NATIVE_SKIPPED, Forms.NATIVE_STRING, Forms.SYMBOLS),
    CPP(Forms.NATIVE_SKIPPED, Forms.NATIVE_STRING, Forms.SYMBOLS),
    JAVA(
            Forms.COMMENTS + "|\\b(?:import|package|assert)\\b[^;]*|@[\\w.]+(?:\\((?:" + Forms.QUOTED
                    + "|[^)])*+\\)?)?",
            Forms.TRIPLE + "|" + Forms.QUOTED,
            Forms.SYMBOLS),
    PYTHON(
            "#.*|(?m:^)[ \\t]*+(?:@.*|(?:import|from)\\b[^\\n;(#]*+(?:\\([^)]*+\\)?)?)",
            "[a-zA-Z]{0,2}(?:" + Forms.TRIPLE + "|" + Forms.TRIPLE.replace('"', '\'') + "|" + Forms.QUOTED + ")",
            "//=?|\\*\\*=?|:=|" + Forms.SYMBOLS),
    JAVASCRIPT(
            Forms.COMMENTS + "|\\A#!.*",
            "`(?:[^`\\\\]++|\\\\[\\s\\S])*+`?|" + Forms.QUOTED,
            "[=!]==|=>|\\*\\*=?|" + Forms.SYMBOLS),
    RUST(
            Forms.COMMENTS + "|#!?\\[[^]]*+]?|\\buse\\b[^;]*",
            "b?r(?<mark>#*+)\"[\\s\\S]*?(?:\"\\k<mark>|\\z)|b?\"(?:[^\"\\\\]++|\\\\[\\s\\S])*+\"?"
                    + "|b?'(?:[^'\\\\]|\\\\.[\\w{}]{0,8})'",
            "=>|\\.\\.=?|" + Forms.SYMBOLS),
    /** A guess at any other language. */
    OTHER(Forms.COMMENTS + "|#.*|(?<!\\S)--\\s.*", Forms.DOUBLE_QUOTED + "|'[^'\\n]{0,80}'", Forms.SYMBOLS);

    private static final Set<String> WITHIN_TYPES = Set.of("::", ",", "*", "&", "[", "]", ".", "?", "+", "-");
    private static final int LONGEST_TYPE = 200;
    private static final List<SourceToken.Kind> MATCHED =
            List.of(SourceToken.Kind.STRING, SourceToken.Kind.NUMBER, SourceToken.Kind.WORD, SourceToken.Kind.SYMBOL);

    private final Pattern pattern;

    /** The pieces of patterns that languages share. */
    private static final class Forms {
        static final String DOUBLE_QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\[\\s\\S])*+\"?";
        static final String QUOTED = DOUBLE_QUOTED + "|" + DOUBLE_QUOTED.replace('"', '\'');
        static final String TRIPLE = "\"\"\"(?:[^\"\\\\]++|\\\\[\\s\\S]|\"(?!\"\"))*+(?:\"\"\")?";
        static final String COMMENTS = "//.*|/\\*[\\s\\S]*?(?:\\*/|\\z)";
        static final String SYMBOLS = "<=>|>>>=?|<<=?|>>=?|->|::|\\+\\+|--|&&|\\|\\||[-+*/%&|^<>=!]=|\\S";
        static final String NATIVE_SKIPPED = COMMENTS
                + "|#(?![ \\t]*define)(?:[^\\n\\\\]++|\\\\\\r?[\\s\\S])*+"
                + "|\\b(?:static_)?assert\\s*\\([^;{}]{0,1000}\\)(?=;)";
        static final String NATIVE_STRING = "R\"(?<mark>\\w*)\\([\\s\\S]*?(?:\\)\\k<mark>\"|\\z)|" + QUOTED;
    }

    Lexer(String skipped, String string, String symbol) {
        pattern = Pattern.compile("(?<skipped>\\\\\\r?\\n|" + skipped + ")|(?<STRING>" + string
                + ")|(?<NUMBER>\\.?\\d(?:[eE][-+]\\d|'\\w|\\w|\\.(?!\\.))*+)|(?<WORD>[\\p{L}_$][\\p{L}\\w$]*)|(?<SYMBOL>\\n|"
                + symbol + ")");
    }

    /** The tokens of this source, in order. */
    public List<SourceToken> tokens(String source) {
        var tokens = new ArrayList<SourceToken>();
        var matcher = pattern.matcher(source);
        int depth = 0;
        boolean inMacro = false;
        while (matcher.find()) {
            var text = matcher.group();
            if (text.equals(SourceToken.END) && !inMacro && (this != PYTHON || depth > 0)) {
                continue;
            }
            inMacro = text.equals("#") ? this == C || this == CPP : inMacro && !text.equals(SourceToken.END);
            depth += SourceToken.OPENERS.contains(text) ? 1 : SourceToken.CLOSERS.contains(text) ? -1 : 0;
            for (var kind : MATCHED) {
                if (matcher.start(kind.name()) >= 0) {
                    tokens.add(new SourceToken(kind, text, matcher.start()));
                }
            }
        }
        if (this == CPP || this == JAVA || this == RUST) {
            for (int at = 1; at < tokens.size(); at++) {
                markAngles(tokens, at);
            }
        }
        return tokens;
    }

    /** A {@code <} opens a type's arguments if it is closed before anything that no type holds. */
    private static void markAngles(List<SourceToken> tokens, int from) {
        if (!tokens.get(from).text().equals("<") || tokens.get(from).kind() == SourceToken.Kind.ANGLE) {
            return;
        }
        var angles = new ArrayList<Integer>();
        int last = Math.min(tokens.size(), from + LONGEST_TYPE);
        int open = 0;
        int parentheses = 0;
        for (int at = from; at < last && open >= 0 && parentheses >= 0; at++) {
            var token = tokens.get(at);
            switch (token.text()) {
                case "<", ">", ">>", ">>>" -> {
                    open += token.text().equals("<") ? 1 : -token.text().length();
                    angles.add(at);
                }
                case "(" -> parentheses++;
                case ")" -> parentheses--;
                default -> {
                    if (token.kind() == SourceToken.Kind.SYMBOL && !WITHIN_TYPES.contains(token.text())) {
                        return;
                    }
                }
            }
            if (open == 0) {
                angles.forEach(index -> tokens.set(
                        index,
                        new SourceToken(
                                SourceToken.Kind.ANGLE,
                                tokens.get(index).text(),
                                tokens.get(index).start())));
                return;
            }
        }
    }
}
