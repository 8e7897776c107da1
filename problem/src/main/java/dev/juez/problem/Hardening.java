package dev.juez.problem;

import dev.juez.files.Message;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The result of {@code harden}, or of its dry run.
 *
 * @param added the fewest cases found that catch every program that failed; none if the reference is in doubt
 * @param doubt why the reference may be the wrong one
 * @param grades those that the added cases change
 * @param ungraded the programs whose new grade there was no time to work out
 */
public record Hardening(
        List<Outcome> programs,
        List<Outcome> mutants,
        List<Case> added,
        Optional<Message> doubt,
        List<Grade> grades,
        List<String> ungraded) {
    public Hardening {
        programs = List.copyOf(programs);
        mutants = List.copyOf(mutants);
        added = List.copyOf(added);
        grades = List.copyOf(grades);
        ungraded = List.copyOf(ungraded);
    }

    /**
     * The options of one hardening.
     *
     * @param submissions files and folders of programs; if there are none, the problem's own are taken
     * @param mutate whether to try mutants of the accepted solutions too
     * @param dryRun whether to leave the folder as it is
     */
    public record Request(List<Path> submissions, Duration time, long seed, boolean mutate, boolean dryRun) {
        public Request {
            submissions = List.copyOf(submissions);
        }
    }

    /** What became of a program or a mutant. */
    public enum Fate {
        /** The test set already catches the program. */
        CAUGHT,
        /** The program passed the set, or some subtask, and an added case now catches it there. */
        EXPOSED,
        /** The program fails on an input that was not added; the outcome's remark says why. */
        WITHHELD,
        /** No input showed a difference from the reference solution. A mutant may be equivalent to its original. */
        PASSES,
        /** Time ran out before it was tried on inputs of every size, in each subtask that it passes. */
        UNREACHED,
        /** Time ran out before it was graded on the set, so whether the set catches it is not known. */
        UNTRIED,
        /** The file is not a program, or does not compile. */
        BROKEN
    }

    /**
     * The result for one program or mutant.
     *
     * @param name a mutant's is that of its original, with the line
     * @param meantToPass whether it is the reference or an accepted solution, which the set is not meant to catch
     * @param remark what a mutant changes, or why a program is broken or its input withheld
     * @param inputs how many it was tried on, beyond the set
     */
    public record Outcome(String name, boolean meantToPass, Fate fate, Optional<Message> remark, int inputs) {}

    /** A new case, named by its path within the problem folder or, in a dry run, by its name. */
    public record Case(String name, long bytes, Message reason) {}

    /** A program's score without the added cases and with them. */
    public record Grade(String program, BigDecimal before, BigDecimal after) {}
}
