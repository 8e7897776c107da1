package dev.juez.source.language;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One row of the table of languages; {@code docs/reference/languages.md} explains each column.
 *
 * @param sharedExtensions another row's, as they are spelt, under which a file may be in this language
 * @param compile with the row's flags and first standard already in it
 * @param fallbacks the same under each of its other standards
 * @param muteModule code for before and after a module that a driver calls, so that loading it prints nothing
 * @param sanitize further arguments with which the compiler adds its sanitizers; empty if it has none
 * @param timeFactor multiplies the time limit
 * @param startUp added to the time limit where that is held against the wall clock
 * @param startUpCpu added to the time limit where that is held against CPU time
 * @param runtimeMiB added to the memory limit
 */
public record Language(
        String id,
        List<String> extensions,
        List<String> sharedExtensions,
        List<String> headers,
        Tools tools,
        List<String> compile,
        List<List<String>> fallbacks,
        List<Retry> retries,
        Shortcuts shortcuts,
        List<String> muteModule,
        List<String> sanitize,
        List<String> run,
        Map<String, String> environment,
        double timeFactor,
        Duration startUp,
        Duration startUpCpu,
        long runtimeMiB,
        SourcePatterns syntax,
        Pattern crash,
        Pattern threadCrash,
        Pattern outOfMemory,
        Diagnostics diagnostics,
        String sample) {
    /** The id of the row for ready binaries and scripts. */
    public static final String EXECUTABLE = "executable";

    /** The programs and files that it needs, each list of programs in order of preference. */
    public record Tools(
            List<String> compiler,
            List<String> runtime,
            List<String> locate,
            List<String> version,
            List<String> support,
            List<String> reads,
            List<String> compilerReads,
            String install) {}

    /**
     * What may make a build faster, and must never decide whether it compiles.
     *
     * @param flags sets of further arguments for the compiler, the best first
     * @param unless finds code for which those are not safe
     * @param header one that is worth precompiling; empty if there is none
     * @param precompile the arguments that make the compiler do so
     */
    public record Shortcuts(List<List<String>> flags, Pattern unless, String header, List<String> precompile) {}

    /** Arguments with which a program is compiled again, if the compiler's log has a line that the pattern finds. */
    public record Retry(Pattern when, List<String> flags) {}

    /**
     * What to look for in the words of its compiler and its runtime.
     *
     * @param unresolved captures a name that no compiled file defines
     * @param missing captures a library that is not installed
     * @param screen finds that a program needs a screen
     * @param deepRecursion finds that a program was deep in recursion when it was stopped
     */
    public record Diagnostics(Pattern unresolved, Pattern missing, Pattern screen, Pattern deepRecursion) {}

    /** How to get its tools on this system; empty if the row does not say. */
    public String install() {
        return tools.install();
    }

    /** Whether this is the row for ready binaries and {@code #!} scripts. */
    public boolean isExecutable() {
        return id.equals(EXECUTABLE);
    }

    /** Whether a program starts in this text. */
    public boolean startsIn(String text) {
        return syntax.hasEntry(syntax.code(text));
    }

    /** Whether a text of unknown language seems to be in this one. */
    public boolean looksLike(String text) {
        return syntax.looksLike().matcher(text).find();
    }

    /** Whether the compiler is given every source, so that one with no entry point is a part of the program. */
    public boolean isLinked() {
        return compile.contains("{sources}");
    }

    /** Whether its sources are linked into one executable, which can have only one {@code main}. */
    public boolean hasOneMain() {
        return isLinked() && !startsAtClass();
    }

    /** The first warning in a compiler's log for which the program was compiled again, and that may explain a failure. */
    public Optional<String> pitfallIn(String log) {
        return log.lines()
                .filter(line -> retries.stream()
                        .anyMatch(retry -> retry.when().matcher(line).find()))
                .findFirst();
    }

    /** Whether this error output says that the program was deep in recursion when it was stopped. */
    public boolean wasRecursing(String errorOutput) {
        return diagnostics.deepRecursion().matcher(errorOutput).find();
    }

    /** Whether it starts at a class of the JVM, which is known only once it is compiled. */
    public boolean startsAtClass() {
        return run.stream().anyMatch(word -> word.contains("{class-file}"));
    }

    /** The runtime's own last words on why a program died, if they are in this error output. */
    public Optional<String> crashIn(String errorOutput) {
        return crash.matcher(errorOutput)
                .results()
                .reduce((earlier, later) -> later)
                .map(last -> last.group().strip());
    }

    /** Whether this error output says that a thread died, which need not change the program's exit code. */
    public boolean lostThread(String errorOutput) {
        return threadCrash.matcher(errorOutput).find();
    }

    /** Whether those words say that memory ran out. */
    public boolean isOutOfMemory(String crashLine) {
        return outOfMemory.matcher(crashLine).find();
    }
}
