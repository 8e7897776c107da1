package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.checker.Judge;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.classroom.download.SubmissionCollector;
import dev.juez.classroom.layout.PatternLayout;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.classroom.match.FileMapLine;
import dev.juez.classroom.match.FileMatching;
import dev.juez.classroom.match.MatchedFile;
import dev.juez.classroom.match.MultiFilePrograms;
import dev.juez.classroom.match.OutputFileGroups;
import dev.juez.classroom.match.ProblemByFunctionMatcher;
import dev.juez.classroom.match.ProblemBySamplesMatcher;
import dev.juez.classroom.roster.RosterIndex;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.problem.Contest;
import dev.juez.problem.Overrides;
import dev.juez.problem.Problem;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The programs that a class handed in, unpacked and matched to students and problems. Closing it deletes the unpacked
 * files.
 */
public final class Classwork implements AutoCloseable {
    private static final int NAMES_IN_TITLE = 3;

    private final TemporaryFolder temporary = new TemporaryFolder();
    private final Map<Problem, TestSet> testSets = new HashMap<>();
    private final Map<Problem, String> letters = new LinkedHashMap<>();
    private final Options options;
    private final Progress progress;
    private final List<Problem> assigned;
    private final List<MatchedFile> matchedFiles;
    private final Course course;

    /**
     * How to read and grade the class's files.
     *
     * @param pattern how paths name students, such as <code>{student}_{problem}</code>, where no layout is detected
     * @param shrink whether to look for a small failing input for each wrong program
     */
    public record Options(
            LanguageTable languages,
            Overrides overrides,
            Optional<Roster> roster,
            Optional<String> pattern,
            List<FileMap.Line> map,
            boolean shrink) {
        /** Leaves the problems' settings unchanged, and takes the students' names from the download. */
        public static final Options DEFAULT = new Options(
                LanguageTable.builtIn(), Overrides.NONE, Optional.empty(), Optional.empty(), List.of(), false);
    }

    /**
     * Finds the programs in these files, folders and zips, and reads the test sets that they need, so that a mistake in
     * the arguments is reported before any program runs.
     *
     * @throws BadInputException if a problem, or a download as a whole, cannot be read
     */
    public Classwork(List<Problem> problems, List<Path> submissions, Options options, Progress progress) {
        this(problems, null, submissions, options, progress);
    }

    /** The same for a contest, whose title and letters go into the report. A lone problem is no contest. */
    public Classwork(Contest contest, List<Path> submissions, Options options, Progress progress) {
        this(
                contest.problems().stream().map(Contest.Entry::problem).toList(),
                contest.isLoneProblem() ? null : problemSetOf(contest),
                submissions,
                options,
                progress);
        if (contest.hasProblemList()) {
            contest.problems().forEach(entry -> letters.put(entry.problem(), entry.letter()));
        }
    }

    private Classwork(
            List<Problem> problems,
            Course.@Nullable ProblemSet contest,
            List<Path> submissions,
            Options options,
            Progress progress) {
        this.options = options;
        this.progress = progress;
        try {
            var mentions = new ProblemMentions(
                    problems,
                    (problem, file) -> options.languages()
                            .isCalledByDriver(file, testSet(problem).setup()));
            var roster = options.roster().map(Roster::index);
            var collector = collector(mentions, roster);
            var outputs = new OutputFileGroups(this::testSet, temporary);
            submissions.forEach(path -> collect(path, problems, collector, outputs));
            var mapLines = options.map().stream()
                    .map(line -> new FileMapLine(line.file(), line.student(), line.problem(), line.place()))
                    .toList();
            var matching = FileMatching.of(collector.studentFiles(), mentions, roster, mapLines, outputs, progress);
            matchedFiles = matching.matchedFiles();
            var needed = matchedFiles.stream()
                    .flatMap(matchedFile -> matchedFile.candidates().stream())
                    .collect(Collectors.toSet());
            assigned = collector.hasDownload()
                    ? problems
                    : problems.stream().filter(needed::contains).toList();
            assigned.forEach(this::testSet);
            course = new Course(
                    titleOf(submissions), collector.layouts(), matching.students(), Marking.PLAIN, null, contest);
        } catch (RuntimeException e) {
            temporary.close();
            throw e;
        }
    }

    private static void collect(
            Path path, List<Problem> problems, SubmissionCollector collector, OutputFileGroups outputs) {

        if (outputs.isOneSubmission(path, problems)) {
            collector.addWhole(path);
        } else {
            collector.add(path);
        }
    }

    private SubmissionCollector collector(ProblemMentions mentions, Optional<RosterIndex> roster) {
        var words = mentions.assignmentWords();
        return new SubmissionCollector(
                temporary,
                options.languages(),
                mentions,
                options.pattern().map(PatternLayout::new),
                name -> roster.filter(index -> index.recognizes(name, words)).isPresent());
    }

    private static String titleOf(List<Path> submissions) {
        var names = submissions.stream()
                .limit(NAMES_IN_TITLE)
                .map(PathNames::nameOf)
                .collect(Collectors.joining(", "));
        return submissions.size() > NAMES_IN_TITLE ? names + ", …" : names;
    }

    private static Course.ProblemSet problemSetOf(Contest contest) {
        var letters = new LinkedHashMap<String, String>();
        contest.problems().forEach(entry -> letters.put(entry.problem().id(), entry.letter()));
        return new Course.ProblemSet(contest.title(), letters);
    }

    private TestSet testSet(Problem problem) {
        return testSets.computeIfAbsent(problem, unread -> problem.testSet(options.overrides(), progress));
    }

    /** The class and its students, before anything is graded. */
    public Course course() {
        return course;
    }

    /** Whether every program is one of its problem's own example submissions, which the user trusts. */
    public boolean hasOnlyProblemsOwn() {
        return matchedFiles.stream()
                .allMatch(matchedFile -> matchedFile
                        .problem()
                        .filter(problem -> problem.owns(matchedFile.submission()))
                        .isPresent());
    }

    /**
     * Grades every program. The report also has an entry for each file that may be a student's work but was not graded.
     */
    public Report grade(Judge judge) {
        var files = withProblemsAssigned(judge);
        var grading = new ClassGrading(this::testSet, options, progress);
        return Gradebook.of(grading.grade(files, assigned, course, judge)).report();
    }

    /** Settles the problem of each file whose name does not: by the functions that it defines, or else by the samples. */
    private List<MatchedFile> withProblemsAssigned(Judge judge) {
        var byFunction =
                new ProblemByFunctionMatcher(assigned, this::testSet, options.languages()).assignProblems(matchedFiles);
        var bySamples = new ProblemBySamplesMatcher(assigned, this::testSet, letters)
                .assignProblems(byFunction, judge, progress);
        return new MultiFilePrograms(this::testSet, options.languages()).withoutParts(bySamples);
    }

    @Override
    public void close() {
        temporary.close();
    }
}
