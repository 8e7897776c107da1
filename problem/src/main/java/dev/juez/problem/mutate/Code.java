package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Change.Edit;
import dev.juez.source.syntax.SourceToken;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A program's tokens, named by their index, and the little of its structure that brackets show. An index out of range
 * is the end of a statement, so that a program that is cut short needs no care.
 */
final class Code {

    private static final String KEYWORDS = "return|else|if|elif|while|for|in|not|and|or|is|do|case|yield|lambda|define";
    private static final String INPUT_CHECK =
            "f?scanf|cin|getline|f?gets|getc(har)?|fread|f?(re)?open|EOF|readLine|hasNext\\w*|hasMore\\w*|TT_EOF|__name__";

    private final Dialect dialect;
    private final String source;
    private final List<SourceToken> tokens;
    private final int[] partners;
    private final int[] parents;
    private final Map<String, Pattern> patterns = new HashMap<>();

    /** The tokens from {@code first} to {@code last}, both included. */
    record Span(int first, int last) {
        IntStream indices() {
            return IntStream.rangeClosed(first, last);
        }

        boolean holds(int at) {
            return first <= at && at <= last;
        }
    }

    Code(Dialect dialect, String source) {
        this.dialect = dialect;
        this.source = source;
        this.tokens = dialect.lexer().tokens(source);
        this.partners = IntStream.range(0, tokens.size()).toArray();
        this.parents = new int[tokens.size()];
        int open = -1;
        for (int at = 0; at < tokens.size(); at++) {
            if (SourceToken.CLOSERS.contains(text(at)) && open >= 0) {
                partners[at] = open;
                partners[open] = at;
                open = parents[open];
            }
            parents[at] = open;
            open = SourceToken.OPENERS.contains(text(at)) ? at : open;
        }
    }

    Dialect dialect() {
        return dialect;
    }

    String source() {
        return source;
    }

    Span all() {
        return new Span(0, tokens.size() - 1);
    }

    SourceToken token(int at) {
        return all().holds(at)
                ? tokens.get(at)
                : new SourceToken(SourceToken.Kind.SYMBOL, SourceToken.END, at < 0 ? 0 : source.length());
    }

    String text(int at) {
        return token(at).text();
    }

    /** With a space between tokens, however they were typed. */
    String text(Span span) {
        return span.indices().mapToObj(this::text).collect(Collectors.joining(" "));
    }

    /** Whether the tokens from here on match these regular expressions, one each. */
    boolean is(int at, String... expected) {
        return IntStream.range(0, expected.length)
                .allMatch(step -> patterns.computeIfAbsent(expected[step], Pattern::compile)
                        .matcher(text(at + step))
                        .matches());
    }

    boolean is(int at, SourceToken.Kind kind) {
        return token(at).kind() == kind;
    }

    boolean isName(int at) {
        return is(at, SourceToken.Kind.WORD) && !is(at, KEYWORDS);
    }

    boolean has(Span span, String expected) {
        return span.indices().anyMatch(at -> is(at, expected));
    }

    /** Each place where {@link #is} holds. */
    Stream<Integer> find(String... expected) {
        return all().indices().filter(at -> is(at, expected)).boxed();
    }

    /** The bracket that matches this one; any other token is its own. */
    int partner(int at) {
        return all().holds(at) ? partners[at] : at;
    }

    /** The innermost bracket that is open here, or -1. */
    int parent(int at) {
        return all().holds(at) ? parents[at] : -1;
    }

    Span within(int opener) {
        return new Span(opener + 1, partner(opener) - 1);
    }

    /** The next token like this outside brackets, or else the end of the bracket or of the statement. */
    int next(int from, String stop) {
        int at = from;
        while (!is(at, stop) && !is(at, "[;\n)\\]}]")) {
            at = partner(at) + 1;
        }
        return at;
    }

    /** The same, backwards. The head of an {@code if} or of a loop ends the search too. */
    int previous(int from, String stop) {
        int at = from;
        while (!is(at, stop) && !is(at, "[;\n(\\[{}]") && !closesHead(at)) {
            at = partner(at) - 1;
        }
        return at;
    }

    boolean closesHead(int at) {
        return dialect != Dialect.PYTHON && is(at, "\\)") && is(partner(at) - 1, "if|for|while");
    }

    List<Span> arguments(int opener) {
        var arguments = new ArrayList<Span>();
        for (int at = opener + 1; at < partner(opener); ) {
            int comma = next(at, ",");
            arguments.add(new Span(at, comma - 1));
            at = comma + 1;
        }
        return arguments;
    }

    /** The last token of the name, number or bracket that starts here, with its calls, indices and members. */
    int operandEnd(int first) {
        int last = Math.max(first, partner(first));
        while (is(last + 1, "[(\\[.]|->|::|\\*\\*")) {
            last = is(last + 1, "[(\\[]") ? partner(last + 1) : Math.max(last + 2, partner(last + 2));
        }
        return last;
    }

    /** Whether an operator here has a left operand. */
    boolean isBinary(int at) {
        return isName(at - 1)
                || is(at - 1, SourceToken.Kind.NUMBER)
                || is(at - 1, SourceToken.Kind.STRING)
                || is(at - 1, "[)\\]]");
    }

    /** The condition of the {@code if} or {@code while} here. */
    Span condition(int keyword) {
        return dialect == Dialect.PYTHON ? new Span(keyword + 1, next(keyword + 1, ":") - 1) : within(keyword + 1);
    }

    /** What follows a head that ends here: a block with its braces, or one statement. */
    Span body(int headEnd) {
        int at = headEnd + 1;
        while (is(at, "if|for|while", "\\(")) {
            at = partner(at + 1) + 1;
        }
        return new Span(headEnd + 1, is(at, "\\{") ? partner(at) : next(at, ";"));
    }

    /** Whether this token is part of an assertion, or of a test that input was read, which no valid input fails. */
    boolean isSafeguard(int at) {
        if (dialect == Dialect.PYTHON) {
            int first = previous(at, SourceToken.END) + 1;
            return has(new Span(first, next(first, ":")), "assert|__name__");
        }
        int head = parent(at);
        return is(head, "\\(") && (has(within(head), INPUT_CHECK) || isSafeguard(head));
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

    /** Takes these tokens away, and the space before them. */
    Edit remove(Span span) {
        var whole = replace(span, "");
        int start = whole.start();
        while (start > 0 && source.charAt(start - 1) == ' ') {
            start--;
        }
        return new Edit(start, whole.end(), "");
    }

    Edit before(int at, String text) {
        return new Edit(token(at).start(), token(at).start(), text);
    }

    Edit after(int at, String text) {
        int end = Math.min(source.length(), token(at).end());
        return new Edit(end, end, text);
    }

    List<Edit> wrap(Span span, String opening) {
        return List.of(before(span.first(), opening + "("), after(span.last(), ")"));
    }
}
