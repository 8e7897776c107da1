package dev.juez.formats.export;

import dev.juez.checker.Comparison;
import dev.juez.files.Message;
import dev.juez.formats.settings.JudgingFile;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A rule that needs no program, in each judge's words. A judge's own rule is chosen only if it is equal on these answers. */
public final class BuiltInComparisons {
    /** One of a judge's own rules, with its settings as that judge's file has them. */
    public record BuiltIn(String name, String settings) {}

    /** A token that has a digit, and is not just a number with decimals. */
    private static final Pattern WHOLE_OR_EMBEDDED_NUMBER =
            Pattern.compile("(?<!\\S)(?![+-]?\\d++\\.\\d++(?:[eE][+-]?\\d++)?(?!\\S))[^\\s\\d]*+\\d");

    private static final Pattern ZERO_THAT_MAY_BE_NEGATIVE = Pattern.compile("(?<!\\d)0\\.0++(?!\\d)|-0(?![\\d.])");

    private BuiltInComparisons() {}

    /** The flags of the ICPC's default validator, which folds case only from A to Z. */
    public static Optional<List<String>> onIcpc(ExportSource original, Comparison rule) {
        return equalFlags(original, rule)
                .filter(flags -> flags.caseSensitive() || flags.asciiOnly() || original.answersAreAscii())
                .map(IcpcComparisonFlags::words);
    }

    public static Optional<BuiltIn> onOmegaUp(ExportSource original) {
        return named(original)
                .filter(named -> named.rule().name().startsWith("OMEGAUP_"))
                .map(named -> new BuiltIn(
                        JudgingFile.word(named.rule()).substring("omegaup-".length()),
                        named.rule().isTolerant()
                                ? ", \"Tolerance\": "
                                        + ExportNames.plain(named.numbers().get(0))
                                : ""))
                .or(() -> plainTokens(original)
                        .filter(flags -> flags.caseSensitive() || original.answersAreAscii())
                        .map(flags -> new BuiltIn(flags.caseSensitive() ? "token" : "token-caseless", "")));
    }

    /** Its standard rule minds case and line breaks, neither of which a single number has. */
    public static Optional<BuiltIn> onDmoj(ExportSource original) {
        return named(original)
                .flatMap(BuiltInComparisons::inDmojsWords)
                .or(() -> plainTokens(original)
                        .filter(flags -> original.everyAnswer(answer -> answer.matches(
                                flags.caseSensitive() ? "\\s*+\\S*+\\s*+" : "\\s*+[\\p{Punct}\\d]*+\\s*+")))
                        .map(flags -> new BuiltIn("standard", "")));
    }

    private static Optional<BuiltIn> inDmojsWords(Comparison.Named named) {
        var name = JudgingFile.word(named.rule()).replace("dmoj-", "");
        var weights = "point_distribution: "
                + named.numbers().stream().map(ExportNames::plain).toList();
        return Optional.ofNullable(
                switch (named.rule()) {
                    case DMOJ_STANDARD, DMOJ_IDENTICAL, DMOJ_RSTRIPPED, DMOJ_EASY, DMOJ_LINECOUNT ->
                        new BuiltIn(name, "");
                    case DMOJ_FLOATS, DMOJ_FLOATSABS, DMOJ_FLOATSREL -> {
                        var error = named.numbers().get(0).stripTrailingZeros();
                        yield error.unscaledValue().equals(BigInteger.ONE)
                                ? new BuiltIn(name, "precision: " + error.scale())
                                : null;
                    }
                    case DMOJ_RSTRIPPED_FILTERED -> new BuiltIn("rstripped", "filter_new_line: true");
                    case DMOJ_LINEMATCHES -> new BuiltIn(name, named.numbers().isEmpty() ? "" : weights);
                    case DMOJ_LINEMATCHES_ANY_LENGTH ->
                        new BuiltIn(
                                "linematches",
                                (named.numbers().isEmpty() ? "" : weights + ", ") + "filler_lines_required: false");
                    case SORTED_LINES -> new BuiltIn("sorted", "");
                    case SORTED_TOKENS -> new BuiltIn("sorted", "split_on: whitespace");
                    default -> null;
                });
    }

    /** Whether CMS compares so when it is given no checker. */
    public static boolean isCmsOwn(ExportSource original) {
        return named(original)
                .filter(named -> named.rule() == Comparison.Rule.TOKENS_BY_LINE)
                .isPresent();
    }

    /** None if juez's own rule would judge these answers otherwise than the flags do. */
    private static Optional<IcpcComparisonFlags> equalFlags(ExportSource original, Comparison rule) {
        if (!(rule instanceof Comparison.Standard standard)) {
            return IcpcComparisonFlags.of(rule);
        }
        var differing = standard.tolerance().isPresent() ? WHOLE_OR_EMBEDDED_NUMBER : ZERO_THAT_MAY_BE_NEGATIVE;
        return IcpcComparisonFlags.of(rule)
                .filter(flags -> standard.spacing() == Comparison.Spacing.IGNORED
                        && original.everyAnswer(
                                answer -> !differing.matcher(answer).find()));
    }

    private static Optional<IcpcComparisonFlags> plainTokens(ExportSource original) {
        return only(original)
                .flatMap(rule -> equalFlags(original, rule))
                .filter(flags -> !flags.spaces() && flags.tolerance().isEmpty());
    }

    private static Optional<Comparison.Named> named(ExportSource original) {
        return only(original).filter(Comparison.Named.class::isInstance).map(Comparison.Named.class::cast);
    }

    private static Optional<Comparison> only(ExportSource original) {
        var rules = original.rules();
        return rules.stream().filter(rule -> rules.size() == 1).findFirst();
    }

    /** What makes {@code compare.cpp} follow a rule. */
    static List<String> arguments(Comparison rule, String judge) {
        if (rule instanceof Comparison.Named named
                && IcpcComparisonFlags.of(rule).isEmpty()) {
            var name = JudgingFile.word(named.rule());
            if (named.rule().givesPart()) {
                throw ExportSource.refusal(judge, Message.of("formats", "export.rule", name));
            }
            var error = named.rule().isTolerant()
                    ? ExportNames.plain(named.numbers().get(0))
                    : "-1";
            return List.of(name, "case", error, error);
        }
        var flags = IcpcComparisonFlags.of(rule).orElseThrow();
        var tolerance = flags.tolerance().orElse(new Comparison.Tolerance(-1, -1));
        return List.of(
                rule instanceof Comparison.Standard standard
                        ? "standard-" + JudgingFile.word(standard.spacing())
                        : flags.spaces() ? "text" : "tokens",
                flags.caseSensitive() ? "case" : flags.asciiOnly() ? "fold-ascii" : "fold-latin",
                IcpcComparisonFlags.number(tolerance.absolute()),
                IcpcComparisonFlags.number(tolerance.relative()));
    }

    /** The value of {@code compare}. */
    static String inJudgingFile(Comparison rule) {
        if (rule instanceof Comparison.Named named) {
            var numbers = named.numbers().stream().map(ExportNames::plain).toList();
            return "{rule: " + JudgingFile.word(named.rule())
                    + (numbers.isEmpty() ? "}" : ", numbers: " + numbers + "}");
        }
        if (rule instanceof Comparison.Standard standard) {
            return inOwnWords(standard);
        }
        var flags = IcpcComparisonFlags.of(rule).orElseThrow();
        return "{flags: " + ExportNames.list(flags.words()) + (flags.asciiOnly() ? ", ascii_only: true}" : "}");
    }

    private static String inOwnWords(Comparison.Standard rule) {
        var settings = new StringJoiner(", ", "{", "}").add("case_sensitive: " + rule.caseSensitive());
        if (rule.spacing() != Comparison.Spacing.IGNORED) {
            settings.add(JudgingFile.word(rule.spacing()) + ": true");
        }
        rule.tolerance()
                .ifPresent(
                        within -> settings.add("absolute_tolerance: " + IcpcComparisonFlags.number(within.absolute()))
                                .add("relative_tolerance: " + IcpcComparisonFlags.number(within.relative())));
        return settings.toString();
    }
}
