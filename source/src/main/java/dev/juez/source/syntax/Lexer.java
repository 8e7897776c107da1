package dev.juez.source.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Splits a program into tokens, leaving out what its language's {@code skipped} patterns match, such as comments and
 * imports. It accepts any text in linear time: a string or comment that is never closed ends with its line or the file.
 */
public final class Lexer {
    private static final String DOUBLE_QUOTED = "\"(?:[^\"\\\\\\n]++|\\\\[\\s\\S])*+\"?";
    private static final String TRIPLE_QUOTED = "\"\"\"(?:[^\"\\\\]++|\\\\[\\s\\S]|\"(?!\"\"))*+(?:\"\"\")?";

    /** Patterns that many languages share, by the placeholder that stands for each in a {@code syntax.yaml}. */
    private static final Map<String, String> SHARED_PATTERNS = Map.of(
            "{c-comment}",
            "//.*|/\\*[\\s\\S]*?(?:\\*/|\\z)",
            "{double-quoted}",
            DOUBLE_QUOTED,
            "{single-quoted}",
            DOUBLE_QUOTED.replace('"', '\''),
            "{triple-double-quoted}",
            TRIPLE_QUOTED,
            "{triple-single-quoted}",
            TRIPLE_QUOTED.replace('"', '\''));

    private static final String NUMBER = "\\.?\\d(?:[eE][-+]\\d|'\\w|\\w|\\.(?!\\.))*+";
    private static final String WORD = "[\\p{L}_$][\\p{L}\\w$]*";
    private static final String USUAL_SYMBOLS = "\\n|<=>|>>>=?|<<=?|>>=?|->|::|\\+\\+|--|&&|\\|\\||[-+*/%&|^<>=!]=|\\S";
    private static final Set<String> WITHIN_TYPES = Set.of("::", ",", "*", "&", "[", "]", ".", "?", "+", "-");
    private static final int LONGEST_TYPE = 200;
    private static final List<SourceToken.Kind> MATCHED =
            List.of(SourceToken.Kind.STRING, SourceToken.Kind.NUMBER, SourceToken.Kind.WORD, SourceToken.Kind.SYMBOL);

    private final Pattern pattern;
    private final Set<SyntaxFeature> features;

    /** @param operators those of several characters, besides the ones of C */
    Lexer(List<String> skipped, List<String> strings, List<String> operators, Set<SyntaxFeature> features) {
        this.features = features;
        pattern = Pattern.compile("(?<skipped>\\\\\\r?\\n|%s)|(?<STRING>%s)|(?<NUMBER>%s)|(?<WORD>%s)|(?<SYMBOL>%s|%s)"
                .formatted(anyOf(skipped), anyOf(strings), NUMBER, WORD, anyOf(operators), USUAL_SYMBOLS));
    }

    private static String anyOf(List<String> alternatives) {
        var regex = alternatives.isEmpty() ? "(?!)" : String.join("|", alternatives);
        for (var shared : SHARED_PATTERNS.entrySet()) {
            regex = regex.replace(shared.getKey(), shared.getValue());
        }
        return regex;
    }

    /** The tokens of this source, in order. */
    public List<SourceToken> tokens(String source) {
        var tokens = new ArrayList<SourceToken>();
        var matcher = pattern.matcher(source);
        int depth = 0;
        boolean inMacro = false;
        while (matcher.find()) {
            var text = matcher.group();
            if (text.equals(SourceToken.END)
                    && !inMacro
                    && (!features.contains(SyntaxFeature.INDENTED_BLOCKS) || depth > 0)) {
                continue;
            }
            inMacro = text.equals("#")
                    ? features.contains(SyntaxFeature.MACROS)
                    : inMacro && !text.equals(SourceToken.END);
            depth += SourceToken.OPENERS.contains(text) ? 1 : SourceToken.CLOSERS.contains(text) ? -1 : 0;
            for (var kind : MATCHED) {
                if (matcher.start(kind.name()) >= 0) {
                    tokens.add(new SourceToken(kind, text, matcher.start()));
                }
            }
        }
        if (features.contains(SyntaxFeature.GENERICS)) {
            for (int at = 1; at < tokens.size(); at++) {
                markAngles(tokens, at);
            }
        }
        return tokens;
    }

    /** A {@code <} opens a type's arguments if it is closed before any symbol that cannot be part of a type. */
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
