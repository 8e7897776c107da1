package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Change.Edit;
import dev.juez.problem.mutate.Code.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What else must change when a type is narrowed. */
final class Repairs {
    /** A conversion that takes an argument, with its length and its letter. */
    private static final Pattern CONVERSION = Pattern.compile("%%|%[-+ #\\d.]*(ll|I64|[lLhz]*)([a-zA-Z\\[])");

    private Repairs() {}

    /** The narrower declaration first, then all that follows from it. */
    static List<Edit> narrowing(Code code, Declaration declaration) {
        var type = declaration.type();
        var edits = new ArrayList<>(List.of(type.narrowed(code)));
        if (!type.isReal() && !declaration.isFunction(code) && !declaration.isParameter(code)) {
            edits.addAll(fitting(
                    code, new Span(type.span().first(), code.next(type.span().last(), ";"))));
        }
        for (var literal : Literal.in(code)) {
            if (!type.isReal()
                    && literal.name(code)
                            .filter(name -> isStoredIn(code, declaration, name))
                            .isPresent()) {
                edits.addAll(fitting(code, literal.span()));
            }
        }
        if (code.dialect() == Dialect.JAVA) {
            edits.addAll(casts(code, declaration));
            return edits;
        }
        var references = new ArrayList<Span>();
        for (int at : declaration.mentions(code).toList()) {
            if (code.is(at - 3, "&", "\\w+", ":")) {
                int head = code.parent(at);
                edits.add(code.replace(new Span(head + 1, at - 4), "auto"));
                references.add(code.body(code.partner(head)));
            } else if (declaration.names().contains(at) && declaration.isContainer()) {
                edits.addAll(sameType(code, type, new Span(at, code.next(at, ","))));
            }
        }
        edits.addAll(formats(
                code,
                type,
                argument -> references.stream().anyMatch(loop -> loop.holds(argument.first()))
                        || argument.indices()
                                .anyMatch(at -> code.parent(at) == code.parent(argument.first())
                                        && declaration.declares(code, at))));
        edits.addAll(calls(code, at -> declaration.declares(code, at), type.wide()));
        return edits;
    }

    /** Whether a constant is given to these variables, as in {@code d[i] = INF} or {@code d(n, INF)}. */
    private static boolean isStoredIn(Code code, Declaration declaration, String constant) {
        return constant.equals(constant.toUpperCase(Locale.ROOT))
                && declaration
                        .mentions(code)
                        .anyMatch(at -> code.has(new Span(at + 1, code.next(at, ";")), Pattern.quote(constant)));
    }

    /** The type's other mentions in an initial value, as in {@code new long[n]}. */
    private static List<Edit> sameType(Code code, WideType type, Span value) {
        return WideType.in(code).stream()
                .filter(other ->
                        value.holds(other.span().first()) && other.wide().equals(type.wide()) && !other.isCast(code))
                .map(other -> other.narrowed(code))
                .toList();
    }

    /** An infinity that fits in 32 bits for each that does not. */
    static List<Edit> fitting(Code code, Span span) {
        var written = Literal.in(code).stream()
                .filter(literal -> span.holds(literal.span().first()) && literal.value() > Integer.MAX_VALUE)
                .map(literal -> code.replace(literal.span(), "" + Undersized.BILLION));
        var named = code.find("L?LONG_M(AX|IN)")
                .filter(span::holds)
                .map(at -> code.replace(at, code.text(at).replaceFirst("L?LONG", "INT")));
        return Stream.concat(written, named).toList();
    }

    /** Java wants a cast wherever a wide value is stored or returned. */
    private static List<Edit> casts(Code code, Declaration declaration) {
        var values = new ArrayList<Span>();
        if (declaration.isFunction(code)) {
            var body = code.within(code.next(declaration.names().get(0), "\\{"));
            code.find("return").filter(body::holds).forEach(at -> values.add(new Span(at + 1, code.next(at, ";") - 1)));
        } else {
            declaration.mentions(code).forEach(at -> {
                int sign = code.operandEnd(at) + 1;
                if (code.is(sign, "=") || (code.is(at - 2, "fill", "\\(") && code.is(sign, ","))) {
                    values.add(new Span(sign + 1, code.next(sign + 1, ",") - 1));
                }
            });
        }
        var type = declaration.type();
        var edits = new ArrayList<Edit>();
        for (var value : values) {
            if (code.is(value.first(), "new")) {
                edits.addAll(sameType(code, type, value));
            } else if (code.text(value).matches("Long . M(AX|IN)_VALUE.*")) {
                edits.add(code.replace(value.first(), "Integer"));
            } else if (!code.text(value).matches("(- )?\\d+|\\{.*")) {
                edits.addAll(code.wrap(value, "(" + type.narrow() + ") "));
            }
        }
        return edits;
    }

    /** Shortens the conversions with which {@code scanf} reads into what was narrowed. */
    static List<Edit> formats(Code code, WideType type, Predicate<Span> narrowed) {
        return conversions(code, "scanf")
                .filter(each -> !each.found().group(1).isEmpty() && each.isReal() == type.isReal())
                .filter(each -> narrowed.test(each.argument()))
                .map(each -> new Edit(
                        each.offset() + each.found().start(1),
                        each.offset() + each.found().end(1),
                        type.narrow().equals("double") ? "l" : ""))
                .toList();
    }

    /** Widens again what {@code printf} takes as wide, and names the type where {@code min} and {@code max} need one. */
    static List<Edit> calls(Code code, IntPredicate narrowed, String wide) {
        var edits = new ArrayList<Edit>();
        conversions(code, "printf").forEach(each -> {
            var length = each.found().group(1);
            if (length.matches(each.isReal() ? "L" : "ll?|I64")) {
                edits.addAll(code.wrap(each.argument(), each.isReal() ? "(long double)" : "(long long)"));
            }
        });
        code.find("min|max", "\\(")
                .filter(at -> code.dialect() == Dialect.CPP
                        && code.within(at + 1).indices().anyMatch(narrowed))
                .filter(at -> !code.isName(at - 1)
                        && code.find("define", "min|max").findAny().isEmpty())
                .forEach(at -> edits.add(code.after(at, "<" + wide + ">")));
        return edits;
    }

    private record Conversion(MatchResult found, int offset, Span argument) {
        boolean isReal() {
            return found.group(2).matches("[efg]");
        }
    }

    private static Stream<Conversion> conversions(Code code, String function) {
        return code.find(function, "\\(", "\".*", ",")
                .filter(at -> code.dialect().isNative())
                .flatMap(at -> {
                    var arguments = code.arguments(at + 1);
                    var format = code.token(at + 2);
                    var found = CONVERSION
                            .matcher(format.text())
                            .results()
                            .filter(each -> each.group(2) != null)
                            .toList();
                    return IntStream.range(0, Math.min(found.size(), arguments.size() - 1))
                            .mapToObj(index ->
                                    new Conversion(found.get(index), format.start(), arguments.get(index + 1)));
                });
    }
}
