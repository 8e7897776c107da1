package dev.juez.source.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits a source's tokens into one list for each function or method, and a last list of all the rest. */
final class FunctionSplitter {
    private static final Set<String> STATEMENTS = Set.of("if", "else", "for", "while", "switch", "catch", "#");
    private static final Set<String> ENDS = Set.of(";", "{", "}", SourceToken.END);

    private FunctionSplitter() {}

    /** A function is a block whose heading has parentheses and does not start with {@code if}, {@code for} or the like. */
    static List<List<SourceToken>> byBraces(List<SourceToken> tokens) {
        var parts = new ArrayList<List<SourceToken>>();
        var rest = new ArrayList<SourceToken>();
        int heading = 0;
        int parentheses = 0;
        boolean parameters = false;
        for (int at = 0; at < tokens.size(); at++) {
            var text = tokens.get(at).text();
            parentheses = Math.max(0, parentheses + (text.equals("(") ? 1 : text.equals(")") ? -1 : 0));
            parameters |= text.equals(")");
            if (parentheses == 0 && ENDS.contains(text)) {
                if (text.equals("{")
                        && parameters
                        && !STATEMENTS.contains(tokens.get(heading).text())) {
                    at = closer(tokens, at);
                    parts.add(tokens.subList(heading, at + 1));
                } else {
                    rest.addAll(tokens.subList(heading, at + 1));
                }
                heading = at + 1;
                parameters = false;
            }
        }
        rest.addAll(tokens.subList(heading, tokens.size()));
        parts.add(rest);
        return parts;
    }

    private static int closer(List<SourceToken> tokens, int opener) {
        int depth = 0;
        for (int at = opener; at < tokens.size(); at++) {
            var text = tokens.get(at).text();
            depth += text.equals("{") ? 1 : text.equals("}") ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        return tokens.size() - 1;
    }

    /** A function is a {@code def} with the lines that are indented further. */
    static List<List<SourceToken>> byIndentation(List<SourceToken> tokens, String source) {
        var parts = new ArrayList<List<SourceToken>>();
        var rest = new ArrayList<SourceToken>();
        var current = rest;
        int margin = -1;
        boolean startsLine = true;
        for (var token : tokens) {
            boolean endsLine = token.text().equals(SourceToken.END);
            if (startsLine && !endsLine) {
                int indent = token.start() - source.lastIndexOf('\n', token.start()) - 1;
                if (margin < 0 || indent <= margin) {
                    margin = token.text().equals("def") ? indent : -1;
                    current = margin < 0 ? rest : new ArrayList<>();
                    if (margin >= 0) {
                        parts.add(current);
                    }
                }
            }
            current.add(token);
            startsLine = endsLine;
        }
        parts.add(rest);
        return parts;
    }
}
