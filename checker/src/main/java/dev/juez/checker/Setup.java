package dev.juez.checker;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * What a problem asks of a submission, and gives it, besides an input and its limits.
 *
 * @param streams empty for the usual: the standard streams, or {@code ID.in} and {@code ID.out}
 * @param supplied by the id of a language, or under {@link #ANY_LANGUAGE} for those that have none of their own
 * @param languages the only ones allowed; empty for all
 * @param codeBytes the most that a submission's sources may weigh
 * @param totalTime once the cases have taken this long in all, the rest are {@code TLE}
 */
public record Setup(
        Optional<Streams> streams,
        Map<String, Supplied> supplied,
        List<String> languages,
        Optional<Long> codeBytes,
        Optional<Duration> totalTime) {
    /** Nothing more. */
    public static final Setup PLAIN =
            new Setup(Optional.empty(), Map.of(), List.of(), Optional.empty(), Optional.empty());

    /** The key of what is supplied by default. */
    public static final String ANY_LANGUAGE = "default";

    public Setup {
        supplied = Collections.unmodifiableMap(new TreeMap<>(supplied));
        languages = List.copyOf(languages);
    }

    /**
     * The files in the working folder that a program reads and writes; an empty name stands for the standard stream.
     *
     * @param required whether a file is instead of its stream, and not an alternative to it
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
     * @param code starts in its main file, if it names one, rather than in the submission
     * @param submissionName the name that the submission's main file must have for that; empty to keep its own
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

    /** The same, with these files for streams. */
    public Setup with(Streams other) {
        return new Setup(Optional.of(other), supplied, languages, codeBytes, totalTime);
    }
}
