package dev.juez.classroom.similarity;

import dev.juez.checker.Report;
import dev.juez.files.path.PathNames;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Normalizes a source's tokens, so that they hide what a copier easily changes: literals, types, modifiers and layout. */
final class TokenNormalizer {
    /** For the languages whose syntax juez does not know. */
    static final TokenNormalizer OTHER = new TokenNormalizer(LanguageSyntax.generic());

    private static final Set<String> COMMON_KEYWORDS =
            Set.of("if", "else", "for", "while", "break", "continue", "return");
    private static final Set<String> BOOLEANS = Set.of("true", "false", "True", "False");
    private static final Set<String> LAYOUT = Set.of("{", "}", ";", SourceToken.END);
    private static final String TYPE = "type";

    private final LanguageSyntax syntax;

    /**
     * A normalized token.
     *
     * @param isIdentifier whether the text is an identifier, whose spelling is ignored and whose repetitions count
     * @param start its offset in the source
     */
    record NormalizedToken(String text, boolean isIdentifier, int start) {}

    private TokenNormalizer(LanguageSyntax syntax) {
        this.syntax = syntax;
    }

    /** For an entry's language or, if that is a teacher's own such as {@code pypy}, for the language of its extension. */
    static TokenNormalizer forEntry(Report.Entry entry) {
        return forName(String.valueOf(entry.language()))
                .or(() -> forName(PathNames.extension(entry.sources().get(0).name())))
                .orElse(OTHER);
    }

    private static Optional<TokenNormalizer> forName(String idOrExtension) {
        return LanguageSyntax.forLanguage(idOrExtension)
                .or(() -> LanguageCatalog.builtIn().idOfExtension(idOrExtension).flatMap(LanguageSyntax::forLanguage))
                .flatMap(own -> LanguageSyntax.forLanguage(own.comparedAs()))
                .map(TokenNormalizer::new);
    }

    /** Equal for the languages whose programs are compared with one another, such as C and C++. */
    String name() {
        return syntax.comparedAs();
    }

    /** The tokens of a source as they are written. */
    List<String> tokens(String source) {
        return syntax.lexer().tokens(source).stream().map(SourceToken::text).toList();
    }

    /** The normalized tokens of each function of a source, and last those outside any function. */
    List<List<NormalizedToken>> passages(String source) {
        return syntax.functions(source).stream().map(this::normalize).toList();
    }

    private List<NormalizedToken> normalize(List<SourceToken> tokens) {
        var words = new ArrayList<NormalizedToken>();
        for (int at = 0; at < tokens.size(); at++) {
            var token = tokens.get(at);
            var text = token.text();
            if (text.equals("std")
                    && at + 1 < tokens.size()
                    && tokens.get(at + 1).text().equals("::")) {
                at++;
            } else if (token.kind() == SourceToken.Kind.NUMBER || BOOLEANS.contains(text)) {
                words.add(new NormalizedToken("0", false, token.start()));
            } else if (token.kind() == SourceToken.Kind.STRING) {
                if (!syntax.has(SyntaxFeature.DOCSTRINGS) || !isDocstring(tokens, at)) {
                    words.add(new NormalizedToken("\"", false, token.start()));
                }
            } else if (token.kind() == SourceToken.Kind.ANGLE) {
                text.chars()
                        .forEach(angle ->
                                words.add(new NormalizedToken(Character.toString(angle), false, token.start())));
            } else if (syntax.types().contains(text)) {
                // `unsigned long long` is one type, as `int` is.
                if (at == 0 || !syntax.types().contains(tokens.get(at - 1).text())) {
                    words.add(new NormalizedToken(TYPE, false, token.start()));
                }
            } else if (!LAYOUT.contains(text) && !syntax.modifiers().contains(text)) {
                boolean name = token.kind() == SourceToken.Kind.WORD
                        && !syntax.keywords().contains(text)
                        && !COMMON_KEYWORDS.contains(text);
                words.add(new NormalizedToken(text, name, token.start()));
            }
        }
        return words;
    }

    private static boolean isDocstring(List<SourceToken> tokens, int at) {
        return (at == 0 || tokens.get(at - 1).text().equals(SourceToken.END))
                && (at + 1 == tokens.size() || tokens.get(at + 1).text().equals(SourceToken.END));
    }
}
