package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.text.Excerpts;
import dev.juez.source.language.SourcePatterns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compiles one build. The language's shortcuts are tried first, but a compilation error is reported only after the
 * plain command has failed under each of the language's standards.
 */
final class Compilation {
    private static final Pattern ERROR_LINE = Pattern.compile(
            "(?i)error(\\[\\w+]| CS\\d+)?:|^\\S+\\.go:\\d+:|fatal:|undefined reference|multiple definition|relocation truncated");
    private static final Pattern VOID_MAIN = Pattern.compile(".*main. must return .int.*");

    private final CompilerRunner compiler;
    private final Build build;
    private final SubmissionSources sources;
    private final BuildFolderFiles files;
    private final Map<String, SubmissionSources.SourceFile> units;
    private double wallMs;

    /** The compiler's result and log, and the time that all attempts took. */
    record Outcome(RunResult result, String log, double wallMs) {
        boolean isOverLimit() {
            return result.ending() instanceof RunEnding.OverLimit;
        }

        Report.Compile report(boolean ok) {
            return new Report.Compile(ok, Math.round(wallMs * 10) / 10.0, Excerpts.safeLines(log), false);
        }

        List<String> errors() {
            return log.lines().filter(ERROR_LINE.asPredicate()).toList();
        }

        /** Why there is nothing to run. */
        Reason reason() {
            if (isOverLimit()) {
                return Reason.of("compile-limit", CompilerRunner.LIMITS.time().toSeconds());
            }
            if (result.succeeded() || log.contains("undefined reference to `main'")) {
                return Reason.of("no-main");
            }
            var first = firstError(log);
            return VOID_MAIN.matcher(first).matches()
                    ? Reason.of("void-main")
                    : Reason.of("compile-error").withDetail(first);
        }
    }

    Compilation(CompilerRunner compiler, Build build, SubmissionSources sources) {
        this.sources = sources;
        files = new BuildFolderFiles(sources);
        units = files.compilationUnits();
        this.compiler = compiler;
        this.build = build;
    }

    static String firstError(String log) {
        return log.lines()
                .filter(ERROR_LINE.asPredicate())
                .findFirst()
                .orElse(log.lines().findFirst().orElse(""));
    }

    /** Compiles with the shortcuts and these folders of precompiled headers, and again without them if that fails. */
    Outcome run(List<Path> includes) throws IOException {
        var language = build.language();
        boolean safe = sources.texts().stream()
                .noneMatch(file -> language.shortcuts()
                        .unsafeCode()
                        .matcher(language.patterns().codeOnly(file.text()))
                        .find());
        var quick = safe ? compileWithShortcuts(includes) : Optional.<Outcome>empty();
        return quick.isPresent() ? quick.get() : compileWithoutShortcuts();
    }

    /** Empty if the shortcuts are not available or the program does not compile with them. */
    private Optional<Outcome> compileWithShortcuts(List<Path> includes) throws IOException {
        var language = build.language();
        var command = compiler.fastestCommand(language);
        while (!command.equals(language.compile()) || !includes.isEmpty()) {
            var outcome = compileWithRetries(build, command, includes);
            if (outcome.result().succeeded() || outcome.isOverLimit()) {
                return Optional.of(outcome);
            }
            if (command.equals(language.compile())
                    || compiler.compileSampleOnce(build, command).succeeded()) {
                break;
            }
            command = compiler.fastestCommand(language);
        }
        return Optional.empty();
    }

    /** The outcome under the first standard that accepts the program, or else the failure with the fewest errors. */
    private Outcome compileWithoutShortcuts() throws IOException {
        var best = compileWithoutShortcuts(build.language().compile());
        for (var command : build.language().fallbacks()) {
            if (best.result().succeeded() || best.isOverLimit()) {
                break;
            }
            var next = compileWithoutShortcuts(command);
            if (next.result().succeeded()
                    || next.errors().size() < best.errors().size()) {
                best = next;
            }
        }
        return new Outcome(best.result(), best.log(), wallMs);
    }

    /**
     * A broken file beside the main one is left out if the program does not need it. If the rest then fails too, the
     * error reported is that of the rest.
     */
    private Outcome compileWithoutShortcuts(List<String> command) throws IOException {
        var whole = compileWithRetries(build, command, List.of());
        var kept = new ArrayList<>(build.units());
        var last = whole;
        while (!last.result().succeeded() && !last.isOverLimit()) {
            var errors = last.errors();
            var broken = kept.stream()
                    .skip(1)
                    .filter(unit -> isOptional(unit)
                            && errors.stream()
                                    .anyMatch(error -> error.matches("(?:\\./)?" + Pattern.quote(unit) + "[:(].*")))
                    .toList();
            if (broken.isEmpty()) {
                break;
            }
            kept.removeAll(broken);
            var part = compileWithRetries(build.withUnits(List.copyOf(kept)), command, List.of());
            if (!part.result().succeeded() && broken.stream().anyMatch(unit -> isMissedIn(part, unit))) {
                break;
            }
            last = part;
        }
        return last.result().succeeded() ? new Outcome(last.result(), whole.log(), wallMs) : last;
    }

    private boolean isOptional(String unit) {
        var roles =
                sources.texts().stream().map(SubmissionSources.SourceFile::role).toList();
        return switch (requireNonNull(units.get(unit)).role()) {
            case DRIVER, CALLED -> false;
            case SUPPLIED -> true;
            // If a driver is seen to call none of the submitted files, any of them may be the answer.
            case SUBMITTED ->
                roles.get(0) != SubmissionSources.Role.DRIVER || roles.contains(SubmissionSources.Role.CALLED);
        };
    }

    /** Whether the compiler lacked a name that is in a file that was left out. */
    private boolean isMissedIn(Outcome outcome, String unit) {
        var language = build.language();
        var words = SourcePatterns.identifiers(
                language.patterns().codeOnly(requireNonNull(units.get(unit)).text()));
        return SourcePatterns.captured(language.diagnostics().unresolved(), outcome.log())
                .anyMatch(words::contains);
    }

    /** Runs a command, and again with more flags if its log matches any of the language's {@code retries}. */
    private Outcome compileWithRetries(Build what, List<String> command, List<Path> includes) throws IOException {
        var first = runCompiler(what, command, includes);
        var flags = what.language().retries().stream()
                .filter(retry -> retry.when().matcher(first.log()).find())
                .flatMap(retry -> retry.flags().stream())
                .toList();
        // A sanitized build that compiled is not retried: the retry would hide the faults that it should find.
        boolean sanitized = command.stream().anyMatch(word -> word.startsWith("-fsanitize"));
        if (flags.isEmpty()
                || first.isOverLimit()
                || (sanitized && first.result().succeeded())) {
            return first;
        }
        var second = runCompiler(
                what, Stream.concat(command.stream(), flags.stream()).toList(), includes);
        // A failed compiler may have removed what the first one made.
        return first.result().succeeded() && !second.result().succeeded()
                ? runCompiler(what, command, includes)
                : second;
    }

    private Outcome runCompiler(Build what, List<String> command, List<Path> includes) throws IOException {
        var output = compiler.run(what, command, includes);
        wallMs += output.result().wallMs();
        return new Outcome(output.result(), files.withOriginalLines(output.log()), wallMs);
    }
}
