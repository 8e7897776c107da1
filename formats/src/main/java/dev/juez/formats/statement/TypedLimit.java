package dev.juez.formats.statement;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A bound on one name, read from a chain of comparisons such as {@code 1 ≤ l ≤ r ≤ 10^5}.
 *
 * @param name with no index; {@code |s|} for a length or an absolute value
 * @param direct whether the name is next to the number in its chain
 * @param twoSided whether the chain has more than one comparison
 */
record TypedLimit(String name, boolean upper, BigDecimal value, boolean strict, boolean direct, boolean twoSided) {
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

    private static void addBounds(List<String> sides, String signs, List<TypedLimit> limits) {
        for (int number = 0; number < sides.size(); number++) {
            for (int named = 0; sides.get(number).matches(NUMBER) && named < sides.size(); named++) {
                if (sides.get(named).isEmpty() || sides.get(named).matches(NUMBER)) {
                    continue;
                }
                var between = signs.substring(Math.min(number, named), Math.max(number, named));
                boolean upper = (named < number) == signs.matches("[<≤]+");
                for (var name : sides.get(named).replaceAll("\\[[^]]*]", "").split(" ?, ?", -1)) {
                    limits.add(new TypedLimit(
                            name,
                            upper,
                            valueOf(sides.get(number)),
                            between.matches(".*[<>].*"),
                            between.length() == 1,
                            signs.length() > 1));
                }
            }
        }
    }

    /** Takes LaTeX's commands and Unicode's variants down to one spelling. A dollar becomes a semicolon, which ends a chain. */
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

    private static BigDecimal valueOf(String number) {
        var sum = BigDecimal.ZERO;
        for (var term : number.replace(" ", "").split("(?<=\\d)(?=[-+])", -1)) {
            var product = BigDecimal.valueOf(term.startsWith("-") ? -1 : 1);
            for (var factor : term.replaceFirst("^[-+]", "").split("\\*", -1)) {
                var parts = factor.split("\\^", -1);
                var base = new BigDecimal(
                        parts[0].matches("[1-9]\\d{0,2}([,.]\\d{3})+")
                                ? parts[0].replaceAll("[,.]", "")
                                : parts[0].replaceAll("['_]|[,.](?=.*[,.])", "").replace(',', '.'));
                int exponent = parts.length == 1 || base.signum() == 0 ? 1 : Integer.parseInt(parts[1]);
                product = product.multiply(
                        exponent < 0 ? base.pow(exponent, MathContext.DECIMAL128) : base.pow(exponent));
            }
            sum = sum.add(product);
        }
        return sum;
    }

    /** The furthest value that it allows, where values are this far apart. */
    BigDecimal extreme(BigDecimal step) {
        return !strict ? value : upper ? value.subtract(step) : value.add(step);
    }
}
