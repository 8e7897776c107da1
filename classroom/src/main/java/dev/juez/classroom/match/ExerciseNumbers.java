package dev.juez.classroom.match;

import dev.juez.classroom.identity.FoldedText;
import dev.juez.problem.Problem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Reads which exercise a name such as {@code ej2.py} refers to. A problem has a number only if the teacher gave it one:
 * the order of the folders' names may not be that of the handout.
 */
final class ExerciseNumbers {
    private static final String WORD =
            "ej|ejer|ejerc|ejercicio|ex|exer|exercise|prob|problema?|pregunta|question|punto";
    private static final Pattern NUMBERED_ID = Pattern.compile("(?:(?:" + WORD + "|[peq]) )?(\\d{1,2})(?: \\D.*)?");
    private static final Pattern AFTER_WORD = Pattern.compile(
            "\\b(?:" + WORD + ") (?:(?:no|n|num|numero) )?(\\d{1,2})\\b( (?:\\d{1,2}|[a-uw-z]|and)\\b)?");

    /** {@code p2} may be the second practical, and {@code 2} the second attempt. */
    private static final Pattern BARE_NUMBER = Pattern.compile("(?:[peq] )?(\\d{1,2})");

    private final Map<String, Problem> byLabel = new HashMap<>();

    /** A number in a name, and whether a word such as "exercise" says what it counts. */
    private record Label(String text, boolean explicit) {}

    /** @param listed the problems in the order of a contest that lists them; otherwise empty */
    ExerciseNumbers(List<Problem> problems, List<Problem> listed) {
        var claims = new HashMap<String, Set<Problem>>();
        for (int i = 0; i < listed.size(); i++) {
            claims.computeIfAbsent(String.valueOf(i + 1), unseen -> new HashSet<>())
                    .add(listed.get(i));
        }
        for (var problem : problems) {
            var id = NUMBERED_ID.matcher(words(problem.id()));
            if (id.matches()) {
                claims.computeIfAbsent(id.group(1), unseen -> new HashSet<>()).add(problem);
            }
        }
        claims.forEach((label, claimants) -> {
            if (claimants.size() == 1) {
                byLabel.put(label, claimants.iterator().next());
            }
        });
    }

    /** The problem that a file's number names. A bare number counts only beside another of the same student's. */
    Optional<Problem> problemOf(MatchedFile file, List<MatchedFile> ownFiles) {
        return labelOf(file)
                .filter(label -> label.explicit()
                        || ownFiles.stream()
                                .flatMap(other -> labelOf(other).stream())
                                .anyMatch(other -> !other.text().equals(label.text())))
                .flatMap(label -> Optional.ofNullable(byLabel.get(label.text())))
                .filter(file.candidates()::contains);
    }

    /** The label in the innermost name that has one. A name such as {@code ej1y2} or {@code ej2b} says no one problem. */
    private static Optional<Label> labelOf(MatchedFile file) {
        var names = file.studentFile().problemHints();
        for (var name : names) {
            // The folders above the download are the teacher's, and may be numbered by week.
            if (!name.equals(names.get(0)) && !file.studentFile().name().contains(name)) {
                break;
            }
            var words =
                    words(name.replaceFirst("(\\.[A-Za-z][\\w+]{0,4})+$", "").replaceFirst("\\(\\d+\\)$", ""));
            var found = AFTER_WORD.matcher(words).results().toList();
            if (!found.isEmpty()) {
                return explicitLabel(found);
            }
            var bare = BARE_NUMBER.matcher(words);
            if (bare.matches()) {
                return Optional.of(new Label(bare.group(1), false));
            }
        }
        return Optional.empty();
    }

    /** Canvas's second upload of ej2 comes as "ej2-1 ej2", so one plain match is enough if all have the same number. */
    private static Optional<Label> explicitLabel(List<MatchResult> matches) {
        boolean oneNumber =
                matches.stream().map(match -> match.group(1)).distinct().count() == 1;
        boolean anyWithoutSuffix = matches.stream().anyMatch(match -> match.group(2) == null);
        return oneNumber && anyWithoutSuffix
                ? Optional.of(new Label(matches.get(0).group(1), true))
                : Optional.empty();
    }

    /** The name's words and numbers, folded, without leading zeros, and with a space between each two. */
    private static String words(String name) {
        var spaced = name.replaceAll("(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)|(?<=\\p{Ll})(?=\\p{Lu})", " ");
        return String.join(" ", FoldedText.words(spaced)).replaceAll("\\b0+(?=\\d)", "");
    }
}
