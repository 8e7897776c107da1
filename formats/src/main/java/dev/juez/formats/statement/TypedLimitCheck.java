package dev.juez.formats.statement;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.SpecLimit;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares the limits typed in a statement with the spec's. What may be about only some of the cases is passed over. */
record TypedLimitCheck(List<SpecLimit> limits, List<String> requirements, List<String> subtaskConditions) {
    private static final Pattern PARTIAL =
            Pattern.compile("(?iU)\\b(?:sub-?tasks?|subtareas?|subproblemas?|worth|valen?|(?:group|grupo) \\d"
                    + "|(?:some|half|algunos|mitad) (?:of |de )?(?:the |los )?(?:test|cases|casos))|\\d\\$? ?(?:\\\\?%|(?:points|puntos|pts)\\b)"
                    + "|\\| *(?:points|puntos|score|puntaje) *\\|");
    private static final Pattern CONDITIONAL = Pattern.compile(
            "(?iU)\\b(?:if|when|whenever|unless|while|until|otherwise|si|cuando|mientras|for example|por ejemplo|sum of|suma de)\\b");
    private static final Set<StatementSection> SKIPPED_SECTIONS = Set.of(
            StatementSection.SUBTASKS, StatementSection.OUTPUT, StatementSection.SAMPLES, StatementSection.NOTES);

    List<Message> check(String statement, Path file) {
        var text = MarkdownStatement.replace(
                Pattern.compile("(?s)<!--.*?-->"),
                statement,
                comment -> comment.group().replaceAll("[^\n]", " "));
        var starts = StatementSection.findIn(text);
        var found = new ArrayList<Message>();
        var section = StatementSection.OTHER;
        boolean partial = false;
        int offset = 0;
        int number = 0;
        var previous = "";
        var lastText = "";
        for (var line : text.split("\n", -1)) {
            number++;
            for (var start : starts) {
                if (start.offset() == offset) {
                    section = sectionAfter(start, section);
                    partial = false;
                }
            }
            offset += line.length() + 1;
            // A list or a table goes on with what the line that introduces it is about.
            boolean item = line.matches("\\s*(?:[-*+|]|\\d+[.)]).*");
            if (!line.isBlank()
                    && previous.isBlank()
                    && !(item && lastText.matches(".*:\\W*|\\s*(?:[-*+|]|\\d+[.)]).*"))) {
                partial = false;
            }
            for (var sentence : line.split("(?<=[^.]\\.) +(?=\\p{Lu})", -1)) {
                partial |= PARTIAL.matcher(sentence).find();
                if (!partial && !SKIPPED_SECTIONS.contains(section)) {
                    var place = new Place(file, number, 0, null);
                    boolean expected = section != StatementSection.OTHER;
                    // What follows "if" holds only sometimes. Before it, a range still does.
                    var parts = CONDITIONAL.split(sentence, 2);
                    TypedLimit.findIn(parts[0]).stream()
                            .filter(typed -> typed.twoSided() || (parts.length == 1 && (expected || item)))
                            .filter(typed -> parts.length == 1 || !item)
                            .forEach(typed -> mismatch(typed, place).ifPresent(found::add));
                }
            }
            previous = line;
            lastText = line.isBlank() ? lastText : line;
        }
        return found.stream().distinct().toList();
    }

    /** A lesser heading of no known kind, such as "Small", goes on with the subtasks. "Input and output" has limits. */
    private static StatementSection sectionAfter(StatementSection.Start start, StatementSection current) {
        if (start.section() == StatementSection.SUBTASKS && StatementSection.LIMITS.isNamedIn(start.title())) {
            return StatementSection.LIMITS;
        }
        return current == StatementSection.SUBTASKS && !start.title().matches("##?[^#].*") ? current : start.section();
    }

    private Optional<Message> mismatch(TypedLimit typed, Place place) {
        var matches = limitsNamed(typed.name());
        // A name that is declared twice may be either.
        if (matches.isEmpty() || matches.stream().anyMatch(limit -> agrees(typed, limit))) {
            return Optional.empty();
        }
        var limit = matches.get(0);
        var sign = typed.upper() ? (typed.strict() ? " < " : " ≤ ") : (typed.strict() ? " > " : " ≥ ");
        return Optional.of(Message.of(
                "formats",
                typed.upper() ? "statement.other-max" : "statement.other-min",
                place.file() + ":" + place.line(),
                typed.name() + sign + typed.value().stripTrailingZeros().toPlainString(),
                extreme(limit, typed).stripTrailingZeros().toPlainString(),
                "{{" + limit.name() + (typed.upper() ? ".max}}" : ".min}}")));
    }

    private List<SpecLimit> limitsNamed(String typed) {
        boolean barred = typed.matches("\\|.*\\|");
        var name = typed.replace("|", "");
        var bare = name.replaceFirst("_(?:[ijk]+|1|[nNmM])$", "");
        var measured = limits.stream()
                .filter(limit -> limit.kind() == SpecLimit.Kind.NUMBER
                        || (barred && limit.kind() == SpecLimit.Kind.STRING_LENGTH))
                .toList();
        // Statements often write `n` for the spec's `N`, but `a_i` is never a single `A`.
        return Stream.<Predicate<SpecLimit>>of(
                        limit -> limit.name().equals(name),
                        limit -> limit.name().equals(bare),
                        limit -> limit.name().equalsIgnoreCase(bare)
                                && limits.stream()
                                        .noneMatch(other -> other.name().equals(bare))
                                && limit.indexed() != bare.equals(name))
                .map(test -> measured.stream().filter(test).toList())
                .filter(named -> !named.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private boolean agrees(TypedLimit typed, SpecLimit limit) {
        if (isAbsoluteValue(typed, limit) && !typed.upper()) {
            return true;
        }
        var step =
                BigDecimal.ONE.movePointLeft(Math.max(0, limit.high().extreme().scale()));
        var said = typed.extreme(step);
        // How far the spec goes beyond what the statement says.
        var excess = extreme(limit, typed).subtract(said).multiply(BigDecimal.valueOf(typed.upper() ? 1 : -1));
        var declared = typed.upper() ? limit.high() : limit.low();
        if (excess.signum() <= 0) {
            return excess.signum() == 0
                    || !typed.direct()
                    || declared.formula().isPresent()
                    || declared.extreme().compareTo(said) == 0;
        }
        // A condition such as `l < r` may keep a name just short of its declared end.
        return (excess.compareTo(step.add(step)) <= 0 && isCompared(limit))
                || boundsIn(subtaskConditions, limit, typed)
                        .anyMatch(bound -> bound.compareTo(said) == 0 && !typed.twoSided());
    }

    private boolean isCompared(SpecLimit limit) {
        var use = Pattern.compile("(?U)(?<!sum\\()\\b" + Pattern.quote(limit.name()) + "\\b");
        return requirements.stream()
                .anyMatch(text -> text.matches(".*(?:[<>]|!=|prime|even|odd).*")
                        && use.matcher(text).find());
    }

    private static boolean isAbsoluteValue(TypedLimit typed, SpecLimit limit) {
        return limit.kind() == SpecLimit.Kind.NUMBER && typed.name().matches("\\|.*\\|");
    }

    /** The declared end of the range, or a tighter one that a {@code require} gives. */
    private BigDecimal extreme(SpecLimit limit, TypedLimit typed) {
        var declared = isAbsoluteValue(typed, limit)
                ? limit.high().extreme().abs().max(limit.low().extreme().abs())
                : (typed.upper() ? limit.high() : limit.low()).extreme();
        var certain = requirements.stream()
                .filter(text -> !text.matches(".*\\b(?:or|not|any|count|if)\\b.*"))
                .toList();
        return boundsIn(certain, limit, typed).reduce(declared, typed.upper() ? BigDecimal::min : BigDecimal::max);
    }

    private static Stream<BigDecimal> boundsIn(List<String> conditions, SpecLimit limit, TypedLimit typed) {
        return conditions.stream()
                .flatMap(text -> TypedLimit.findIn(text.replaceAll("len\\((\\w+)\\)", "$1")).stream())
                .filter(bound -> bound.upper() == typed.upper() && bound.name().equals(limit.name()))
                .map(bound -> bound.extreme(BigDecimal.ONE.movePointLeft(
                        Math.max(0, limit.high().extreme().scale()))));
    }
}
