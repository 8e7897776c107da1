package dev.juez.formats.statement;

import dev.juez.files.Message;
import dev.juez.generator.SpecLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A spec's limits and conditions as Markdown, in the words of a statement. */
final class SpecWording {
    private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\((.*)\\)");
    private static final Set<String> OPTIONS =
            Set.of("strictly", "descending", "directed", "undirected", "clockwise", "counterclockwise", "touching");

    /** The properties of one value or column that have a wording, each with its options in alphabetical order. */
    private static final Set<String> OF_ONE = Set.of(
            "distinct",
            "permutation",
            "even",
            "odd",
            "prime",
            "symmetric",
            "palindrome",
            "balanced",
            "sorted",
            "sorted-strictly",
            "sorted-descending",
            "sorted-descending-strictly");

    /** The same for several columns. */
    private static final Set<String> OF_SEVERAL = Set.of(
            "distinct",
            "tree",
            "tree-directed",
            "connected",
            "connected-directed",
            "simple",
            "simple-directed",
            "acyclic",
            "acyclic-undirected",
            "bipartite",
            "reachable",
            "reachable-directed",
            "convex",
            "convex-clockwise",
            "convex-counterclockwise",
            "simple_polygon",
            "simple_polygon-clockwise",
            "simple_polygon-counterclockwise");

    private final List<SpecLimit> limits;
    private final Set<String> indexed;
    private final Locale locale;

    SpecWording(List<SpecLimit> limits, Locale locale) {
        this.limits = limits;
        this.locale = locale;
        this.indexed =
                limits.stream().filter(SpecLimit::indexed).map(SpecLimit::name).collect(Collectors.toSet());
    }

    /** One line for each limit. Neighbours with the same range share a line. */
    List<String> limits() {
        var lines = new ArrayList<String>();
        var names = new ArrayList<String>();
        for (int i = 0; i < limits.size(); i++) {
            var limit = limits.get(i);
            names.add(SpecFormula.name(limit.name()) + (limit.indexed() ? "_i" : ""));
            if (i + 1 == limits.size() || !haveSameRange(limit, limits.get(i + 1))) {
                lines.add(line(limit, String.join(", ", names)));
                names.clear();
            }
        }
        return lines.stream().distinct().toList();
    }

    private static boolean haveSameRange(SpecLimit one, SpecLimit other) {
        return one.kind() == SpecLimit.Kind.NUMBER
                && other.kind() == SpecLimit.Kind.NUMBER
                && one.low().equals(other.low())
                && one.high().equals(other.high());
    }

    private String line(SpecLimit limit, String name) {
        var low = bound(limit.low());
        var high = bound(limit.high());
        var size = low.equals(high) ? "$" + low + "$" : message("between", "$" + low + "$", "$" + high + "$");
        return switch (limit.kind()) {
            case NUMBER ->
                "$" + (low.equals(high) ? name + " = " + low : low + " \\le " + name + " \\le " + high) + "$";
            case WORD ->
                message(
                        "word",
                        "$" + name + "$",
                        joined(limit.words().stream().map(SpecWording::code).toList(), "or"));
            case STRING_LENGTH -> message("string", "$" + name + "$", size, characters(limit.words()));
            case LIST_LENGTH -> message("list", "$" + name + "$", size);
            case ROW_COUNT -> message("rows", "$" + name + "$", size);
        };
    }

    private String bound(SpecLimit.Bound bound) {
        return bound.formula()
                .flatMap(text -> SpecFormula.of(text, indexed))
                .orElse(SpecFormula.number(bound.extreme()));
    }

    private String characters(List<String> characters) {
        if (characters.size() >= '~' - '!' + 1) {
            return message("printable");
        }
        var codes = characters.stream()
                .mapToInt(each -> each.codePointAt(0))
                .sorted()
                .toArray();
        var runs = new ArrayList<String>();
        int first = 0;
        while (first < codes.length) {
            int last = first;
            while (last + 1 < codes.length
                    && codes[last + 1] == codes[last] + 1
                    && Character.isLetterOrDigit(codes[last + 1])
                    && Character.isLetterOrDigit(codes[last])) {
                last++;
            }
            last = last - first < 3 ? first : last;
            var start = codes[first] == ' ' ? message("space") : code(Character.toString(codes[first]));
            runs.add(last == first ? start : start + "–" + code(Character.toString(codes[last])));
            first = last + 1;
        }
        return joined(runs, "or");
    }

    /** A condition as a sentence with no full stop. A part that has no wording is shown as it was typed. */
    String condition(String text) {
        var words = clause(text.replaceAll("\\s+", " ").strip());
        return words.substring(0, 1).toUpperCase(locale) + words.substring(1);
    }

    private String clause(String text) {
        for (var junction : List.of("or", "and")) {
            var parts = split(text, " " + junction + " ");
            if (parts.size() > 1) {
                return joined(parts.stream().map(this::clause).toList(), junction);
            }
        }
        if (text.startsWith("(") && isBracketed(text)) {
            return "(" + clause(text.substring(1, text.length() - 1).strip()) + ")";
        }
        if (text.startsWith("not ")) {
            return message("not", clause(text.substring("not ".length())));
        }
        var call = CALL.matcher(text);
        var worded = call.matches() && isBracketed(text.substring(text.indexOf('(')))
                ? property(call.group(1), call.group(2).strip())
                : SpecFormula.of(text, indexed).map(latex -> "$" + latex + "$");
        return worded.orElse(code(text));
    }

    private Optional<String> property(String name, String inside) {
        if (name.equals("all") || name.equals("any") || name.equals("each")) {
            return Optional.of(message(name, clause(inside)));
        }
        var all = split(inside, ",");
        var arguments = all.stream()
                .filter(each -> !OPTIONS.contains(each))
                .map(each -> SpecFormula.of(each, indexed))
                .toList();
        var options = all.stream()
                .filter(OPTIONS::contains)
                .sorted()
                .map(each -> "-" + each)
                .collect(Collectors.joining());
        if (!(arguments.size() == 1 ? OF_ONE : OF_SEVERAL).contains(name + options)
                || arguments.contains(Optional.<String>empty())) {
            return Optional.empty();
        }
        var latex = arguments.stream().map(Optional::orElseThrow).toList();
        int count = latex.size();
        if (name.equals("distinct") && count > 1) {
            return Optional.of(
                    all.stream().anyMatch(indexed::contains)
                            ? message("distinct-rows", "$(" + String.join(", ", latex) + ")$")
                            : message("distinct", "$" + String.join(", ", latex) + "$"));
        }
        if (name.equals("tree") && count == 2) {
            return Optional.of(message("parents", "$" + latex.get(1) + "$"));
        }
        var subject = count == 1 ? latex.get(0) : "(" + String.join(", ", latex.subList(count - 2, count)) + ")";
        return Optional.of(message(
                name + options,
                "$" + subject + "$",
                "$" + latex.get(0) + "$",
                "$" + latex.get(Math.min(1, count - 1)) + "$"));
    }

    /** Whether the bracket that opens the text is closed by its last character. */
    private static boolean isBracketed(String text) {
        return text.endsWith(")") && IntStream.range(1, text.length()).allMatch(end -> depth(text, end) > 0);
    }

    private static int depth(String text, int end) {
        var outsideQuotes = text.substring(0, end).replaceAll("\"[^\"]*\"", "").replaceFirst("\".*", "(");
        return outsideQuotes
                .chars()
                .map(c -> "([{".indexOf(c) >= 0 ? 1 : ")]}".indexOf(c) >= 0 ? -1 : 0)
                .sum();
    }

    /** Splits at the separators that are outside all brackets and quotes. */
    private static List<String> split(String text, String separator) {
        var parts = new ArrayList<String>();
        int start = 0;
        for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
            if (depth(text, at) == 0) {
                parts.add(text.substring(start, at).strip());
                start = at + separator.length();
            }
        }
        parts.add(text.substring(start).strip());
        return parts;
    }

    private String joined(List<String> items, String junction) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : message(junction, String.join(", ", items.subList(0, last)), items.get(last));
    }

    private static String code(String text) {
        return text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
    }

    String message(String key, Object... arguments) {
        return Message.of("formats", "limits." + key, arguments).in(locale);
    }
}
