package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Code.Span;
import dev.juez.source.syntax.SourceToken;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;

/**
 * One mention of a type that has a narrower one.
 *
 * @param wide the type, whatever alias it goes by here
 */
record WideType(Span span, String wide, String narrow) {
    private static final String PARTS = "(un)?signed|long|int|double|u?int64_t|__int128(_t)?";

    static List<WideType> in(Code code) {
        var found = new ArrayList<WideType>();
        var aliases = new HashMap<String, WideType>();
        for (int at = 0; at <= code.all().last() && code.dialect() != Dialect.PYTHON; at++) {
            var alias = aliases.get(code.text(at));
            if (alias != null) {
                found.add(new WideType(new Span(at, at), alias.wide(), alias.narrow()));
            } else if (code.is(at, PARTS) && !code.is(at - 1, "define")) {
                int first = at;
                while (code.is(at + 1, PARTS)) {
                    at++;
                }
                var type = of(code, new Span(first, at));
                type.ifPresent(found::add);
                if (type.filter(each -> each.definesAlias(code)).isPresent()) {
                    int name = code.is(first - 1, "typedef") ? ++at : code.is(first - 1, "=") ? first - 2 : first - 1;
                    aliases.put(code.text(name), type.get());
                }
            }
        }
        return found;
    }

    private static Optional<WideType> of(Code code, Span span) {
        var wide = code.text(span);
        if (wide.contains("double")) {
            return Optional.of(new WideType(span, wide, wide.contains("long") ? "double" : "float"));
        }
        if (wide.contains("128")) {
            return Optional.of(new WideType(span, wide, "long long"));
        }
        var plain = code.source().contains("define int ") ? "signed" : "int";
        return wide.matches(".*(long|64).*")
                ? Optional.of(new WideType(span, wide, wide.startsWith("u") ? "unsigned" : plain))
                : Optional.empty();
    }

    boolean definesAlias(Code code) {
        return code.is(span.first() - 1, "typedef")
                || code.is(span.first() - 3, "using", "\\w+", "=")
                || (code.is(span.first() - 2, "define") && code.is(span.last() + 1, SourceToken.END));
    }

    boolean isReal() {
        return wide.contains("double");
    }

    boolean isCast(Code code) {
        return (code.is(span.first() - 1, "\\(") && code.is(span.last() + 1, "\\)") && !code.isName(span.first() - 2))
                || code.is(span.first() - 2, "static_cast");
    }

    Change.Edit narrowed(Code code) {
        return code.replace(span, narrow);
    }
}
