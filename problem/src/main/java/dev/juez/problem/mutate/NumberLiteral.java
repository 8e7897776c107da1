package dev.juez.problem.mutate;

import dev.juez.problem.mutate.TokenizedSource.Span;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.syntax.SyntaxFeature;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A number as programs write a limit: {@code 200005}, {@code 2e5 + 5}, {@code 1 << 20} or {@code 10 ** 9 + 7}. */
record NumberLiteral(Span span, double value) {
    static List<NumberLiteral> findAll(TokenizedSource code) {
        var found = new ArrayList<NumberLiteral>();
        for (int at = 0; at <= code.all().last(); at++) {
            if (code.matches(at, SourceToken.Kind.NUMBER)) {
                found.add(startingAt(code, at));
                at = found.get(found.size() - 1).span().last();
            }
        }
        return found;
    }

    private static NumberLiteral startingAt(TokenizedSource code, int first) {
        double value = valueOf(code.text(first));
        int last = first;
        if (code.matches(last + 1, "<<|\\*\\*", "\\d+")) {
            double power = valueOf(code.text(last + 2));
            value = code.matches(last + 1, "<<") ? value * Math.pow(2, power) : Math.pow(value, power);
            last += 2;
        }
        if (code.matches(last + 1, "\\+", "\\d+", "[,;\n)\\]]")) {
            value += valueOf(code.text(last + 2));
            last += 2;
        }
        return new NumberLiteral(new Span(first, last), value);
    }

    private static double valueOf(String typed) {
        var digits = typed.toLowerCase(Locale.ROOT).replaceAll("['_]|[ul]+$", "");
        if (digits.matches("0x\\p{XDigit}+")) {
            return new BigInteger(digits.substring(2), 16).doubleValue();
        }
        return digits.matches("(\\d+\\.?\\d*|\\.\\d+)(e[-+]?\\d+)?") ? Double.parseDouble(digits) : Double.NaN;
    }

    /** The constant or variable to which a macro or an assignment gives exactly this value. */
    Optional<String> constantName(TokenizedSource code) {
        int before = span.first() - (code.matches(span.first() - 3, "\\(", "int", "\\)") ? 4 : 1);
        if (code.matches(before - 1, "define")) {
            return Optional.of(code.text(before));
        }
        return code.matches(before, "=") && code.isName(before - 1) && code.matches(span.last() + 1, "[,;\n]")
                ? Optional.of(code.text(before - 1))
                : Optional.empty();
    }

    /** An edit that replaces this literal by another value of the same type. */
    Mutation.Edit replaceWith(TokenizedSource code, long other) {
        var typed = code.text(span.first());
        boolean real = typed.matches("[\\d.]*[.eE].*");
        // A named size is an integer, however it was written.
        var suffix =
                real ? (value < SmallerLimitMutations.BILLION ? "" : ".0") : typed.replaceFirst(".*?([uUlL]*)$", "$1");
        boolean wide = suffix.isEmpty() && value > Integer.MAX_VALUE && code.hasFeature(SyntaxFeature.TEMPLATES);
        return code.replace(span, other + (wide ? "L" : suffix));
    }
}
