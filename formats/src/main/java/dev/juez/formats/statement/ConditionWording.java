package dev.juez.formats.statement;

import static dev.juez.formats.statement.StatementPhrases.code;
import static dev.juez.formats.statement.StatementPhrases.maths;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A spec's conditions as Markdown, in the words of a statement.
 *
 * @param indexed the names that stand for a column of values
 */
record ConditionWording(Set<String> indexed, StatementPhrases phrases) {
    private static final Pattern CALL = Pattern.compile("(\\w+)\\s*\\((.*)\\)");

    private static final Set<String> OPTIONS =
            Set.of("strictly", "descending", "directed", "undirected", "clockwise", "counterclockwise", "touching");

    /** The properties of one value or column that have a wording, each with its options in alphabetical order. */
    private static final Set<String> PROPERTIES_OF_ONE = Set.of(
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
    private static final Set<String> PROPERTIES_OF_SEVERAL = Set.of(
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

    /** A condition as a sentence with no full stop. A part that has no wording is shown as it was typed. */
    String of(String text) {
        var words = clause(text.replaceAll("\\s+", " ").strip());
        return words.substring(0, 1).toUpperCase(phrases.locale()) + words.substring(1);
    }

    private String clause(String text) {
        for (var junction : List.of("or", "and")) {
            var parts = BracketedText.split(text, " " + junction + " ");
            if (parts.size() > 1) {
                return phrases.joined(parts.stream().map(this::clause).toList(), junction);
            }
        }
        if (text.startsWith("(") && BracketedText.isBracketed(text)) {
            return "(" + clause(text.substring(1, text.length() - 1).strip()) + ")";
        }
        if (text.startsWith("not ")) {
            return phrases.of("not", clause(text.substring("not ".length())));
        }
        var call = CALL.matcher(text);
        var worded = call.matches() && BracketedText.isBracketed(text.substring(text.indexOf('(')))
                ? property(call.group(1), call.group(2).strip())
                : SpecFormula.of(text, indexed).map(StatementPhrases::maths);
        return worded.orElse(code(text));
    }

    /** Empty if the property has no wording with these arguments and options. */
    private Optional<String> property(String name, String inside) {
        if (name.equals("all") || name.equals("any") || name.equals("each")) {
            return Optional.of(phrases.of(name, clause(inside)));
        }
        var parts = BracketedText.split(inside, ",");
        var arguments = parts.stream().filter(each -> !OPTIONS.contains(each)).toList();
        var key = name
                + parts.stream()
                        .filter(OPTIONS::contains)
                        .sorted()
                        .map(each -> "-" + each)
                        .collect(Collectors.joining());
        var formulas = arguments.stream()
                .flatMap(each -> SpecFormula.of(each, indexed).stream())
                .toList();
        var worded = arguments.size() == 1 ? PROPERTIES_OF_ONE : PROPERTIES_OF_SEVERAL;
        if (!worded.contains(key) || formulas.size() < arguments.size()) {
            return Optional.empty();
        }
        if (name.equals("distinct") && formulas.size() > 1) {
            var list = String.join(", ", formulas);
            return Optional.of(
                    parts.stream().anyMatch(indexed::contains)
                            ? phrases.of("distinct-rows", maths("(" + list + ")"))
                            : phrases.of("distinct", maths(list)));
        }
        if (name.equals("tree") && formulas.size() == 2) {
            return Optional.of(phrases.of("parents", maths(formulas.get(1))));
        }
        return Optional.of(sentence(key, formulas));
    }

    /** The subject is the only argument, or else the last two, which are an edge's ends or a point's coordinates. */
    private String sentence(String key, List<String> formulas) {
        int count = formulas.size();
        var subject = count == 1 ? formulas.get(0) : "(" + String.join(", ", formulas.subList(count - 2, count)) + ")";
        return phrases.of(key, maths(subject), maths(formulas.get(0)), maths(formulas.get(Math.min(1, count - 1))));
    }
}
