package dev.juez.formats.statement;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** An expression of the spec's language as LaTeX. */
final class SpecFormula {
    private static final Pattern TOKEN =
            Pattern.compile("\\d[\\d_]*(?:\\.\\d+)?(?:[eE]\\d+)?|[\\p{L}_][\\p{L}\\d_]*|[<>=!]=|\\S");
    private static final Map<String, String> SIGNS = Map.of(
            "<=",
            " \\le ",
            ">=",
            " \\ge ",
            "==",
            " = ",
            "!=",
            " \\ne ",
            "*",
            " \\cdot ",
            "%",
            " \\bmod ",
            ",",
            ", ",
            "in",
            " \\in ");
    private static final Map<String, String> FUNCTIONS = Map.of(
            "sum",
            "\\sum %s",
            "len",
            "|%s|",
            "abs",
            "|%s|",
            "min",
            "\\min(%s)",
            "max",
            "\\max(%s)",
            "gcd",
            "\\gcd(%s)");

    private final List<String> tokens;
    private final Set<String> indexed;
    private int next;
    private boolean translatable = true;

    private SpecFormula(String expression, Set<String> indexed) {
        this.tokens =
                TOKEN.matcher(expression).results().map(found -> found.group()).toList();
        this.indexed = indexed;
    }

    /** Empty if the expression has something for which mathematics has no usual sign. */
    static Optional<String> of(String expression, Set<String> indexed) {
        var formula = new SpecFormula(expression, indexed);
        var latex = formula.translateUntil("");
        return Optional.of(latex).filter(any -> formula.translatable);
    }

    static String name(String name) {
        return name.length() == 1 ? name : "\\mathit{" + name.replace("_", "\\_") + "}";
    }

    /** A round number as a power of ten, and a long one in groups of three digits. */
    static String number(BigDecimal number) {
        if (number.signum() < 0) {
            return "-" + number(number.negate());
        }
        var plain = number.stripTrailingZeros();
        if (plain.scale() <= -5 && plain.precision() == 1) {
            var lead = plain.unscaledValue().intValue() == 1 ? "" : plain.unscaledValue() + " \\cdot ";
            return lead + "10^{" + -plain.scale() + "}";
        }
        var digits = plain.toPlainString();
        return plain.scale() > 0 || digits.length() < 5 ? digits : digits.replaceAll("(?<=\\d)(?=(\\d{3})+$)", "\\\\,");
    }

    private String translateUntil(String closing) {
        var latex = new StringBuilder();
        while (next < tokens.size() && !take(closing)) {
            latex.append(translateNext());
        }
        return latex.toString();
    }

    private boolean take(String token) {
        boolean there = next < tokens.size() && tokens.get(next).equals(token);
        next += there ? 1 : 0;
        return there;
    }

    private String translateNext() {
        var token = tokens.get(next++);
        if (SIGNS.containsKey(token)) {
            return SIGNS.get(token);
        }
        if (Character.isDigit(token.charAt(0))) {
            return number(new BigDecimal(token.replace("_", "")));
        }
        if (Character.isLetter(token.charAt(0)) || token.startsWith("_")) {
            return translateName(token);
        }
        return switch (token) {
            case "(" -> "(" + translateUntil(")") + ")";
            case "{" -> "\\{" + translateUntil("}") + "\\}";
            case "^" -> "^{" + (take("-") ? "-" : "") + (take("(") ? translateUntil(")") : translateNext()) + "}";
            default -> {
                translatable &= "+-/<>".contains(token);
                yield token;
            }
        };
    }

    private String translateName(String name) {
        if (take("(")) {
            translatable &= FUNCTIONS.containsKey(name);
            var argument = translateUntil(")");
            boolean needsBrackets = name.equals("sum") && argument.matches(".*[-+].*");
            return FUNCTIONS.getOrDefault(name, "%s").formatted(needsBrackets ? "(" + argument + ")" : argument);
        }
        var indices = new ArrayList<String>();
        while (take("[")) {
            indices.add(translateUntil("]"));
        }
        return name(name)
                + (!indices.isEmpty() ? "_{" + String.join(",", indices) + "}" : indexed.contains(name) ? "_i" : "");
    }
}
