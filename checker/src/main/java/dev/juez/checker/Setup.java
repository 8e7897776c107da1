package dev.juez.checker;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a problem requires of a submission and supplies to it, besides the input and the limits.
 *
 * @param streams empty for the default: the standard streams, or {@code ID.in} and {@code ID.out}
 * @param supplied by the id of a language, or under {@link #ANY_LANGUAGE} for languages with no entry
 * @param languages the only languages allowed; empty for all
 * @param codeBytes the limit on the total size of a submission's sources
 * @param totalTime once the cases have taken this long in all, the rest are {@code TLE}
 * @param console whether programs run as they did at their authors' consoles, and not as on a contest's judge. A
 *     {@link TestSet} turns this on if it is compared {@linkplain Comparison.Lenient leniently}, or calls a function
 * @param exercise whether the student writes a program or code that is called, and the rules on her source
 */
public record Setup(
        Optional<Streams> streams,
        Map<String, Supplied> supplied,
        List<String> languages,
        Optional<Long> codeBytes,
        Optional<Duration> totalTime,
        boolean console,
        Exercise exercise) {
    /** No requirements and no supplied files. */
    public static final Setup PLAIN = new Setup(
            Optional.empty(), Map.of(), List.of(), Optional.empty(), Optional.empty(), false, Exercise.PROGRAM);

    /** The key of what is supplied by default. */
    public static final String ANY_LANGUAGE = "default";

    public Setup {
        supplied = Collections.unmodifiableMap(new TreeMap<>(supplied));
        languages = List.copyOf(languages);
    }

    /**
     * The files in the working folder that a program reads and writes; an empty name stands for the standard stream.
     *
     * @param required whether the program must use the files, rather than either the files or the standard streams
     */
    public record Streams(String input, String output, boolean required) {
        private static final Pattern NAME = Pattern.compile("(?!\\.{1,2}$)[^/\\\\:*?\"<>|\\p{Cc}]{0,90}");

        /** The standard streams alone. */
        public static final Streams STANDARD = new Streams("", "", false);

        public Streams {
            if (!NAME.matcher(input).matches() || !NAME.matcher(output).matches()) {
                throw new IllegalArgumentException("not a file's name: " + input + ", " + output);
            }
        }

        /** The standard streams, or {@code ID.in} and {@code ID.out} if those can be files' names. */
        public static Streams orNamed(String id) {
            return !id.isEmpty() && NAME.matcher(id + ".out").matches()
                    ? new Streams(id + ".in", id + ".out", false)
                    : STANDARD;
        }
    }

    /**
     * A grader, headers or data. Sources are compiled with the submission and replace its files of the same name; any
     * other file is also put in the working folder.
     *
     * @param code if it names a main file, the program starts there rather than in the submission
     * @param submissionName the name that the supplied code expects of the submission's main file; empty for any
     */
    public record Supplied(Code code, String submissionName) {
        public Supplied {
            if (!submissionName.isEmpty()) {
                Code.requireRelative(submissionName);
            }
        }
    }

    /** What a submission in this language gets. */
    public Optional<Supplied> suppliedTo(String language) {
        return Optional.ofNullable(supplied.getOrDefault(language, supplied.get(ANY_LANGUAGE)));
    }

    /** A copy with these input and output files. */
    public Setup with(Streams other) {
        return new Setup(Optional.of(other), supplied, languages, codeBytes, totalTime, console, exercise);
    }

    /** A copy for another kind of exercise. */
    public Setup with(Exercise other) {
        return new Setup(streams, supplied, languages, codeBytes, totalTime, console, other);
    }

    /** A copy whose programs run, or do not run, as at a console. */
    public Setup withConsole(boolean other) {
        return new Setup(streams, supplied, languages, codeBytes, totalTime, other, exercise);
    }
}
