package dev.juez.problem.mutate;

import dev.juez.problem.mutate.Mutation.Edit;
import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SyntaxFeature;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The further edits that keep a program compiling, and reading its input correctly, when a type is narrowed. */
final class NarrowingFollowUpEdits {
    /** A conversion that takes an argument, with its length and its letter. */
    private static final Pattern CONVERSION = Pattern.compile("%%|%[-+ #\\d.]*(ll|I64|[lLhz]*)([a-zA-Z\\[])");

    private NarrowingFollowUpEdits() {}

    /** The edit that narrows a declaration, followed by all the edits that it requires. */
    static List<Edit> narrowDeclaration(TokenizedSource code, WideDeclaration declaration) {
        var type = declaration.type();
        var edits = new ArrayList<>(List.of(type.narrowed(code)));
        if (!type.isReal() && !declaration.isFunction(code) && !declaration.isParameter(code)) {
            edits.addAll(shrinkInfinities(
                    code, new Span(type.span().first(), code.next(type.span().last(), ";"))));
        }
        for (var literal : NumberLiteral.findAll(code)) {
            if (!type.isReal()
                    && literal.constantName(code)
                            .filter(name -> isStoredIn(code, declaration, name))
                            .isPresent()) {
                edits.addAll(shrinkInfinities(code, literal.span()));
            }
        }
        if (code.hasFeature(SyntaxFeature.EXPLICIT_NARROWING)) {
            edits.addAll(addCasts(code, declaration));
            return edits;
        }
        var references = new ArrayList<Span>();
        for (int at : declaration.mentions(code).toList()) {
            if (code.matches(at - 3, "&", "\\w+", ":")) {
                int head = code.enclosingBracket(at);
                edits.add(code.replace(new Span(head + 1, at - 4), "auto"));
                references.add(code.body(code.matchingBracket(head)));
            } else if (declaration.names().contains(at) && declaration.isContainer()) {
                edits.addAll(sameType(code, type, new Span(at, code.next(at, ","))));
            }
        }
        edits.addAll(fixScanfFormats(
                code,
                type,
                argument -> references.stream().anyMatch(loop -> loop.contains(argument.first()))
                        || argument.indices()
                                .anyMatch(at -> code.enclosingBracket(at) == code.enclosingBracket(argument.first())
                                        && declaration.declares(code, at))));
        edits.addAll(fixCallArguments(code, at -> declaration.declares(code, at), type.wide()));
        return edits;
    }

    /** Whether a constant is given to these variables, as in {@code d[i] = INF} or {@code d(n, INF)}. */
    private static boolean isStoredIn(TokenizedSource code, WideDeclaration declaration, String constant) {
        return constant.equals(constant.toUpperCase(Locale.ROOT))
                && declaration
                        .mentions(code)
                        .anyMatch(at -> code.contains(new Span(at + 1, code.next(at, ";")), Pattern.quote(constant)));
    }

    /** Narrows the type's other mentions in an initial value, as in {@code new long[n]}. */
    private static List<Edit> sameType(TokenizedSource code, WideTypeUse type, Span value) {
        return WideTypeUse.findAll(code).stream()
                .filter(other ->
                        value.contains(other.span().first()) && other.wide().equals(type.wide()) && !other.isCast(code))
                .map(other -> other.narrowed(code))
                .toList();
    }

    /** Replaces each constant that does not fit in 32 bits by a large one that does. */
    static List<Edit> shrinkInfinities(TokenizedSource code, Span span) {
        var written = NumberLiteral.findAll(code).stream()
                .filter(literal -> span.contains(literal.span().first()) && literal.value() > Integer.MAX_VALUE)
                .map(literal -> code.replace(literal.span(), "" + SmallerLimitMutations.BILLION));
        var named = code.find("L?LONG_M(AX|IN)")
                .filter(span::contains)
                .map(at -> code.replace(at, code.text(at).replaceFirst("L?LONG", "INT")));
        return Stream.concat(written, named).toList();
    }

    /** Adds the casts that Java requires wherever a wide value is stored or returned. */
    private static List<Edit> addCasts(TokenizedSource code, WideDeclaration declaration) {
        var values = new ArrayList<Span>();
        if (declaration.isFunction(code)) {
            var body = code.insideBrackets(code.next(declaration.names().get(0), "\\{"));
            code.find("return")
                    .filter(body::contains)
                    .forEach(at -> values.add(new Span(at + 1, code.next(at, ";") - 1)));
        } else {
            declaration.mentions(code).forEach(at -> {
                int sign = code.operandEnd(at) + 1;
                if (code.matches(sign, "=") || (code.matches(at - 2, "fill", "\\(") && code.matches(sign, ","))) {
                    values.add(new Span(sign + 1, code.next(sign + 1, ",") - 1));
                }
            });
        }
        var type = declaration.type();
        var edits = new ArrayList<Edit>();
        for (var value : values) {
            if (code.matches(value.first(), "new")) {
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
    static List<Edit> fixScanfFormats(TokenizedSource code, WideTypeUse type, Predicate<Span> narrowed) {
        return conversions(code, "scanf")
                .filter(each -> !each.found().group(1).isEmpty() && each.isReal() == type.isReal())
                .filter(each -> narrowed.test(each.argument()))
                .map(each -> new Edit(
                        each.offset() + each.found().start(1),
                        each.offset() + each.found().end(1),
                        type.narrow().equals("double") ? "l" : ""))
                .toList();
    }

    /**
     * Casts back the arguments that {@code printf} expects to be wide, and names the type where {@code min} and {@code
     * max} need one.
     */
    static List<Edit> fixCallArguments(TokenizedSource code, IntPredicate narrowed, String wide) {
        var edits = new ArrayList<Edit>();
        conversions(code, "printf").forEach(each -> {
            var length = each.found().group(1);
            if (length.matches(each.isReal() ? "L" : "ll?|I64")) {
                edits.addAll(code.wrap(each.argument(), each.isReal() ? "(long double)" : "(long long)"));
            }
        });
        code.find("min|max", "\\(")
                .filter(at -> code.hasFeature(SyntaxFeature.TEMPLATES)
                        && code.insideBrackets(at + 1).indices().anyMatch(narrowed))
                .filter(at -> !code.isName(at - 1)
                        && code.find("define", "min|max").findAny().isEmpty())
                .forEach(at -> edits.add(code.insertAfter(at, "<" + wide + ">")));
        return edits;
    }

    private record Conversion(MatchResult found, int offset, Span argument) {
        boolean isReal() {
            return found.group(2).matches("[efg]");
        }
    }

    private static Stream<Conversion> conversions(TokenizedSource code, String function) {
        return code.find(function, "\\(", "\".*", ",")
                .filter(at -> code.hasFeature(SyntaxFeature.PRINTF))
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
