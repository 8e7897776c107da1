package dev.juez.classroom.layout;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the names of a course's groups, such as {@code Grupo A} or {@code section-02}, in paths. */
public final class ClassGroupNames {
    private static final Pattern NAME = Pattern.compile(
            "(?iu)(?<!\\p{L})(?:grupo|group|secci[oó]n|section|paralelo|comisi[oó]n|turno)"
                    + "(?:[ _-]*\\d+ ?\\p{L}?|[ _-]+\\p{L}\\d*|[ _-]+(?:matutino|vespertino|mañana|tarde))(?![\\p{L}\\d])");

    private ClassGroupNames() {}

    /** The last group that a path names. */
    public static Optional<String> lastIn(String path) {
        return NAME.matcher(path).results().map(MatchResult::group).reduce((outer, inner) -> inner);
    }

    /** Removes group names, so that {@code Grupo A} is not taken for a mention of problem A. */
    static String without(String name) {
        return NAME.matcher(name).replaceAll("/");
    }
}
