package dev.juez.formats.statement;

import dev.juez.files.Message;
import java.util.List;
import java.util.Locale;

/** The phrases and the Markdown from which a statement's generated sections are made, in one language. */
record StatementPhrases(Locale locale) {
    String of(String key, Object... arguments) {
        return Message.of("formats", "limits." + key, arguments).in(locale);
    }

    /** Such as "a, b or c". The junction is {@code and} or {@code or}. */
    String joined(List<String> items, String junction) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : of(junction, String.join(", ", items.subList(0, last)), items.get(last));
    }

    static String code(String text) {
        return text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
    }

    static String maths(String latex) {
        return "$" + latex + "$";
    }
}
