package dev.juez.formats.icpc;

import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.util.regex.Pattern;

/** A pattern of {@code submissions.yaml}: {@code *} stands for part of one name, and <code>{a,b}</code> for either. */
public final class SubmissionGlob {
    private final String text;
    private final Pattern pattern;

    private SubmissionGlob(String text, String regex) {
        this.text = text;
        this.pattern = Pattern.compile(regex);
    }

    /** Parses a pattern. Errors point at {@code value}, whose key it is. */
    public static SubmissionGlob parse(String text, YamlValue value) {
        var regex = new StringBuilder();
        int depth = 0;
        for (int letter : text.replaceFirst("/$", "")
                .replaceAll("\\s*([{},])\\s*", "$1")
                .codePoints()
                .toArray()) {
            depth += letter == '{' ? 1 : letter == '}' ? -1 : 0;
            if (depth < 0) {
                break;
            }
            regex.append(
                    switch (letter) {
                        case '*' -> "[^/]*";
                        case '{' -> "(?:";
                        case '}' -> ")";
                        case ',' -> depth > 0 ? "|" : ",";
                        default -> Pattern.quote(Character.toString(letter));
                    });
        }
        if (depth != 0 || text.contains("**") || text.contains("[")) {
            throw value.error(Message.of("formats", "expected.bad-glob", text));
        }
        return new SubmissionGlob(text, regex.toString());
    }

    /** Whether the pattern matches the whole path. */
    public boolean matchesExactly(String path) {
        return pattern.matcher(path).matches();
    }

    /** Whether the pattern matches the path or a folder above it. */
    public boolean covers(String path) {
        return matchesExactly(path) || (path.contains("/") && covers(path.substring(0, path.lastIndexOf('/'))));
    }

    @Override
    public String toString() {
        return text;
    }
}
