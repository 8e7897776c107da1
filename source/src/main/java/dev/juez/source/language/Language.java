package dev.juez.source.language;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a language is recognised, compiled and run; {@code docs/reference/languages.md} explains each setting.
 *
 * @param sharedExtensions another language's extensions, in their exact case, under which a file may be in this one
 * @param compile the compiler's command, with the flags and the first standard filled in
 * @param fallbacks the compiler's command under each of the other standards
 * @param muteModule code for before and after a module that a driver calls, so that loading it prints nothing
 * @param sanitize further arguments with which the compiler adds its sanitizers; empty if it has none
 * @param timeFactor multiplies the time limit
 * @param startUp added to the time limit when wall time is measured
 * @param startUpCpu added to the time limit when CPU time is measured
 * @param runtimeMiB added to the memory limit
 * @param adapterClass the full name of the language's {@link LanguageAdapter}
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
        ConsoleMode console,
        Map<String, String> environment,
        double timeFactor,
        Duration startUp,
        Duration startUpCpu,
        long runtimeMiB,
        SourcePatterns patterns,
        String adapterClass,
        Pattern crash,
        Pattern threadCrash,
        Pattern outOfMemory,
        Diagnostics diagnostics,
        String sample) {
    /** The id of the stand-in language of ready binaries and scripts. */
    public static final String EXECUTABLE = "executable";

    /**
     * The programs and files that a language needs. Compilers and runtimes are in order of preference.
     *
     * @param files for each placeholder that stands for a file of the tools, the places where it may be
     */
    public record Tools(
            List<String> compiler,
            List<String> runtime,
            List<String> locate,
            List<String> version,
            List<String> support,
            List<String> reads,
            List<String> compilerReads,
            Map<String, List<String>> files,
            String install) {}

    /**
     * Ways to make a build faster, which must never decide whether a program compiles.
     *
     * @param flags sets of further arguments for the compiler, the best first
     * @param unsafeCode finds code for which those flags are not safe
     * @param header a header that is worth precompiling; empty if there is none
     * @param precompile the arguments that make the compiler precompile the header
     */
    public record Shortcuts(List<List<String>> flags, Pattern unsafeCode, String header, List<String> precompile) {}

    /** Arguments with which a program is compiled again, if the compiler's log has a line that the pattern finds. */
    public record Retry(Pattern when, List<String> flags) {}

    /**
     * Patterns to look for in the messages of the compiler and the runtime.
     *
     * @param unresolved captures a name that no compiled file defines
     * @param missing captures a library that is not installed
     * @param screen finds that a program needs a screen
     * @param deepRecursion finds that a program was deep in recursion when it was stopped
     */
    public record Diagnostics(Pattern unresolved, Pattern missing, Pattern screen, Pattern deepRecursion) {}

    /** The part of the language's behaviour that is written in Java. */
    public LanguageAdapter adapter() {
        try {
            return Class.forName(adapterClass)
                    .asSubclass(LanguageAdapter.class)
                    .getConstructor(SourcePatterns.class)
                    .newInstance(patterns);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("no adapter for " + id, e);
        }
    }

    /**
     * This language with more arguments for its compiler under every standard, and with other shortcuts. Such a build looks
     * for faults, so it leaves unset variables unset even in console mode.
     */
    public Language withCompilerFlags(List<String> flags, Shortcuts otherShortcuts) {
        return with(flags, otherShortcuts, run, console.withoutZeroing());
    }

    /** This language in console mode, with more arguments for its compiler and for its runtime. */
    public Language atConsole(List<String> compilerFlags, List<String> runtimeFlags, List<String> zeroingFlags) {
        var command = new ArrayList<>(run);
        command.addAll(1, runtimeFlags);
        return with(
                compile.isEmpty() ? List.of() : compilerFlags,
                shortcuts,
                List.copyOf(command),
                new ConsoleMode(console.ruleFolders(), true, zeroingFlags));
    }

    private Language with(
            List<String> flags, Shortcuts otherShortcuts, List<String> otherRun, ConsoleMode otherConsole) {
        UnaryOperator<List<String>> extend =
                command -> Stream.concat(command.stream(), flags.stream()).toList();
        return new Language(
                id,
                extensions,
                sharedExtensions,
                headers,
                tools,
                extend.apply(compile),
                fallbacks.stream().map(extend).toList(),
                retries,
                otherShortcuts,
                muteModule,
                sanitize,
                otherRun,
                otherConsole,
                environment,
                timeFactor,
                startUp,
                startUpCpu,
                runtimeMiB,
                patterns,
                adapterClass,
                crash,
                threadCrash,
                outOfMemory,
                diagnostics,
                sample);
    }

    /** This language as a test framework compiles and runs it, with the time and memory that the framework takes. */
    Language withCommands(
            Tools otherTools, List<String> otherCompile, List<String> otherRun, Duration moreStartUp, long moreMiB) {
        return new Language(
                id,
                extensions,
                sharedExtensions,
                headers,
                otherTools,
                otherCompile,
                fallbacks,
                retries,
                shortcuts,
                muteModule,
                sanitize,
                otherRun,
                console,
                environment,
                timeFactor,
                startUp.plus(moreStartUp),
                startUpCpu.plus(moreStartUp),
                runtimeMiB + moreMiB,
                patterns,
                adapterClass,
                crash,
                threadCrash,
                outOfMemory,
                diagnostics,
                sample);
    }

    /** How to install the language's tools on this system; may be empty. */
    public String install() {
        return tools.install();
    }

    /** Whether this stands for ready binaries and {@code #!} scripts. */
    public boolean isExecutable() {
        return id.equals(EXECUTABLE);
    }

    public boolean hasEntryPoint(String text) {
        return patterns.hasEntryPoint(patterns.codeOnly(text));
    }

    /** Whether a text of unknown language seems to be in this one. */
    public boolean looksLike(String text) {
        return patterns.looksLike().matcher(text).find();
    }

    /** Whether the compiler is given every source, so that one with no entry point is a part of the program. */
    public boolean isLinked() {
        return compile.contains("{sources}");
    }

    /** Whether the sources are linked into one executable, which can have only one {@code main}. */
    public boolean hasOneMain() {
        return isLinked() && !startsAtClass();
    }

    /** The first line of a compiler's log that caused a retry. Such a warning may explain a failed case. */
    public Optional<String> retryWarningIn(String log) {
        return log.lines()
                .filter(line -> retries.stream()
                        .anyMatch(retry -> retry.when().matcher(line).find()))
                .findFirst();
    }

    /** Whether this error output says that the program was deep in recursion when it was stopped. */
    public boolean wasRecursing(String errorOutput) {
        return diagnostics.deepRecursion().matcher(errorOutput).find();
    }

    /** Whether a program starts at a JVM class, which is known only after compiling. */
    public boolean startsAtClass() {
        return run.stream().anyMatch(word -> word.contains("{class-file}"));
    }

    /** The runtime's last message on why a program died, if this error output has one. */
    public Optional<String> crashMessageIn(String errorOutput) {
        return crash.matcher(errorOutput)
                .results()
                .reduce((earlier, later) -> later)
                .map(last -> last.group().strip());
    }

    /** Whether this error output says that a thread died, which need not change the program's exit code. */
    public boolean reportsThreadCrash(String errorOutput) {
        return threadCrash.matcher(errorOutput).find();
    }

    /** Whether a line from {@link #crashMessageIn} says that memory ran out. */
    public boolean isOutOfMemory(String crashLine) {
        return outOfMemory.matcher(crashLine).find();
    }
}
