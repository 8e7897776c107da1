package dev.juez.checker.build;

import dev.juez.source.language.SourcePatterns;
import java.util.regex.Pattern;

/** What juez reads and changes in the text of C and C++. */
final class CSources {
    private static final Pattern MAIN =
            Pattern.compile("(?<![\\w.\"/])main\\b(?![.\"])(\\s*+\\([^(){};]*+\\)\\s*+\\{)?");
    private static final Pattern CONDITION = Pattern.compile("#\\s*+if");

    private CSources() {}

    /** Whether a text includes a file with this name, from any folder. */
    static boolean includes(String text, String path, SourcePatterns patterns) {
        var name = path.substring(path.lastIndexOf('/') + 1);
        return text.contains(name)
                && Pattern.compile("#\\s*include\\s*[\"<](?:[^\">\\n]*[/\\\\])?" + Pattern.quote(name) + "[\">]")
                        .matcher(patterns.code(text))
                        .find();
    }

    /** Whether the preprocessor keeps all of a text. */
    static boolean isUnconditional(String text) {
        return !CONDITION.matcher(text).find();
    }

    /** The text with its {@code main} renamed, so that it links with a driver's. Every line keeps its number. */
    static String withoutMain(String text, SourcePatterns patterns) {
        var changed = new StringBuilder();
        int copied = 0;
        var found = MAIN.matcher(patterns.code(text));
        while (found.find()) {
            changed.append(text, copied, found.start()).append("juez_unused_").append(text, found.start(), found.end());
            if (found.group(1) != null) {
                // Only the real main may end without a return.
                changed.append("__builtin_trap();");
            }
            copied = found.end();
        }
        return changed.append(text, copied, text.length()).toString();
    }
}
