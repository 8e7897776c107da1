package dev.juez.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** How fast {@code stress} is, and how much {@code harden} catches. */
final class StressAndHardenBenchmark {
    private static final int STRESS_SECONDS = 20;
    private static final int HARDEN_SECONDS = 10;
    private static final int MORE_SECONDS = 40;
    private static final int FIRST_CASES = 3;
    private static final int RANDOM_CASES = 10;

    private StressAndHardenBenchmark() {}

    /** Stresses the first accepted C or C++ solution of the problem in a folder of the checkout. */
    static List<ResultRow> stress(BenchmarkFolder workspace, String problem) throws IOException {
        var folder = "'" + workspace.checkout().resolve(problem) + "'";
        workspace.runTimed("g++ -O2 -static -o sum $(ls " + folder
                + "/submissions/accepted/*.c* | head -1); mkdir one; cp " + folder + "/data/sample/1.in one");
        workspace.compile("loop", GradingBenchmark.BARE_LOOP);
        int starts = 10_000;
        double bare = workspace.medianSeconds(3, "./loop " + starts)[0] / starts;
        workspace.runTimed("juez stress --lang en --seconds " + STRESS_SECONDS + " " + folder + " sum >summary");
        var summary = Pattern.compile("passed all (\\d+) inputs").matcher(Files.readString(workspace.path("summary")));
        if (!summary.find()) {
            throw new IOException("stress did not say how much it tried");
        }
        double each = (double) STRESS_SECONDS / Integer.parseInt(summary.group(1));
        return List.of(ResultRow.atMost(
                2, "One input of `stress`, built-in reference", each, "fork, exec and wait in C", bare));
    }

    static List<ResultRow> againstPrograms(BenchmarkFolder workspace) throws IOException {
        return List.of(harden(workspace, FIRST_CASES, "wrong --no-mutants", "against them", 0.98));
    }

    static List<ResultRow> byMutation(BenchmarkFolder workspace) throws IOException {
        return List.of(harden(workspace, RANDOM_CASES, "", "by mutation alone", 0));
    }

    private static ResultRow harden(BenchmarkFolder workspace, int cases, String arguments, String how, double target)
            throws IOException {
        var before = CatchRateBenchmark.CatchRate.NONE;
        var after = CatchRateBenchmark.CatchRate.NONE;
        for (var problem : CatchRateBenchmark.problems(workspace)) {
            CatchRateBenchmark.copy(workspace, problem);
            CatchRateBenchmark.makeUniform(workspace, problem, cases);
            before = before.plus(CatchRateBenchmark.caught(workspace, problem));
            var hardened = hardened(workspace, problem, arguments, HARDEN_SECONDS);
            // Only problems with a program still uncaught get more time, which saves twenty minutes.
            boolean again = target > 0 && !hardened.passed().isEmpty();
            after = after.plus(again ? hardened(workspace, problem, arguments, MORE_SECONDS) : hardened);
            workspace.runTimed("rm -r " + problem);
        }
        System.err.println("Not caught: " + after.passed());
        return after.comparedWith(
                before, cases + " uniform cases", "Wrong programs caught after `harden` " + how, target);
    }

    private static CatchRateBenchmark.CatchRate hardened(
            BenchmarkFolder workspace, String problem, String arguments, int seconds) throws IOException {
        workspace.runTimed("juez harden --seconds " + seconds + " " + problem + " " + arguments + " || [ $? = 1 ]");
        return CatchRateBenchmark.caught(workspace, problem);
    }
}
