package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Grader;
import dev.juez.checker.Judge;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the problem of a program whose name does not say, or gives only a number, by running it on each problem's samples. */
public final class ProblemBySamplesMatcher {
    private static final int CASES_WHERE_NO_SAMPLES = 3;

    private final List<Problem> problems;
    private final Map<Problem, String> letters;
    private final Function<Problem, TestSet> testSets;
    private final ExerciseNumbers numbers;

    /** @param letters the problems' letters in their order, if the students know them by those */
    public ProblemBySamplesMatcher(
            List<Problem> problems, Function<Problem, TestSet> testSets, Map<Problem, String> letters) {
        this.letters = letters;
        numbers = new ExerciseNumbers(problems, List.copyOf(letters.keySet()));
        this.problems = problems;
        this.testSets = testSets;
    }

    /** Returns the same files, each with a single problem or with a refusal. */
    public List<MatchedFile> assignProblems(List<MatchedFile> matchedFiles, Judge judge, Progress progress) {
        var trials = runOnSamples(matchedFiles, judge, progress);
        var numberedPrograms = new NumberedPrograms(trials);
        return trials.stream()
                .map(trial -> numberedPrograms
                        .problemOf(trial)
                        .map(problem -> trial.file().withProblem(problem, "name"))
                        .orElseGet(() -> decideBySamples(trial)))
                .toList();
    }

    /** One trial for each file, in order. All the programs go to the judge together, so that they run in parallel. */
    private List<SampleTrial> runOnSamples(List<MatchedFile> files, Judge judge, Progress progress) {
        var byStudent = files.stream().collect(Collectors.groupingBy(MatchedFile::student));
        Function<MatchedFile, List<MatchedFile>> ownFiles = file -> requireNonNull(byStudent.get(file.student()));
        var jobs = files.stream()
                .flatMap(file -> toTry(file, ownFiles.apply(file)).stream()
                        .map(problem -> new Grader.Job(file.submission(), samplesOf(problem))))
                .toList();
        var entries = jobs.isEmpty()
                ? List.<Report.Entry>of()
                : new Grader(judge).grade(jobs, progress).submissions();
        var inOrder = entries.iterator();
        var trials = new ArrayList<SampleTrial>();
        for (var file : files) {
            var results = new LinkedHashMap<Problem, Report.Entry>();
            toTry(file, ownFiles.apply(file)).forEach(problem -> results.put(problem, inOrder.next()));
            var numbered = file.problem().isPresent() || results.isEmpty()
                    ? Optional.<Problem>empty()
                    : numbers.problemOf(file, ownFiles.apply(file));
            trials.add(new SampleTrial(file, numbered, results));
        }
        return trials;
    }

    /**
     * The problems whose samples the file must be run on. A problem chosen by name is checked too if it leaves the
     * student with two programs for one problem and none for another, as {@code suma.zip} may.
     */
    private List<Problem> toTry(MatchedFile matchedFile, List<MatchedFile> ownFiles) {
        if (matchedFile.refusal().isPresent()) {
            return List.of();
        }
        if (matchedFile.problem().isEmpty()) {
            // A wrong B.py may pass the samples of A by chance, and must not then take the place of A.py.
            boolean lettered = matchedFile.candidates().stream().anyMatch(each -> isNamedByLetter(matchedFile, each));
            return matchedFile.candidates().stream()
                    .filter(problem -> !lettered
                            || isNamedByLetter(matchedFile, problem)
                            || ownFiles.stream()
                                    .noneMatch(other -> isNamedByLetter(other, problem)
                                            || other.problem().equals(Optional.of(problem))))
                    .toList();
        }
        var lacking = problems.stream()
                .filter(problem ->
                        ownFiles.stream().noneMatch(each -> each.problem().equals(Optional.of(problem))))
                .toList();
        boolean doubted = "name".equals(matchedFile.matchedBy())
                && !lacking.isEmpty()
                && ownFiles.stream().filter(matchedFile::competesWith).count() > 1;
        return doubted
                ? Stream.concat(matchedFile.candidates().stream(), lacking.stream())
                        .toList()
                : List.of();
    }

    private TestSet samplesOf(Problem problem) {
        var set = testSets.apply(problem);
        if (set.setup().exercise().unitTests().isPresent()) {
            // Tests call a program by its names, so passing any of them tells its problem.
            return set;
        }
        var samples = set.cases().stream().filter(TestSet.Case::sample).toList();
        var tried = samples.isEmpty()
                ? set.cases().stream().limit(CASES_WHERE_NO_SAMPLES).toList()
                : samples;
        // A program that breaks a rule on the source is still for this problem.
        var setup = set.setup().with(set.setup().exercise().withRules(List.of()));
        return set.withSetup(setup)
                .withGroups(List.of(new TestSet.Group(
                        "sample", tried, BigDecimal.ONE, TestSet.Aggregation.ALL_OR_NOTHING, List.of())));
    }

    /** Whether the file, or a folder above it, is called by the problem's letter, as {@code B} or {@code problem_b}. */
    private boolean isNamedByLetter(MatchedFile matchedFile, Problem problem) {
        var letter = letters.get(problem);
        return letter != null
                && matchedFile.studentFile().problemHints().stream()
                        .anyMatch(name -> name.matches("(?iu)(problema?[ _-]*+)?" + Pattern.quote(letter)));
    }

    private MatchedFile decideBySamples(SampleTrial trial) {
        var file = trial.file();
        if (trial.results().isEmpty()) {
            return file;
        }
        var passed = trial.passed();
        if (file.problem().isPresent()) {
            return passed.size() == 1 && !passed.equals(file.candidates())
                    ? file.withProblem(passed.get(0), "samples")
                    : file;
        }
        var unjudged = trial.firstUnjudged();
        if (unjudged.isPresent()) {
            // The file is not a program, or the judge failed on samples that the program might have passed.
            return file.refused(
                    requireNonNull(unjudged.get().reason()), unjudged.get().verdict());
        }
        if (passed.size() == 1 && !isNamedByLetter(file, passed.get(0))) {
            return file.withProblem(passed.get(0), "samples");
        }
        // The letter is used last, since a file called a.py may be for any problem.
        var possible = passed.isEmpty() ? file.candidates() : passed;
        var lettered = possible.stream()
                .filter(problem -> isNamedByLetter(file, problem))
                .toList();
        if (lettered.size() == 1) {
            return file.withProblem(lettered.get(0), "name");
        }
        var ids = possible.stream().map(Problem::id).collect(Collectors.joining(", "));
        return file.refused(Reason.of(refusalCode(trial), ids), Verdict.NOT_GRADED);
    }

    private static String refusalCode(SampleTrial trial) {
        if (!trial.passed().isEmpty()) {
            return "ambiguous";
        }
        return trial.results().values().iterator().next().verdict() == Verdict.CE ? "unmatched-broken" : "unmatched";
    }
}
