package dev.juez.cli.command;

import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;

/** Runs a command on every problem in some folders. A broken problem is reported, and the rest still run. */
final class ProblemLoop {
    private ProblemLoop() {}

    /** Returns the worst of the problems' exit codes. */
    static ExitCode forEach(List<Path> folders, Console console, Function<Problem, ExitCode> job) {
        return forEach(folders, console, true, job);
    }

    /** The same, with an empty line between two problems only if {@code spaced}. */
    static ExitCode forEach(List<Path> folders, Console console, boolean spaced, Function<Problem, ExitCode> job) {
        var problems = folders.stream()
                .flatMap(folder -> Problem.findIn(folder).stream())
                .toList();
        var worst = ExitCode.DONE;
        for (var problem : problems) {
            if (spaced && !problem.equals(problems.get(0))) {
                console.print("");
            }
            try {
                worst = worst.worseOf(job.apply(problem));
            } catch (BadInputException e) {
                worst = worst.worseOf(FailureReporter.report(e, console));
            }
        }
        return worst;
    }
}
