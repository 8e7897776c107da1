package dev.juez.formats.statement;

import static dev.juez.formats.statement.StatementPhrases.code;
import static dev.juez.formats.statement.StatementPhrases.maths;

import dev.juez.generator.SpecLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A spec's limits as Markdown, in the words of a statement. */
final class LimitWording {

    private static final int PRINTABLE_CHARACTERS = '~' - '!' + 1;
    private static final int SHORTEST_RANGE = 4;

    private final List<SpecLimit> limits;
    private final Set<String> indexed;
    private final StatementPhrases phrases;

    LimitWording(List<SpecLimit> limits, StatementPhrases phrases) {
        this.limits = limits;
        this.phrases = phrases;
        this.indexed = indexedNames(limits);
    }

    /** The names that stand for a column of values. */
    static Set<String> indexedNames(List<SpecLimit> limits) {
        return limits.stream().filter(SpecLimit::indexed).map(SpecLimit::name).collect(Collectors.toSet());
    }

    /** One line for each limit. Neighbours with the same range share a line. */
    List<String> lines() {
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
        var size = low.equals(high) ? maths(low) : phrases.of("between", maths(low), maths(high));
        return switch (limit.kind()) {
            case NUMBER -> maths(low.equals(high) ? name + " = " + low : low + " \\le " + name + " \\le " + high);
            case WORD ->
                phrases.of(
                        "word",
                        maths(name),
                        phrases.joined(
                                limit.words().stream()
                                        .map(StatementPhrases::code)
                                        .toList(),
                                "or"));
            case STRING_LENGTH -> phrases.of("string", maths(name), size, characters(limit.words()));
            case LIST_LENGTH -> phrases.of("list", maths(name), size);
            case ROW_COUNT -> phrases.of("rows", maths(name), size);
        };
    }

    private String bound(SpecLimit.Bound bound) {
        return bound.formula()
                .flatMap(text -> SpecFormula.of(text, indexed))
                .orElse(SpecFormula.number(bound.extreme()));
    }

    private String characters(List<String> characters) {
        if (characters.size() >= PRINTABLE_CHARACTERS) {
            return phrases.of("printable");
        }
        var codes = characters.stream()
                .mapToInt(each -> each.codePointAt(0))
                .sorted()
                .toArray();
        var runs = new ArrayList<String>();
        int first = 0;
        while (first < codes.length) {
            int last = endOfRange(codes, first);
            var start = codes[first] == ' ' ? phrases.of("space") : code(Character.toString(codes[first]));
            runs.add(last == first ? start : start + "–" + code(Character.toString(codes[last])));
            first = last + 1;
        }
        return phrases.joined(runs, "or");
    }

    /** The last index of a range such as a–z that starts at {@code first}; {@code first} itself if none does. */
    private static int endOfRange(int[] codes, int first) {
        int last = first;
        while (last + 1 < codes.length
                && codes[last + 1] == codes[last] + 1
                && Character.isLetterOrDigit(codes[last + 1])
                && Character.isLetterOrDigit(codes[last])) {
            last++;
        }
        return last - first + 1 < SHORTEST_RANGE ? first : last;
    }
}
