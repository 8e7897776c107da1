package dev.juez.formats.statement;

import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.SpecLimit;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares the limits typed in a statement with the spec's. */
record TypedLimitCheck(List<SpecLimit> limits, List<String> requirements, List<String> subtaskConditions) {

    List<Message> check(String statement, Path file) {
        return GeneralLimitFinder.findIn(statement).stream()
                .flatMap(found -> mismatch(found.limit(), new Place(file, found.line(), 0, null)).stream())
                .distinct()
                .toList();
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
        var step = stepOf(limit);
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

    /** The distance between two neighbouring values of a limit: 1 for integers. */
    private static BigDecimal stepOf(SpecLimit limit) {
        return BigDecimal.ONE.movePointLeft(Math.max(0, limit.high().extreme().scale()));
    }

    /** Whether a {@code require} may keep the name from reaching the end of its range. */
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
                .flatMap(text -> TypedLimitParser.findIn(text.replaceAll("len\\((\\w+)\\)", "$1")).stream())
                .filter(bound -> bound.upper() == typed.upper() && bound.name().equals(limit.name()))
                .map(bound -> bound.extreme(stepOf(limit)));
    }
}
