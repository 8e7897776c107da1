package dev.juez.formats.settings;

import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A regular expression that was written for Python. */
public final class PythonPattern {
    private PythonPattern() {}

    public static Pattern of(String typed, int flags, YamlValue where) {
        try {
            return Pattern.compile(typed.replace("(?P<", "(?<"), flags);
        } catch (PatternSyntaxException e) {
            throw where.error(Message.of("formats", "package.bad-pattern", typed));
        }
    }
}
