package dev.juez.checker.language;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.run.Ending;
import dev.juez.checker.run.Result;
import dev.juez.checker.text.Excerpts;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The compiling of one build. The quick way is tried first, but only the row's plain command can say that a program
 * does not compile, and only once it has said so under each of the row's standards.
 */
final class Compilation {
    private static final Pattern ERROR_LINE = Pattern.compile(
            "(?i)error(\\[\\w+])?:|fatal:|undefined reference|multiple definition|relocation truncated");
    private static final Pattern VOID_MAIN = Pattern.compile(".*main. must return .int.*");

    private final Compiler compiler;
    private final Build build;
    private double wallMs;

    /** What a compiler made of the program. */
    record Outcome(Result result, String log, double wallMs) {
        boolean isOverLimit() {
            return result.ending() instanceof Ending.OverLimit;
        }

        Report.Compile report(boolean ok) {
            return new Report.Compile(ok, Math.round(wallMs * 10) / 10.0, Excerpts.lines(log));
        }

        List<String> errors() {
            return log.lines().filter(ERROR_LINE.asPredicate()).toList();
        }

        /** Why there is nothing to run. */
        Reason reason() {
            if (isOverLimit()) {
                return Reason.of("compile-limit", Compiler.LIMITS.time().toSeconds());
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

    Compilation(Compiler compiler, Build build) {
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
    Outcome run(Sources sources, List<Path> includes) throws IOException {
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

    /** A broken file beside the main one is left out, if the program turns out not to need it. */
    private Outcome plainly(List<String> command) throws IOException {
        var whole = attempt(build, command, List.of());
        var sound = build.units().stream()
                .filter(unit -> whole.errors().stream().noneMatch(error -> error.startsWith(unit + ":")))
                .toList();
        if (whole.result().succeeded()
                || sound.equals(build.units())
                || !sound.contains(build.units().get(0))) {
            return whole;
        }
        var part = attempt(build.withUnits(sound), command, List.of());
        return part.result().succeeded() ? new Outcome(part.result(), whole.log(), wallMs) : whole;
    }

    private Outcome attempt(Build what, List<String> command, List<Path> includes) throws IOException {
        var said = compiler.run(what, command, includes);
        wallMs += said.result().wallMs();
        return new Outcome(said.result(), said.log(), wallMs);
    }
}
