package dev.juez.checker.compare;

import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.text.UnicodeForms;
import java.util.HashMap;
import java.util.Locale;
import java.util.regex.Pattern;

/** Requires the answer's lines, or its tokens, each as many times and in any order. Blank lines do not count. */
record UnorderedText(boolean byLine, boolean caseSensitive) {
    private static final Pattern TOKEN = Pattern.compile("\\S++");
    private static final Pattern LINE = Pattern.compile("\\S[^\\n]*+");
    private static final Pattern SPACE = Pattern.compile("\\s++");
    private static final Pattern SIGN_OF_ZERO = Pattern.compile("(?<!\\S)-(?=0[0.]*+(?!\\S))");

    Ruling compare(String answer, String output) {
        var item = byLine ? LINE : TOKEN;
        var unseen = new HashMap<String, Integer>();
        item.matcher(answer).results().forEach(each -> unseen.merge(keyOf(each.group()), 1, Integer::sum));
        String extra = null;
        Long line = null;
        for (var found = item.matcher(output); found.find(); ) {
            var key = keyOf(found.group());
            int left = unseen.getOrDefault(key, 0);
            if (left > 0) {
                unseen.put(key, left - 1);
            } else if (extra == null) {
                extra = shown(found.group());
                line = output.chars()
                                .limit(found.start())
                                .filter(c -> c == '\n')
                                .count()
                        + 1;
            }
        }
        var missing = item.matcher(answer)
                .results()
                .map(each -> each.group())
                .filter(text -> unseen.getOrDefault(keyOf(text), 0) > 0)
                .findFirst()
                .map(UnorderedText::shown)
                .orElse(null);
        if (missing == null && extra == null) {
            return Ruling.ACCEPTED;
        }
        var code = extra == null ? "unordered-missing" : missing == null ? "unordered-extra" : "unordered-other";
        return Ruling.of(Verdict.WA, Reason.mismatch(code, line, missing, extra));
    }

    private String keyOf(String text) {
        var spaced = SPACE.matcher(text).replaceAll(" ").trim();
        var key = UnicodeForms.composed(SIGN_OF_ZERO.matcher(spaced).replaceAll(""));
        return caseSensitive ? key : key.toLowerCase(Locale.ROOT);
    }

    private static String shown(String text) {
        var line = text.strip();
        return line.codePointCount(0, line.length()) <= ValueComparison.MAX_SHOWN_LENGTH
                ? line
                : line.substring(0, line.offsetByCodePoints(0, ValueComparison.MAX_SHOWN_LENGTH)) + "…";
    }
}
