package dev.juez.checker;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Whether this machine can grade a language.
 *
 * @param tool the language's compiler or else its runtime, if one was found
 * @param version the version as the tool prints it; empty if it prints none
 * @param fault why the language cannot be graded, and what to do
 */
public record LanguageCheck(String id, State state, Optional<Path> tool, String version, Optional<Message> fault) {
    /** The result of looking for the language's tools and grading its sample program. */
    public enum State {
        /** The sample was accepted. */
        READY,
        /** The tools are there, but the language has no sample program. */
        UNTRIED,
        /** A tool was not found. */
        MISSING,
        /** The tools are there, and the sample failed. */
        BROKEN
    }

    /**
     * Checks every language of these options, by grading its sample as a judge with them would.
     *
     * @throws BadInputException if no such judge can be opened
     */
    public static List<LanguageCheck> all(JudgeOptions options, Progress progress) {
        return CheckerProvider.get().checkLanguages(options, progress);
    }
}
