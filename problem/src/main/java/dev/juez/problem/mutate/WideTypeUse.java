package dev.juez.problem.mutate;

import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/**
 * A mention of a numeric type that has a narrower counterpart, such as {@code long long} or {@code double}.
 *
 * @param wide the type, whatever alias it goes by here
 */
record WideTypeUse(Span span, String wide, String narrow) {
    private static final String PARTS = "(un)?signed|long|int|double|u?int64_t|__int128(_t)?";

    static List<WideTypeUse> findAll(TokenizedSource code) {
        var found = new ArrayList<WideTypeUse>();
        var aliases = new HashMap<String, WideTypeUse>();
        for (int at = 0; at <= code.all().last() && !code.hasFeature(SyntaxFeature.DYNAMIC_TYPES); at++) {
            var alias = aliases.get(code.text(at));
            if (alias != null) {
                found.add(new WideTypeUse(new Span(at, at), alias.wide(), alias.narrow()));
            } else if (code.matches(at, PARTS) && !code.matches(at - 1, "define")) {
                int first = at;
                while (code.matches(at + 1, PARTS)) {
                    at++;
                }
                var type = of(code, new Span(first, at));
                type.ifPresent(found::add);
                if (type.filter(each -> each.definesAlias(code)).isPresent()) {
                    int name = code.matches(first - 1, "typedef")
                            ? ++at
                            : code.matches(first - 1, "=") ? first - 2 : first - 1;
                    aliases.put(code.text(name), type.get());
                }
            }
        }
        return found;
    }

    private static Optional<WideTypeUse> of(TokenizedSource code, Span span) {
        var wide = code.text(span);
        if (wide.contains("double")) {
            return Optional.of(new WideTypeUse(span, wide, wide.contains("long") ? "double" : "float"));
        }
        if (wide.contains("128")) {
            return Optional.of(new WideTypeUse(span, wide, "long long"));
        }
        var plain = code.source().contains("define int ") ? "signed" : "int";
        return wide.matches(".*(long|64).*")
                ? Optional.of(new WideTypeUse(span, wide, wide.startsWith("u") ? "unsigned" : plain))
                : Optional.empty();
    }

    boolean definesAlias(TokenizedSource code) {
        return code.matches(span.first() - 1, "typedef")
                || code.matches(span.first() - 3, "using", "\\w+", "=")
                || (code.matches(span.first() - 2, "define") && code.matches(span.last() + 1, SourceToken.END));
    }

    boolean isReal() {
        return wide.contains("double");
    }

    boolean isCast(TokenizedSource code) {
        return (code.matches(span.first() - 1, "\\(")
                        && code.matches(span.last() + 1, "\\)")
                        && !code.isName(span.first() - 2))
                || code.matches(span.first() - 2, "static_cast");
    }

    Mutation.Edit narrowed(TokenizedSource code) {
        return code.replace(span, narrow);
    }
}
