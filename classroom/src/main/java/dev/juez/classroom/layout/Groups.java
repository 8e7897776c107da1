package dev.juez.classroom.layout;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

    /**
     * Whether folders with such names hold several students each. A team is called {@code Grupo 3} too, but has no more
     * programs than there are problems.
     *
     * @param mains the path of each program, from the folder that would otherwise be a student's
     */
    static boolean holdStudents(List<List<String>> mains, Mentions problems) {
        var members = new HashMap<String, Set<String>>();
        for (var path : mains) {
            if (path.size() > 1 && in(path.get(0)).isPresent()) {
                var names = members.computeIfAbsent(path.get(0), unseen -> new HashSet<>());
                path.stream()
                        .skip(1)
                        .map(FileNames::stem)
                        .filter(name -> !problems.isAnonymous(name))
                        .findFirst()
                        .ifPresent(names::add);
            }
        }
        long crowded = members.values().stream()
                .filter(names -> names.size() > problems.count())
                .count();
        return 2 * crowded > members.size();
    }
}
