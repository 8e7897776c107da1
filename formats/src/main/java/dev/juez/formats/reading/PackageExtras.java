package dev.juez.formats.reading;

import dev.juez.checker.TestSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a package holds besides its test set.
 *
 * @param statements each in one language and one format
 * @param attachments the pictures and other files that the statements use, by their relative paths
 * @param samples those that its judge shows but does not run
 */
public record PackageExtras(
        List<Statement> statements,
        Map<String, Path> attachments,
        List<Solution> solutions,
        List<TestSet.Case> samples) {
    /** Nothing but cases. */
    public static final PackageExtras NONE = new PackageExtras(List.of(), Map.of(), List.of(), List.of());

    /**
     * One statement.
     *
     * @param language a code such as {@code es}
     * @param format {@code md}, {@code tex}, {@code html} or {@code pdf}
     */
    public record Statement(String language, String format, Path file) {}

    /**
     * One of the authors' programs.
     *
     * @param label what it should get, as ICPC packages name it: {@code accepted}, {@code wrong_answer}, {@code rejected}…
     */
    public record Solution(String label, Path path) {}
}
