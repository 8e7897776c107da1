package dev.juez.checker;

import dev.juez.files.disk.TemporaryFolder;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The settings of a {@link LocalJudge}.
 *
 * @param jobs how many compilations and runs may go on at once
 * @param stopAt the verdicts after which the rest of a failed subtask is skipped
 * @param searchPath the folders in which compilers and interpreters are looked for
 * @param scratch the folder in which the judge creates its temporary folder
 * @param cache the folder that keeps builds and results from one judge to the next, if any
 * @param sandbox whether programs run in the sandbox
 * @param languages how each language is compiled and run
 */
public record JudgeOptions(
        int jobs,
        Set<Verdict> stopAt,
        List<Path> searchPath,
        Path scratch,
        Optional<Path> cache,
        Isolation.Policy sandbox,
        LanguageTable languages) {
    public JudgeOptions {
        if (jobs < 1) {
            throw new IllegalArgumentException("jobs must be positive");
        }
        stopAt = Set.copyOf(stopAt);
        searchPath = List.copyOf(searchPath);
    }

    /**
     * One job a processor, every case run, this JDK and the {@code PATH}, the system's temporary folder, no cache,
     * and nothing run outside the sandbox.
     */
    public static JudgeOptions defaults() {

        return new JudgeOptions(
                Runtime.getRuntime().availableProcessors(),
                Set.of(),
                systemPath(),
                TemporaryFolder.parent(),
                Optional.empty(),
                Isolation.Policy.REQUIRED,
                LanguageTable.builtIn());
    }

    /** The same options with another number of parallel jobs. */
    public JudgeOptions withJobs(int other) {
        return new JudgeOptions(other, stopAt, searchPath, scratch, cache, sandbox, languages);
    }

    /** The same options, skipping or not the cases that can no longer earn points. */
    public JudgeOptions withFailFast(boolean other) {
        return withStopAt(other ? EnumSet.allOf(Verdict.class) : Set.of());
    }

    /** The same options, skipping the rest of a subtask only after one of these verdicts. */
    public JudgeOptions withStopAt(Set<Verdict> other) {
        return new JudgeOptions(jobs, other, searchPath, scratch, cache, sandbox, languages);
    }

    /** The same options with other folders of compilers. */
    public JudgeOptions withSearchPath(List<Path> other) {
        return new JudgeOptions(jobs, stopAt, other, scratch, cache, sandbox, languages);
    }

    /** The same options with another table of languages. */
    public JudgeOptions withLanguages(LanguageTable other) {
        return new JudgeOptions(jobs, stopAt, searchPath, scratch, cache, sandbox, other);
    }

    /** The same options with another place for the scratch folder. */
    public JudgeOptions withScratch(Path other) {
        return new JudgeOptions(jobs, stopAt, searchPath, other, cache, sandbox, languages);
    }

    /** The same options with another rule for the sandbox. */
    public JudgeOptions withSandbox(Isolation.Policy other) {
        return new JudgeOptions(jobs, stopAt, searchPath, scratch, cache, other, languages);
    }

    /** The same options for programs that the user trusts, which may run without a sandbox where there is none. */
    public JudgeOptions trusting() {
        return sandbox == Isolation.Policy.REQUIRED ? withSandbox(Isolation.Policy.IF_AVAILABLE) : this;
    }

    /** The same options with a cache in this folder, or with none. */
    public JudgeOptions withCache(Optional<Path> other) {
        return new JudgeOptions(jobs, stopAt, searchPath, scratch, other, sandbox, languages);
    }

    /** The running JDK, which needs no version manager's shim, and then the {@code PATH}. */
    private static List<Path> systemPath() {
        var folders = new ArrayList<>(List.of(Path.of(System.getProperty("java.home"), "bin")));
        for (var entry : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
            try {
                // A relative entry could find a student's file that is named like a compiler.
                Stream.of(Path.of(entry)).filter(Path::isAbsolute).forEach(folders::add);
            } catch (InvalidPathException e) {
                // The locale cannot spell it, so no process could be started from it.
            }
        }
        return folders;
    }
}
