package dev.juez.problem.mutate;

import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A declaration of variables or of a function, whose type is a wide number or a container of wide numbers.
 *
 * @param whole the type with its container, if it has one
 * @param names where each is declared
 * @param scope where those names mean these variables
 */
record WideDeclaration(WideTypeUse type, Span whole, List<Integer> names, Span scope) {
    static Optional<WideDeclaration> of(TokenizedSource code, WideTypeUse type) {
        var whole = withContainer(code, type.span());
        int name = whole.last() + 1;
        while (code.matches(name, "[\\[\\]&*]")) {
            name++;
        }
        if (!code.isName(name)
                || code.matches(name, "operator|main")
                || code.matches(whole.first() - 1, "new")
                || type.definesAlias(code)) {
            return Optional.empty();
        }
        var names = new ArrayList<>(List.of(name));
        int opener = code.enclosingBracket(name);
        boolean inHead = code.matches(opener, "\\(");
        for (int at = code.next(name, "[,{]"); !inHead && code.matches(at, ","); at = code.next(at + 1, ",")) {
            names.add(at + 1);
        }
        var scope = opener < 0 || code.matches(opener - 2, "struct|class")
                ? code.all()
                : new Span(
                        name, inHead ? code.body(code.matchingBracket(opener)).last() : code.matchingBracket(opener));
        return Optional.of(new WideDeclaration(type, whole, names, scope));
    }

    private static Span withContainer(TokenizedSource code, Span type) {
        int depth = 0;
        int first = type.first();
        for (int at = first - 1; !code.matches(at, "[;\n(){}]"); at--) {
            if (code.matches(at, SourceToken.Kind.ANGLE) && (depth += nesting(code, at)) > 0) {
                first = at - 1;
                depth = 0;
            }
        }
        int last = type.last();
        while (!code.matches(last, SourceToken.END)
                && new Span(first, last).indices().map(at -> nesting(code, at)).sum() > 0) {
            last++;
        }
        return new Span(first, last);
    }

    private static int nesting(TokenizedSource code, int at) {
        return !code.matches(at, SourceToken.Kind.ANGLE)
                ? 0
                : code.matches(at, "<") ? 1 : -code.text(at).length();
    }

    boolean declares(TokenizedSource code, int at) {
        return scope.contains(at)
                && names.stream().anyMatch(name -> code.text(name).equals(code.text(at)));
    }

    /** Each mention of the names, their declarations included. */
    Stream<Integer> mentions(TokenizedSource code) {
        return scope.indices().filter(at -> declares(code, at)).boxed();
    }

    boolean isContainer() {
        return !whole.equals(type.span());
    }

    boolean isParameter(TokenizedSource code) {
        int opener = code.enclosingBracket(names.get(0));
        return code.matches(opener, "\\(") && !code.matches(opener - 1, "for");
    }

    boolean isFunction(TokenizedSource code) {
        int name = names.get(0);
        return code.matches(name + 1, "\\(") && code.matches(code.matchingBracket(name + 1) + 1, "\\{|throws|const");
    }

    /** Whether the type can be narrowed without changing another declaration that must have the same type. */
    boolean canBeNarrowedAlone(TokenizedSource code) {
        int name = names.get(0);
        boolean array = code.matches(name - 1, "]") || code.matches(name + 1, "\\[");
        if (code.matches(name - 1, "[&*]") || code.matches(whole.first() - 1, "const|constexpr|typedef")) {
            return false;
        }
        if (isContainer() && code.hasFeature(SyntaxFeature.EXPLICIT_NARROWING)) {
            return false;
        }
        if (isFunction(code)) {
            return !array
                    && !isContainer()
                    && code.find("\\w+", Pattern.quote(code.text(name)), "\\(")
                                    .filter(code::isName)
                                    .count()
                            == 1;
        }
        if (isParameter(code) || (code.matches(name + 1, ":") && code.hasFeature(SyntaxFeature.EXPLICIT_NARROWING))) {
            return !code.hasFeature(SyntaxFeature.EXPLICIT_NARROWING) && !array && !isContainer();
        }
        return !(array || isContainer())
                ? mentions(code).noneMatch(at -> isPassed(code, at, "swap|tie"))
                : mentions(code).noneMatch(at -> isShared(code, at));
    }

    private static boolean isPassed(TokenizedSource code, int at, String functions) {
        return code.matches(code.enclosingBracket(at) - 1, functions, "\\(");
    }

    private boolean isShared(TokenizedSource code, int at) {
        if (names.contains(at)) {
            return code.matches(at + 1, "=") && !code.matches(at + 2, "new|\\{");
        }
        return code.matches(at + 1, "[,;)=]")
                && !code.matches(at - 1, ":")
                && !isPassed(code, at, "memset|sizeof|fill|sort|all")
                && !code.matches(at + 1, "=", "new");
    }
}
