package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Mutation.Edit;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A program's tokens, addressed by index, and the structure that their brackets show. An index out of range reads as
 * the end of a statement, so a truncated program needs no special care.
 */
final class TokenizedSource {

    private static final String KEYWORDS = "return|else|if|elif|while|for|in|not|and|or|is|do|case|yield|lambda|define";
    private static final String INPUT_CHECK =
            "f?scanf|cin|getline|f?gets|getc(har)?|fread|f?(re)?open|EOF|readLine|hasNext\\w*|hasMore\\w*|TT_EOF|__name__";

    private final LanguageSyntax syntax;
    private final String source;
    private final List<SourceToken> tokens;
    private final int[] matchingBrackets;
    private final int[] enclosingBrackets;
    private final Map<String, Pattern> patterns = new HashMap<>();

    /** The tokens from {@code first} to {@code last}, both included. */
    record Span(int first, int last) {
        IntStream indices() {
            return IntStream.rangeClosed(first, last);
        }

        boolean contains(int at) {
            return first <= at && at <= last;
        }
    }

    TokenizedSource(LanguageSyntax syntax, String source) {
        this.syntax = syntax;
        this.source = source;
        this.tokens = syntax.lexer().tokens(source);
        this.matchingBrackets = IntStream.range(0, tokens.size()).toArray();
        this.enclosingBrackets = new int[tokens.size()];
        int open = -1;
        for (int at = 0; at < tokens.size(); at++) {
            if (SourceToken.CLOSERS.contains(text(at)) && open >= 0) {
                matchingBrackets[at] = open;
                matchingBrackets[open] = at;
                open = enclosingBrackets[open];
            }
            enclosingBrackets[at] = open;
            open = SourceToken.OPENERS.contains(text(at)) ? at : open;
        }
    }

    boolean hasFeature(SyntaxFeature feature) {
        return syntax.has(feature);
    }

    String falseLiteral() {
        return syntax.falseLiteral();
    }

    String source() {
        return source;
    }

    Span all() {
        return new Span(0, tokens.size() - 1);
    }

    SourceToken token(int at) {
        return all().contains(at)
                ? tokens.get(at)
                : new SourceToken(SourceToken.Kind.SYMBOL, SourceToken.END, at < 0 ? 0 : source.length());
    }

    String text(int at) {
        return token(at).text();
    }

    /** The span's tokens, joined by single spaces. */
    String text(Span span) {
        return span.indices().mapToObj(this::text).collect(Collectors.joining(" "));
    }

    /** Whether the tokens from here on match these regular expressions, one each. */
    boolean matches(int at, String... expected) {
        return IntStream.range(0, expected.length)
                .allMatch(step -> patterns.computeIfAbsent(expected[step], Pattern::compile)
                        .matcher(text(at + step))
                        .matches());
    }

    boolean matches(int at, SourceToken.Kind kind) {
        return token(at).kind() == kind;
    }

    boolean isName(int at) {
        return matches(at, SourceToken.Kind.WORD) && !matches(at, KEYWORDS);
    }

    boolean contains(Span span, String expected) {
        return span.indices().anyMatch(at -> matches(at, expected));
    }

    /** Each index at which the tokens match these regular expressions. */
    Stream<Integer> find(String... expected) {
        return all().indices().filter(at -> matches(at, expected)).boxed();
    }

    /** The index of the bracket that matches the one here; for any other token, its own index. */
    int matchingBracket(int at) {
        return all().contains(at) ? matchingBrackets[at] : at;
    }

    /** The innermost bracket that is open here, or -1. */
    int enclosingBracket(int at) {
        return all().contains(at) ? enclosingBrackets[at] : -1;
    }

    Span insideBrackets(int opener) {
        return new Span(opener + 1, matchingBracket(opener) - 1);
    }

    /**
     * The next token outside nested brackets that matches {@code stop}, or else the end of the enclosing bracket or
     * statement.
     */
    int next(int from, String stop) {
        int at = from;
        while (!matches(at, stop) && !matches(at, "[;\n)\\]}]")) {
            at = matchingBracket(at) + 1;
        }
        return at;
    }

    /** Like {@link #next}, but backwards. The head of an {@code if} or of a loop ends the search too. */
    int previous(int from, String stop) {
        int at = from;
        while (!matches(at, stop) && !matches(at, "[;\n(\\[{}]") && !closesHead(at)) {
            at = matchingBracket(at) - 1;
        }
        return at;
    }

    boolean closesHead(int at) {
        return !hasFeature(SyntaxFeature.INDENTED_BLOCKS)
                && matches(at, "\\)")
                && matches(matchingBracket(at) - 1, "if|for|while");
    }

    List<Span> arguments(int opener) {
        var arguments = new ArrayList<Span>();
        for (int at = opener + 1; at < matchingBracket(opener); ) {
            int comma = next(at, ",");
            arguments.add(new Span(at, comma - 1));
            at = comma + 1;
        }
        return arguments;
    }

    /** The last token of the name, number or bracket that starts here, with its calls, indices and members. */
    int operandEnd(int first) {
        int last = Math.max(first, matchingBracket(first));
        while (matches(last + 1, "[(\\[.]|->|::|\\*\\*")) {
            last = matches(last + 1, "[(\\[]")
                    ? matchingBracket(last + 1)
                    : Math.max(last + 2, matchingBracket(last + 2));
        }
        return last;
    }

    /** Whether an operator here has a left operand. */
    boolean isBinary(int at) {
        return isName(at - 1)
                || matches(at - 1, SourceToken.Kind.NUMBER)
                || matches(at - 1, SourceToken.Kind.STRING)
                || matches(at - 1, "[)\\]]");
    }

    /** The condition of the {@code if} or {@code while} here. */
    Span condition(int keyword) {
        return hasFeature(SyntaxFeature.INDENTED_BLOCKS)
                ? new Span(keyword + 1, next(keyword + 1, ":") - 1)
                : insideBrackets(keyword + 1);
    }

    /** The body of the {@code if} or loop whose head ends here: a block with its braces, or one statement. */
    Span body(int headEnd) {
        int at = headEnd + 1;
        while (matches(at, "if|for|while", "\\(")) {
            at = matchingBracket(at + 1) + 1;
        }
        return new Span(headEnd + 1, matches(at, "\\{") ? matchingBracket(at) : next(at, ";"));
    }

    /** Whether this token is part of an assertion, or of a test that input was read, which no valid input fails. */
    boolean isInInputCheck(int at) {
        if (hasFeature(SyntaxFeature.INDENTED_BLOCKS)) {
            int first = previous(at, SourceToken.END) + 1;
            return contains(new Span(first, next(first, ":")), "assert|__name__");
        }
        int head = enclosingBracket(at);
        return matches(head, "\\(") && (contains(insideBrackets(head), INPUT_CHECK) || isInInputCheck(head));
    }

    Edit replace(int at, String text) {
        return replace(new Span(at, at), text);
    }

    Edit replace(Span span, String text) {
        int start = token(span.first()).start();
        return new Edit(
                start,
                Math.min(source.length(), Math.max(start, token(span.last()).end())),
                text);
    }

    /** An edit that removes these tokens and the spaces before them. */
    Edit remove(Span span) {
        var whole = replace(span, "");
        int start = whole.start();
        while (start > 0 && source.charAt(start - 1) == ' ') {
            start--;
        }
        return new Edit(start, whole.end(), "");
    }

    Edit insertBefore(int at, String text) {
        return new Edit(token(at).start(), token(at).start(), text);
    }

    Edit insertAfter(int at, String text) {
        int end = Math.min(source.length(), token(at).end());
        return new Edit(end, end, text);
    }

    List<Edit> wrap(Span span, String opening) {
        return List.of(insertBefore(span.first(), opening + "("), insertAfter(span.last(), ")"));
    }
}
