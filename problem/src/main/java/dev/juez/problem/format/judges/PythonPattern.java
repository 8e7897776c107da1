package dev.juez.problem.format.judges;

import dev.juez.files.Message;
import dev.juez.files.Yaml;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A regular expression that was written for Python. */
final class PythonPattern {
    private PythonPattern() {}

    static Pattern of(String typed, int flags, Yaml where) {
        try {
            return Pattern.compile(typed.replace("(?P<", "(?<"), flags);
        } catch (PatternSyntaxException e) {
            throw where.error(Message.of("problem", "package.bad-pattern", typed));
        }
    }
}
