package dev.juez.classroom.layout;

import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The groups that a course is taught in, as folders and downloads name them: {@code Grupo A}, {@code section-02}. */
public final class Groups {
    private static final Pattern NAME = Pattern.compile(
            "(?iu)(?<!\\p{L})(?:grupo|group|secci[oó]n|section|paralelo|comisi[oó]n|turno)"
                    + "(?:[ _-]*\\d+ ?\\p{L}?|[ _-]+\\p{L}\\d*|[ _-]+(?:matutino|vespertino|mañana|tarde))(?![\\p{L}\\d])");

    private Groups() {}

    /** The last one that a path mentions. */
    public static Optional<String> in(String path) {
        return NAME.matcher(path).results().map(MatchResult::group).reduce((outer, inner) -> inner);
    }

    /** The rest of a name, so that {@code Grupo A} does not stand for problem A. */
    static String without(String name) {
        return NAME.matcher(name).replaceAll("/");
    }
}
