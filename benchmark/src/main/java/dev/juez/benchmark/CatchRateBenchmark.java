package dev.juez.benchmark;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.problem.Problem;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** How many of the wrong programs in {@code cases/trial} a test set catches. */
final class CatchRateBenchmark {
    /** The size of the baseline's set. */
    private static final int CASES = 100;

    private static final double TARGET = 0.95;

    private CatchRateBenchmark() {}

    /** How many wrong programs were graded, and the names of those that passed every case. */
    record CatchRate(int tried, List<String> passed) {
        static final CatchRate NONE = new CatchRate(0, List.of());

        CatchRate plus(CatchRate other) {
            return new CatchRate(
                    tried + other.tried,
                    Stream.concat(passed.stream(), other.passed.stream()).toList());
        }

        double share() {
            return 1 - (double) passed.size() / tried;
        }

        /**
         * A row whose target is to catch this share of the programs or, if {@code target} is 0, more than the baseline.
         */
        ResultRow comparedWith(CatchRate baseline, String baselineName, String work, double target) {
            boolean met = target > 0 ? share() >= target : share() > baseline.share();
            return new ResultRow(
                    work,
                    toString(),
                    baseline + ", " + baselineName,
                    ResultRow.format("%.2f× as many", share() / baseline.share()),
                    (target > 0 ? ResultRow.format("%.0f%%", 100 * target) : "more") + (met ? ": met" : ": missed"));
        }

        @Override
        public String toString() {
            return (tried - passed.size()) + " of " + tried + ResultRow.format(" (%.1f%%)", 100 * share());
        }
    }

    static List<ResultRow> edgeCases(BenchmarkFolder workspace) throws IOException {
        var chosen = CatchRate.NONE;
        var uniform = CatchRate.NONE;
        double slowest = 0;
        for (var problem : problems(workspace)) {
            copy(workspace, problem);
            slowest = Math.max(slowest, workspace.runTimed("juez generate " + problem));
            chosen = chosen.plus(caught(workspace, problem));
            makeUniform(workspace, problem, CASES);
            uniform = uniform.plus(caught(workspace, problem));
            workspace.runTimed("rm -r " + problem);
        }
        System.err.println(
                "Not caught: " + chosen.passed() + ResultRow.format("\nThe slowest set took %.1f s.", slowest));
        var work = "Wrong programs caught by the default set";
        return List.of(chosen.comparedWith(uniform, CASES + " uniform cases", work, TARGET));
    }

    static List<String> problems(BenchmarkFolder workspace) throws IOException {
        return Problem.findIn(workspace.checkout().resolve("cases/trial")).stream()
                .map(Problem::id)
                .toList();
    }

    /** Copies a problem with its right solution alone, and puts its wrong programs in {@code wrong/}. */
    static void copy(BenchmarkFolder workspace, String problem) throws IOException {
        workspace.runTimed(
                "rm -rf wrong; mkdir wrong; cp -R '" + workspace.checkout().resolve("cases/trial/" + problem)
                        + "' .; mv " + problem + "/submissions/*_* wrong");
        workspace.write(
                problem + "/problem.yaml",
                "problem_format_version: 2025-09\ntype: pass-fail\nlimits: {time_limit: 1, memory: 256}\n");
    }

    /** Replaces a problem's set by so many uniformly random cases. */
    static void makeUniform(BenchmarkFolder workspace, String problem, int count) throws IOException {
        var secret = problem + "/data/secret";
        workspace.runTimed("rm -rf " + problem + "/data " + problem + "/generators/generated.yaml; "
                + UniformCases.command(problem, secret, count));
        workspace.write(problem + "/generators/tests.yaml", "count: 0\n");
        workspace.runTimed("juez generate " + problem);
    }

    /** Grades the wrong programs on the problem's test set. Fails if the set rejects the reference solution. */
    static CatchRate caught(BenchmarkFolder workspace, String problem) throws IOException {
        workspace.runTimed("juez grade --require-accepted " + problem + " " + problem + "/submissions/accepted");
        workspace.runTimed("juez grade --fail-fast --json report.json " + problem + " wrong");
        var entries = Report.read(workspace.path("report.json")).submissions();
        if (entries.stream().anyMatch(entry -> entry.cases().isEmpty())) {
            throw new IOException("a wrong program of " + problem + " was not run");
        }
        var passed = entries.stream().filter(entry -> entry.verdict() == Verdict.AC);
        return new CatchRate(
                entries.size(),
                passed.map(entry -> problem + "/" + entry.file()).toList());
    }
}
