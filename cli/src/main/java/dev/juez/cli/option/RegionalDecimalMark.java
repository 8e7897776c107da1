package dev.juez.cli.option;

import dev.juez.classroom.DecimalMark;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the decimal mark of the user's region from the locale variables, even if that locale is not installed. */
final class RegionalDecimalMark {
    private static final Pattern LOCALE =
            Pattern.compile("(?:([a-z]{2,3})[-_]([A-Za-z]{2}|\\d{3})|C|POSIX)(?:[.@].*)?");

    private RegionalDecimalMark() {}

    static DecimalMark fromEnvironment(Map<String, String> environment) {
        // The launcher replaces LC_ALL, having copied into JUEZ_LANG the first of it, LC_MESSAGES and LANG that is set.
        var first = environment.getOrDefault("JUEZ_LANG", environment.getOrDefault("LC_ALL", ""));
        boolean copied = first.equals(environment.get("LC_MESSAGES")) || first.equals(environment.get("LANG"));
        return Stream.of(
                        copied ? "" : first,
                        environment.getOrDefault("LC_NUMERIC", ""),
                        environment.getOrDefault("LANG", ""))
                .map(LOCALE::matcher)
                .filter(Matcher::matches)
                .findFirst()
                .filter(name -> name.group(1) != null)
                .map(name -> Locale.forLanguageTag(name.group(1) + "-" + name.group(2)))
                .filter(locale -> DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ',')
                .map(locale -> DecimalMark.COMMA)
                .orElse(DecimalMark.POINT);
    }
}
