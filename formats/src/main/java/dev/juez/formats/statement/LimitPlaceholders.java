package dev.juez.formats.statement;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.generator.SpecLimit;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces the placeholders in the text of a statement with the spec's limits. */
record LimitPlaceholders(List<SpecLimit> limits, String text, Path file) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{ *([\\p{L}\\d_]+)\\.(min|max) *}}");

    /** A placeholder, or the code or the formula that may hold some. */
    private static final Pattern CONTEXT = Pattern.compile("(?<code>" + MarkdownStatement.CODE + ")|\\\\\\$|"
            + PLACEHOLDER.pattern() + "|(?<maths>" + MarkdownStatement.MATHS + ")");

    String filledIn() {
        return MarkdownStatement.replace(
                CONTEXT,
                text,
                context -> PLACEHOLDER
                        .matcher(context.group())
                        .replaceAll(use -> Matcher.quoteReplacement(replacement(use, context))));
    }

    private String replacement(MatchResult use, Matcher context) {
        var value = valueOf(use.group(1), use.group(2).equals("max"))
                .orElseThrow(() -> new BadInputException(
                        StatementPlaces.at(file, text, context.start() + use.start()),
                        Message.of("formats", "statement.unknown-name", use.group(), use.group(1))));
        var latex = SpecFormula.number(value);
        if (context.group("code") != null || latex.matches("-?[\\d.]+")) {
            return value.stripTrailingZeros().toPlainString();
        }
        return context.group("maths") != null ? latex : StatementPhrases.maths(latex);
    }

    private Optional<BigDecimal> valueOf(String name, boolean most) {
        var values = limits.stream()
                .filter(limit -> limit.name().equals(name))
                .filter(limit -> limit.kind() == SpecLimit.Kind.NUMBER || limit.kind() == SpecLimit.Kind.STRING_LENGTH)
                .map(limit -> (most ? limit.high() : limit.low()).extreme());
        return most ? values.max(Comparator.naturalOrder()) : values.min(Comparator.naturalOrder());
    }
}
