package dev.juez.formats.statement;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the bounds in chains of comparisons, however an author types them. */
final class TypedLimitParser {
    private static final String DIGITS = "(?:\\d{1,3}(?:[ ,.'_]\\d{3})+(?!\\d)|\\d+(?:[.,]\\d+)?(?:[eE]\\d{1,3})?)";
    private static final String POWER = DIGITS + "(?: ?\\^ ?-?\\d{1,3}(?!\\d))?";
    private static final String NUMBER = "-? ?" + POWER + "(?: ?[-+*] ?" + POWER + "){0,4}";
    private static final String NAME = "\\|?\\p{L}[\\p{L}\\d_]*+(?:\\[[^]]*])*+\\|?";
    private static final String SIDE = "(?:" + NUMBER + "|" + NAME + "(?: ?, ?" + NAME + "){0,12})";
    private static final Pattern CHAIN =
            Pattern.compile("(?<![\\p{L}\\d_^.|\\\\])" + SIDE + "(?: ?[<>≤≥] ?" + SIDE + "){1,8}(?![\\p{L}\\d_])");
    private static final Pattern ARITHMETIC_BEFORE =
            Pattern.compile("(?s).*(?:[+*/^=%∑]|\\S ?-|\\\\[a-z]+(?:[_^]\\S+)?) ?$");
    private static final Pattern ARITHMETIC_AFTER =
            Pattern.compile("(?s)(?: ?[-+*/^] ?[\\p{L}\\d({|\\\\]|[(!]| ?\\\\[a-z]).*");

    private TypedLimitParser() {}

    /** The bounds in some text, which may be LaTeX, plain text or the spec's language. */
    static List<TypedLimit> findIn(String typed) {
        var text = plain(typed);
        var limits = new ArrayList<TypedLimit>();
        for (var chain = CHAIN.matcher(text); chain.find(); ) {
            var sides = new ArrayList<>(List.of(chain.group().split(" ?[<>≤≥] ?", -1)));
            var signs = chain.group().replaceAll("[^<>≤≥]", "");
            // An end that is part of a longer expression says nothing of its name or number.
            if (ARITHMETIC_BEFORE.matcher(text.substring(0, chain.start())).matches()) {
                sides.set(0, "");
            }
            if (ARITHMETIC_AFTER.matcher(text.substring(chain.end())).matches()) {
                sides.set(sides.size() - 1, "");
            }
            if (signs.matches("[<≤]+|[>≥]+")) {
                addBounds(sides, signs, limits);
            }
        }
        return limits;
    }

    /** Each number of a chain bounds each of its names. {@code signs} has the sign between each two sides. */
    private static void addBounds(List<String> sides, String signs, List<TypedLimit> limits) {
        var positions = IntStream.range(0, sides.size())
                .filter(at -> !sides.get(at).isEmpty())
                .boxed()
                .toList();
        var numbers =
                positions.stream().filter(at -> sides.get(at).matches(NUMBER)).toList();
        var names = positions.stream().filter(at -> !numbers.contains(at)).toList();
        boolean ascending = signs.matches("[<≤]+");
        for (int number : numbers) {
            for (int named : names) {
                var between = signs.substring(Math.min(number, named), Math.max(number, named));
                boolean upper = (named < number) == ascending;
                boolean strict = between.matches(".*[<>].*");
                var value = valueOf(sides.get(number));
                for (var name : sides.get(named).replaceAll("\\[[^]]*]", "").split(" ?, ?", -1)) {
                    limits.add(new TypedLimit(name, upper, value, strict, between.length() == 1, signs.length() > 1));
                }
            }
        }
    }

    /** Rewrites LaTeX, Markdown, HTML and Unicode's variants in one plain spelling. A dollar becomes a semicolon, which ends a chain. */
    private static String plain(String typed) {
        var text = Pattern.compile("[⁰¹²³⁴-⁹⁻]+").matcher(typed).replaceAll(power -> "^" + power.group());
        return Normalizer.normalize(text.replaceAll("[ᵢⱼ]+", "_i"), Normalizer.Form.NFKC)
                .replaceAll("^\\s*[-*+]\\s+|\\*\\*(?!\\d)|(?<!\\d)\\*\\*|`|\\\\(?:left|right)\\b", "")
                .replaceAll("\\*(\\p{L}\\w*)\\*(?![\\p{L}\\d])", "$1")
                .replace("**", "^")
                .replaceAll("<sup>([^<]*)</sup>", "^$1")
                .replaceAll("<sub>[^<]*</sub>", "_i")
                .replaceAll("\\\\(?:math(?:it|rm|tt)|text(?:it|tt)?|num)\\{([^{}]*)}", "$1")
                .replaceAll("\\\\le(?:q|qslant)?(?![a-z])|<=|&le;|⩽", "≤")
                .replaceAll("\\\\ge(?:q|qslant)?(?![a-z])|>=|&ge;|⩾", "≥")
                .replaceAll("\\\\lt(?![a-z])|&lt;", "<")
                .replaceAll("\\\\gt(?![a-z])|&gt;", ">")
                .replaceAll("\\\\(?:cdot|times)(?![a-z])|[·×⋅]|(?<=\\d) ?x ?(?=10)", "*")
                .replaceAll("\\\\[lr]?vert ?|\\\\\\|", "|")
                .replaceAll("\\\\[lc]?dots *,?|\\.\\.\\. *,?", "")
                .replaceAll("\\\\[,;:! ]|~", " ")
                .replace("\\_", "_")
                .replace('−', '-')
                .replaceAll("_\\{[^{}]*}", "_i")
                .replaceAll("\\^[{(](-?\\d+)[})]|\\{([,.])}", "^$1$2")
                .replaceAll("\\^([,.])", "$1")
                .replaceAll("\\s+", " ")
                .replaceAll("(?<=[<>≤≥]) ?\\$+|\\$+ ?(?=[<>≤≥])", "")
                .replace('$', ';');
    }

    /** The value of a sum of products of powers, such as {@code 2*10^5+1}. */
    private static BigDecimal valueOf(String number) {
        var sum = BigDecimal.ZERO;
        for (var term : number.replace(" ", "").split("(?<=\\d)(?=[-+])", -1)) {
            var product = BigDecimal.valueOf(term.startsWith("-") ? -1 : 1);
            for (var factor : term.replaceFirst("^[-+]", "").split("\\*", -1)) {
                product = product.multiply(valueOfPower(factor));
            }
            sum = sum.add(product);
        }
        return sum;
    }

    private static BigDecimal valueOfPower(String power) {
        var parts = power.split("\\^", -1);
        var base = valueOfDigits(parts[0]);
        int exponent = parts.length == 1 || base.signum() == 0 ? 1 : Integer.parseInt(parts[1]);
        return exponent < 0 ? base.pow(exponent, MathContext.DECIMAL128) : base.pow(exponent);
    }

    /** Points or commas before groups of three digits separate thousands. Otherwise the last one is the decimal mark. */
    private static BigDecimal valueOfDigits(String digits) {
        return new BigDecimal(
                digits.matches("[1-9]\\d{0,2}([,.]\\d{3})+")
                        ? digits.replaceAll("[,.]", "")
                        : digits.replaceAll("['_]|[,.](?=.*[,.])", "").replace(',', '.'));
    }
}
