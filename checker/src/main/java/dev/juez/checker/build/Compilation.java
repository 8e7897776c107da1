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
 * The compiling of one build. The quick way is tried first, but only the row's plain command can say that a program
 * does not compile, and only once it has said so under each of the row's standards.
 */
final class Compilation {
    private static final Pattern ERROR_LINE = Pattern.compile(
            "(?i)error(\\[\\w+])?:|fatal:|undefined reference|multiple definition|relocation truncated");
    private static final Pattern VOID_MAIN = Pattern.compile(".*main. must return .int.*");

    private final CompilerRunner compiler;
    private final Build build;
    private final SubmissionSources sources;
    private final Map<String, SubmissionSources.SourceFile> units;
    private double wallMs;

    /** What a compiler made of the program. */
    record Outcome(RunResult result, String log, double wallMs) {
        boolean isOverLimit() {
            return result.ending() instanceof RunEnding.OverLimit;
        }

        Report.Compile report(boolean ok) {
            return new Report.Compile(ok, Math.round(wallMs * 10) / 10.0, Excerpts.lines(log), false);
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
        units = new BuildFolderFiles(sources).units();
        this.compiler = compiler;
        this.build = build;
    }

    static String firstError(String log) {
        return log.lines()
                .filter(ERROR_LINE.asPredicate())
                .findFirst()
                .orElse(log.lines().findFirst().orElse(""));
    }

    /** Compiles it, if need be without the row's shortcuts and these folders of precompiled headers. */
    Outcome run(List<Path> includes) throws IOException {
        var language = build.language();
        boolean safe = sources.texts().stream()
                .noneMatch(file -> language.shortcuts()
                        .unless()
                        .matcher(language.syntax().code(file.text()))
                        .find());
        var quick = safe ? quickly(includes) : Optional.<Outcome>empty();
        return quick.isPresent() ? quick.get() : plainly();
    }

    /** Empty if only the plain way can tell. */
    private Optional<Outcome> quickly(List<Path> includes) throws IOException {
        var language = build.language();
        var command = compiler.quickest(language);
        while (!command.equals(language.compile()) || !includes.isEmpty()) {
            var outcome = attempt(build, command, includes);
            if (outcome.result().succeeded() || outcome.isOverLimit()) {
                return Optional.of(outcome);
            }
            if (command.equals(language.compile())
                    || compiler.trial(build, command).succeeded()) {
                break;
            }
            command = compiler.quickest(language);
        }
        return Optional.empty();
    }

    /** Under the first standard that takes it; or else the failure with the fewest errors. */
    private Outcome plainly() throws IOException {
        var best = plainly(build.language().compile());
        for (var command : build.language().fallbacks()) {
            if (best.result().succeeded() || best.isOverLimit()) {
                break;
            }
            var next = plainly(command);
            if (next.result().succeeded()
                    || next.errors().size() < best.errors().size()) {
                best = next;
            }
        }
        return new Outcome(best.result(), best.log(), wallMs);
    }

    /**
     * A broken file beside the main one is left out, if the program turns out not to need it. If the program then fails
     * for a fault of its own, that is the error to report.
     */
    private Outcome plainly(List<String> command) throws IOException {
        var whole = attempt(build, command, List.of());
        var kept = new ArrayList<>(build.units());
        var last = whole;
        while (!last.result().succeeded() && !last.isOverLimit()) {
            var errors = last.errors();
            var broken = kept.stream()
                    .skip(1)
                    .filter(unit -> isOptional(unit) && errors.stream().anyMatch(error -> error.startsWith(unit + ":")))
                    .toList();
            if (broken.isEmpty()) {
                break;
            }
            kept.removeAll(broken);
            var part = attempt(build.withUnits(List.copyOf(kept)), command, List.of());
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
            // If a driver is seen to call none of her files, any of them may be the answer.
            case SUBMITTED ->
                roles.get(0) != SubmissionSources.Role.DRIVER || roles.contains(SubmissionSources.Role.CALLED);
        };
    }

    /** Whether the compiler lacked a name that is in a file that was left out. */
    private boolean isMissedIn(Outcome outcome, String unit) {
        var language = build.language();
        var words = SourcePatterns.identifiers(
                language.syntax().code(requireNonNull(units.get(unit)).text()));
        return SourcePatterns.captured(language.diagnostics().unresolved(), outcome.log())
                .anyMatch(words::contains);
    }

    /** Runs a command, and again with the flags of any of the row's retries that its log asks for. */
    private Outcome attempt(Build what, List<String> command, List<Path> includes) throws IOException {
        var first = once(what, command, includes);
        var flags = what.language().retries().stream()
                .filter(retry -> retry.when().matcher(first.log()).find())
                .flatMap(retry -> retry.flags().stream())
                .toList();
        // A build with sanitizers is meant to stop at the very faults that a retry forgives.
        boolean sanitized = command.stream().anyMatch(word -> word.startsWith("-fsanitize"));
        if (flags.isEmpty()
                || first.isOverLimit()
                || (sanitized && first.result().succeeded())) {
            return first;
        }
        var second = once(what, Stream.concat(command.stream(), flags.stream()).toList(), includes);
        // A failed compiler may have removed what the first one made.
        return first.result().succeeded() && !second.result().succeeded() ? once(what, command, includes) : second;
    }

    private Outcome once(Build what, List<String> command, List<Path> includes) throws IOException {
        var said = compiler.run(what, command, includes);
        wallMs += said.result().wallMs();
        return new Outcome(said.result(), said.log(), wallMs);
    }
}
