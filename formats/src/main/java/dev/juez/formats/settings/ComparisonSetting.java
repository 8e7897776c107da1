package dev.juez.formats.settings;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A way of comparing outputs in juez's own words, as {@code tests.yaml} and the command line give it.
 *
 * @param flags the validator's flags that stand for it in a group's settings
 * @param saysTokens whether it has the word {@code tokens}, after which nothing is inferred from the answers
 * @param lenient whether prompts and labels are set aside, which no flag can say
 * @param ready the ready checker, which no flag can say either
 */
public record ComparisonSetting(
        List<String> flags, boolean saysTokens, boolean lenient, Optional<ReadyCheckerWords> ready) {
    /** That of a problem that states its format's version, and no comparison. */
    public static final ComparisonSetting STRICT = new ComparisonSetting(List.of(), false, false, Optional.empty());

    /** That of a problem that states neither. */
    public static final ComparisonSetting LENIENT = new ComparisonSetting(List.of(), false, true, Optional.empty());

    private static final List<String> WORDS = List.of(
            "lenient",
            "strict",
            "tokens",
            "case_sensitive",
            "lines",
            "columns",
            "exact",
            ReadyCheckerWords.ANY_LINES,
            ReadyCheckerWords.ANY_TOKENS,
            ReadyCheckerWords.YES_NO,
            "tolerance",
            "absolute_tolerance",
            "relative_tolerance");

    /** Reads words such as {@code case_sensitive,tolerance=1e-6}. */
    public static ComparisonSetting parse(String text) {
        var flags = new ArrayList<String>();
        var words = new ArrayList<String>();
        for (var setting : text.strip().split("\\s*,\\s*(?!\\d)", -1)) {
            var parts = setting.split("\\s*[=: ]\\s*", 2);
            var word = parts[0].toLowerCase(Locale.ROOT).replace('-', '_');
            if (!WORDS.contains(word) || (parts.length == 2 && !word.endsWith("tolerance"))) {
                throw new BadInputException(SpellingSuggestions.withSuggestion(
                        Message.of("formats", "unknown-value", setting), word, WORDS));
            }
            words.add(word);
            flags.addAll(flagsFor(word, parts.length == 2 ? parts[1] : ""));
        }
        var ready = ReadyCheckerWords.among(words);
        validate(words, flags);
        return new ComparisonSetting(flags, words.contains("tokens"), words.contains("lenient"), ready);
    }

    private static List<String> flagsFor(String word, String value) {
        return switch (word) {
            case "lenient", "strict", "tokens" -> List.of();
            case ReadyCheckerWords.ANY_LINES, ReadyCheckerWords.ANY_TOKENS, ReadyCheckerWords.YES_NO -> List.of();
            case "case_sensitive" -> List.of(ValidatorFlags.CASE);
            case "lines" -> List.of(ValidatorFlags.LINES);
            case "columns" -> List.of(ValidatorFlags.COLUMNS);
            case "exact" -> List.of(ValidatorFlags.CASE, ValidatorFlags.SPACE);
            default -> List.of("float_" + word, value);
        };
    }

    private static void validate(List<String> words, List<String> flags) {
        if (ValidatorFlags.inOwnProblem(flags) instanceof Comparison.Exact exact
                && exact.tolerance().isPresent()) {
            throw new BadInputException(Message.of("formats", "compare.exact-tolerance"));
        }
        if (words.contains("lenient") && (words.contains("exact") || words.contains("strict"))) {
            throw new BadInputException(Message.of("formats", "compare.exact-lenient"));
        }
        for (int i = 0; i < flags.size(); i++) {
            if (flags.get(i).startsWith("float_")) {
                refuseIfHuge(flags.get(i), flags.get(i + 1));
            }
        }
    }

    /** Under a relative tolerance of 1, a program that always prints 0 passes. And 1e6 is nearly always meant as 1e-6. */
    private static void refuseIfHuge(String flag, String typed) {
        boolean hasExponent = typed.toLowerCase(Locale.ROOT).contains("e");
        if (Double.parseDouble(typed) >= 1 && (hasExponent || !flag.equals(ValidatorFlags.ABSOLUTE))) {
            var meant = typed.matches(".*[eE]\\+?[1-9]\\d?") ? typed.replaceFirst("[eE]\\+?", "e-") : "1e-6";
            throw new BadInputException(Message.of("formats", "compare.tolerance-huge", typed, meant));
        }
    }

    /** What a problem's {@code tests.yaml} has under {@code compare}. */
    public static Optional<ComparisonSetting> statedIn(ProblemFolder folder) {
        return Optional.of(folder.testsYaml())
                .filter(Files::exists)
                .flatMap(file -> YamlValue.read(file).find("compare"))
                .map(ComparisonSetting::read);
    }

    /** Reads one such word, a list of them, or a map of them to their values. */
    public static ComparisonSetting read(YamlValue value) {
        var settings = new ArrayList<String>();
        for (var item : value.items()) {
            if (!item.isMap()) {
                settings.add(item.text());
                continue;
            }
            item.requireOnlyKeys(WORDS.toArray(String[]::new)).entries().forEach((word, setting) -> {
                if (word.endsWith("tolerance")) {
                    settings.add(word + "=" + setting.text());
                } else if (setting.flag()) {
                    settings.add(word);
                }
            });
        }
        try {
            return parse(settings.isEmpty() ? "tokens" : String.join(",", settings));
        } catch (BadInputException e) {
            throw value.error(e.reason());
        }
    }

    /** The comparison that it stands for. */
    public Comparison comparison() {
        return completed(ValidatorFlags.inOwnProblem(flags), lenient);
    }

    /**
     * A set whose rules were read from flags, with what this setting says and flags cannot. If any of its cases has other
     * flags than this setting's, the problem has stated a comparison, and none of it is lenient.
     */
    public TestSet applyTo(TestSet set) {
        var own = ValidatorFlags.inOwnProblem(flags);
        boolean allLenient = lenient
                && set.cases().stream()
                        .allMatch(each -> Comparison.ruleOf(each.comparison()).equals(own));
        return set.withComparisons(rule -> completed(rule, allLenient));
    }

    private Comparison completed(Comparison fromFlags, boolean leniently) {
        if (!(fromFlags instanceof Comparison.Standard rule)) {
            return fromFlags;
        }
        if (ready.isPresent()) {
            return ready.get().checkerWith(rule);
        }
        var strict = new Comparison.Standard(rule.caseSensitive(), rule.spacing(), rule.tolerance(), !saysTokens);
        return leniently ? Comparison.Lenient.over(strict) : strict;
    }
}
