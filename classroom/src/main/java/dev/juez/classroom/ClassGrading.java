package dev.juez.classroom;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.checker.Grader;
import dev.juez.checker.Judge;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.classroom.counterexample.CounterexampleFinder;
import dev.juez.classroom.download.StudentFile;
import dev.juez.classroom.match.EntryAttributor;
import dev.juez.classroom.match.MatchedFile;
import dev.juez.classroom.similarity.UntouchedStarters;
import dev.juez.files.Progress;
import dev.juez.problem.Problem;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Grades files that have been matched to students and problems, and makes the report's entry for each. */
record ClassGrading(Function<Problem, TestSet> testSets, Classwork.Options options, Progress progress) {
    /** A program and its problem. The members of a team share one, so that it is graded once. */
    private record JobKey(StudentFile file, List<Problem> problems) {
        static JobKey of(MatchedFile file) {
            return new JobKey(file.studentFile(), file.candidates());
        }
    }

    Report grade(List<MatchedFile> files, List<Problem> problems, Course course, Judge judge) {
        var jobs = jobsFor(files);
        var graded = new Grader(judge)
                .withDiagnoses()
                .grade(problems.stream().map(testSets).toList(), List.copyOf(jobs.values()), progress);
        var inOrder = graded.submissions().iterator();
        var results = new HashMap<JobKey, Report.Entry>();
        jobs.keySet().forEach(key -> results.put(key, inOrder.next()));

        var attributor = new EntryAttributor(files);
        var finder = new CounterexampleFinder(graded.problems(), options.overrides(), progress);
        var entries = new ArrayList<Report.Entry>();
        for (var file : files) {
            var result = file.refusal()
                    .map(refusal -> refused(file, refusal))
                    .orElseGet(() -> requireNonNull(results.get(JobKey.of(file))));
            entries.add(withCounterexample(attributor.attribute(file, result), file, finder));
        }
        return graded.with(course, UntouchedStarters.excludeInferred(entries));
    }

    private Map<JobKey, Grader.Job> jobsFor(List<MatchedFile> files) {
        var jobs = new LinkedHashMap<JobKey, Grader.Job>();
        for (var file : files) {
            if (file.refusal().isEmpty()) {
                var set = testSets.apply(file.problem().orElseThrow());
                jobs.putIfAbsent(JobKey.of(file), new Grader.Job(file.submission(), set));
            }
        }
        return jobs;
    }

    private Report.Entry withCounterexample(Report.Entry entry, MatchedFile file, CounterexampleFinder finder) {
        if (!options.shrink() || file.problem().isEmpty()) {
            return entry;
        }
        var problem = file.problem().get();
        return finder.addTo(
                entry, file.submission(), problem, testSets.apply(problem).setup());
    }

    private Report.Entry refused(MatchedFile matchedFile, MatchedFile.Refusal refusal) {
        var set = matchedFile.problem().map(testSets);
        return Report.Entry.notGraded(
                        matchedFile.student().name(),
                        set.map(TestSet::id).orElse(""),
                        matchedFile.studentFile().name(),
                        set.map(TestSet::maxScore).orElse(BigDecimal.ZERO),
                        refusal.reason())
                .withoutScore(refusal.verdict(), refusal.reason());
    }
}
