package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Code.Span;
import dev.juez.source.syntax.SourceToken;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Variables, or a function, whose type is or holds a wide one.
 *
 * @param whole the type with its container, if it has one
 * @param names where each is declared
 * @param scope where those names mean these variables
 */
record Declaration(WideType type, Span whole, List<Integer> names, Span scope) {
    static Optional<Declaration> of(Code code, WideType type) {
        var whole = withContainer(code, type.span());
        int name = whole.last() + 1;
        while (code.is(name, "[\\[\\]&*]")) {
            name++;
        }
        if (!code.isName(name)
                || code.is(name, "operator|main")
                || code.is(whole.first() - 1, "new")
                || type.definesAlias(code)) {
            return Optional.empty();
        }
        var names = new ArrayList<>(List.of(name));
        int opener = code.parent(name);
        boolean inHead = code.is(opener, "\\(");
        for (int at = code.next(name, "[,{]"); !inHead && code.is(at, ","); at = code.next(at + 1, ",")) {
            names.add(at + 1);
        }
        var scope = opener < 0 || code.is(opener - 2, "struct|class")
                ? code.all()
                : new Span(name, inHead ? code.body(code.partner(opener)).last() : code.partner(opener));
        return Optional.of(new Declaration(type, whole, names, scope));
    }

    private static Span withContainer(Code code, Span type) {
        int depth = 0;
        int first = type.first();
        for (int at = first - 1; !code.is(at, "[;\n(){}]"); at--) {
            if (code.is(at, SourceToken.Kind.ANGLE) && (depth += nesting(code, at)) > 0) {
                first = at - 1;
                depth = 0;
            }
        }
        int last = type.last();
        while (!code.is(last, SourceToken.END)
                && new Span(first, last).indices().map(at -> nesting(code, at)).sum() > 0) {
            last++;
        }
        return new Span(first, last);
    }

    private static int nesting(Code code, int at) {
        return !code.is(at, SourceToken.Kind.ANGLE)
                ? 0
                : code.is(at, "<") ? 1 : -code.text(at).length();
    }

    boolean declares(Code code, int at) {
        return scope.holds(at)
                && names.stream().anyMatch(name -> code.text(name).equals(code.text(at)));
    }

    /** Each mention of the names, their declarations included. */
    Stream<Integer> mentions(Code code) {
        return scope.indices().filter(at -> declares(code, at)).boxed();
    }

    boolean isContainer() {
        return !whole.equals(type.span());
    }

    boolean isParameter(Code code) {
        int opener = code.parent(names.get(0));
        return code.is(opener, "\\(") && !code.is(opener - 1, "for");
    }

    boolean isFunction(Code code) {
        int name = names.get(0);
        return code.is(name + 1, "\\(") && code.is(code.partner(name + 1) + 1, "\\{|throws|const");
    }

    /** Whether its type can change alone: nothing else must have the very same one. */
    boolean standsAlone(Code code) {
        int name = names.get(0);
        boolean array = code.is(name - 1, "]") || code.is(name + 1, "\\[");
        if (code.is(name - 1, "[&*]") || code.is(whole.first() - 1, "const|constexpr|typedef")) {
            return false;
        }
        if (isContainer() && code.dialect() == Dialect.JAVA) {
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
        if (isParameter(code) || (code.is(name + 1, ":") && code.dialect() == Dialect.JAVA)) {
            return code.dialect().isNative() && !array && !isContainer();
        }
        return !(array || isContainer())
                ? mentions(code).noneMatch(at -> isPassed(code, at, "swap|tie"))
                : mentions(code).noneMatch(at -> isShared(code, at));
    }

    private static boolean isPassed(Code code, int at, String functions) {
        return code.is(code.parent(at) - 1, functions, "\\(");
    }

    private boolean isShared(Code code, int at) {
        if (names.contains(at)) {
            return code.is(at + 1, "=") && !code.is(at + 2, "new|\\{");
        }
        return code.is(at + 1, "[,;)=]")
                && !code.is(at - 1, ":")
                && !isPassed(code, at, "memset|sizeof|fill|sort|all")
                && !code.is(at + 1, "=", "new");
    }
}
