package dev.juez.formats.export;

import dev.juez.checker.Comparison;
import dev.juez.files.Message;
import dev.juez.formats.settings.SettingValues;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Matches a comparison that needs no checker with other judges' built-in comparisons. A built-in comparison is used
 * only if it behaves the same on this problem's answers.
 */
public final class BuiltInComparisons {

    /** A token that has a digit, and is not just a number with decimals. */
    private static final Pattern WHOLE_OR_EMBEDDED_NUMBER =
            Pattern.compile("(?<!\\S)(?![+-]?\\d++\\.\\d++(?:[eE][+-]?\\d++)?(?!\\S))[^\\s\\d]*+\\d");

    private static final Pattern ZERO_THAT_MAY_BE_NEGATIVE = Pattern.compile("(?<!\\d)0\\.0++(?!\\d)|-0(?![\\d.])");

    private BuiltInComparisons() {}

    /** The flags of the ICPC's default validator, which folds case only from A to Z. */
    public static Optional<List<String>> onIcpc(ExportSource problem, Comparison rule) {
        return equalFlags(problem, rule)
                .filter(flags -> flags.caseSensitive() || flags.asciiOnly() || problem.answersAreAscii())
                .map(IcpcComparisonFlags::words);
    }

    /** The equivalent ICPC flags; empty if juez's comparison would judge these answers differently. */
    private static Optional<IcpcComparisonFlags> equalFlags(ExportSource problem, Comparison rule) {
        if (!(rule instanceof Comparison.Standard standard)) {
            return IcpcComparisonFlags.of(rule);
        }
        var differing = standard.tolerance().isPresent() ? WHOLE_OR_EMBEDDED_NUMBER : ZERO_THAT_MAY_BE_NEGATIVE;
        return IcpcComparisonFlags.of(rule)
                .filter(flags -> standard.spacing() == Comparison.Spacing.IGNORED && !problem.anyAnswerHas(differing));
    }

    /** The flags of the problem's only comparison, if that compares tokens with no tolerance. */
    public static Optional<IcpcComparisonFlags> plainTokens(ExportSource problem) {
        return only(problem)
                .flatMap(rule -> equalFlags(problem, rule))
                .filter(flags -> !flags.spaces() && flags.tolerance().isEmpty());
    }

    /** The problem's only comparison, if that is a named rule of some judge. */
    public static Optional<Comparison.Named> named(ExportSource problem) {
        return only(problem).filter(Comparison.Named.class::isInstance).map(Comparison.Named.class::cast);
    }

    private static Optional<Comparison> only(ExportSource problem) {
        var rules = problem.comparisons();
        return rules.stream().filter(rule -> rules.size() == 1).findFirst();
    }

    /** The arguments that make {@code compare.cpp} apply a comparison. */
    static List<String> arguments(Comparison rule, String judge) {
        if (rule instanceof Comparison.Ready ready) {
            var own = Stream.of(SettingValues.word(ready.order()), ready.yesNo() ? "yes-no" : "whole");
            return Stream.concat(arguments(ready.rule(), judge).stream(), own).toList();
        }
        if (rule instanceof Comparison.Named named
                && IcpcComparisonFlags.of(rule).isEmpty()) {
            var name = SettingValues.word(named.rule());
            if (named.rule().givesPart()) {
                throw ExportSource.refusal(judge, Message.of("formats", "export.rule", name));
            }
            var error = named.rule().isTolerant()
                    ? ExportNames.plainNumber(named.numbers().get(0))
                    : "-1";
            return List.of(name, "case", error, error);
        }
        var flags = IcpcComparisonFlags.of(rule).orElseThrow();
        var tolerance = flags.tolerance().orElse(new Comparison.Tolerance(-1, -1));
        return List.of(
                rule instanceof Comparison.Standard standard
                        ? "standard-" + SettingValues.word(standard.spacing())
                        : flags.spaces() ? "text" : "tokens",
                flags.caseSensitive() ? "case" : flags.asciiOnly() ? "fold-ascii" : "fold-latin",
                IcpcComparisonFlags.number(tolerance.absolute()),
                IcpcComparisonFlags.number(tolerance.relative()));
    }
}
