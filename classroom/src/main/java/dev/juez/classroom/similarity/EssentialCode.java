package dev.juez.classroom.similarity;

import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.TreeSet;

/**
 * A source without its comments, docstrings and layout. Imports and the nesting of indented blocks are kept, as mending
 * them may be the exercise.
 */
record EssentialCode(List<String> tokens) {
    /** @param fileName tells the language */
    static EssentialCode of(String text, String fileName) {
        var language = LanguageCatalog.builtIn().forFileName(fileName);
        var syntax = language.flatMap(it -> LanguageSyntax.forLanguage(it.id())).orElseGet(LanguageSyntax::generic);
        var uncommented = language.map(it -> it.patterns().codeOnly(text)).orElseGet(() -> " ".repeat(text.length()));
        var tokens = syntax.lexer().tokens(text);
        var kept = new ArrayList<String>();
        var indents = new HashMap<Integer, Integer>();
        for (int at = 0; at <= tokens.size(); at++) {
            // What the lexer skips between two tokens is a comment, or something like an import.
            var skipped = uncommented
                    .substring(
                            at == 0 ? 0 : tokens.get(at - 1).end(),
                            at == tokens.size() ? text.length() : tokens.get(at).start())
                    .replaceAll("\\s", "");
            if (!skipped.isEmpty()) {
                kept.add(skipped);
            }
            if (isLineEnd(tokens, at) || (syntax.has(SyntaxFeature.DOCSTRINGS) && isDocstring(tokens, at))) {
                continue;
            }
            var token = tokens.get(at);
            if (syntax.has(SyntaxFeature.INDENTED_BLOCKS) && isLineEnd(tokens, at - 1)) {
                indents.put(kept.size(), token.start() - text.lastIndexOf('\n', token.start()));
            }
            kept.add(token.text());
        }
        var widths = new TreeSet<>(indents.values());
        indents.forEach((at, width) -> kept.set(at, widths.headSet(width).size() + " " + kept.get(at)));
        return new EssentialCode(kept);
    }

    private static boolean isDocstring(List<SourceToken> tokens, int at) {
        return tokens.get(at).kind() == SourceToken.Kind.STRING
                && isLineEnd(tokens, at - 1)
                && isLineEnd(tokens, at + 1);
    }

    private static boolean isLineEnd(List<SourceToken> tokens, int at) {
        return at < 0 || at >= tokens.size() || tokens.get(at).text().equals(SourceToken.END);
    }
}
