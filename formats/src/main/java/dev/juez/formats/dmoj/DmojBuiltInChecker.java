package dev.juez.formats.dmoj;

import dev.juez.checker.Comparison;
import dev.juez.formats.export.BuiltInComparisons;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.settings.SettingValues;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** One of DMOJ's own checkers, as {@code init.yml} names it. */
record DmojBuiltInChecker(String name, Map<String, Object> arguments) {
    private DmojBuiltInChecker(String name) {
        this(name, Map.of());
    }

    /** The checker that judges the problem's answers as juez does, if DMOJ has one. */
    static Optional<DmojBuiltInChecker> equalTo(ExportSource problem) {
        // The standard checker minds letter case and line breaks, but an answer of one number has neither.
        return BuiltInComparisons.named(problem)
                .flatMap(DmojBuiltInChecker::forRule)
                .or(() -> BuiltInComparisons.plainTokens(problem)
                        .filter(flags -> problem.everyAnswer(answer -> answer.matches(
                                flags.caseSensitive() ? "\\s*+\\S*+\\s*+" : "\\s*+[\\p{Punct}\\d]*+\\s*+")))
                        .map(flags -> new DmojBuiltInChecker("standard")));
    }

    private static Optional<DmojBuiltInChecker> forRule(Comparison.Named named) {
        var name = SettingValues.word(named.rule()).replace("dmoj-", "");
        return Optional.ofNullable(
                switch (named.rule()) {
                    case DMOJ_STANDARD, DMOJ_IDENTICAL, DMOJ_RSTRIPPED, DMOJ_EASY, DMOJ_LINECOUNT ->
                        new DmojBuiltInChecker(name);
                    case DMOJ_FLOATS, DMOJ_FLOATSABS, DMOJ_FLOATSREL -> {
                        var error = named.numbers().get(0).stripTrailingZeros();
                        yield error.unscaledValue().equals(BigInteger.ONE)
                                ? new DmojBuiltInChecker(name, Map.of("precision", error.scale()))
                                : null;
                    }
                    case DMOJ_RSTRIPPED_FILTERED ->
                        new DmojBuiltInChecker("rstripped", Map.of("filter_new_line", true));
                    case DMOJ_LINEMATCHES, DMOJ_LINEMATCHES_ANY_LENGTH -> lineMatches(named);
                    case SORTED_LINES -> new DmojBuiltInChecker("sorted");
                    case SORTED_TOKENS -> new DmojBuiltInChecker("sorted", Map.of("split_on", "whitespace"));
                    default -> null;
                });
    }

    private static DmojBuiltInChecker lineMatches(Comparison.Named named) {
        var arguments = new LinkedHashMap<String, Object>();
        if (!named.numbers().isEmpty()) {
            arguments.put(
                    "point_distribution",
                    named.numbers().stream().map(BigDecimal::stripTrailingZeros).toList());
        }
        if (named.rule() == Comparison.Rule.DMOJ_LINEMATCHES_ANY_LENGTH) {
            arguments.put("filler_lines_required", false);
        }
        return new DmojBuiltInChecker("linematches", arguments);
    }
}
