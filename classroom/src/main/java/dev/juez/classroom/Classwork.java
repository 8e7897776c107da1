package dev.juez.classroom;

import dev.juez.classroom.match.FileMapLine;
import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course;
import dev.juez.checker.Grader;
import dev.juez.checker.Judge;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.classroom.download.Intake;
import dev.juez.classroom.layout.Mentions;
import dev.juez.classroom.layout.NamePattern;
import dev.juez.classroom.match.Claim;
import dev.juez.classroom.match.Credits;
import dev.juez.classroom.match.JoinedPrograms;
import dev.juez.classroom.match.Pairing;
import dev.juez.classroom.match.Samples;
import dev.juez.classroom.similar.UntouchedStarters;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.problem.Overrides;
import dev.juez.problem.Problem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a class handed in, unpacked and paired with students and problems. Closing it removes what was unpacked. */
public final class Classwork implements AutoCloseable {
    private final TemporaryFolder temporary = new TemporaryFolder();
    private final Map<Problem, TestSet> testSets = new HashMap<>();
    private final Options options;
    private final Progress progress;
    private final List<Problem> assigned;
    private final List<Claim> claims;
    private final Course course;

    /**
     * How to read and grade it.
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
        /** The problems as they are, and the students as the download names them. */
        public static final Options DEFAULT = new Options(
                LanguageTable.builtIn(), Overrides.NONE, Optional.empty(), Optional.empty(), List.of(), false);
    }

    /**
     * Finds the programs in these files, folders and zips, and reads the test sets that they need, so that what is wrong
     * with the arguments is met before anything runs.
     *
     * @throws BadInputException if a problem, or a download as a whole, cannot be read
     */
    public Classwork(List<Problem> problems, List<Path> submissions, Options options, Progress progress) {
        this.options = options;
        this.progress = progress;
        try {
            var names = new Mentions(
                    problems,
                    (problem, file) -> options.languages()
                            .isCalledByDriver(file, testSet(problem).setup()));
            var words = names.words();
var roster = options.roster().map(Roster::index);
            var intake = new Intake(
                    temporary,
                    options.languages(),
                    names,
                    options.pattern().map(NamePattern::new),
                    name -> roster.filter(index -> index.recognizes(name, words))
                            .isPresent());
            submissions.forEach(intake::add);
            var mapLines = options.map().stream().map(line -> new FileMapLine(line.file(), line.student(), line.problem(), line.place())).toList();
 var pairing = Pairing.of(intake.handins(), names, roster, mapLines, progress);
            claims = pairing.claims();
            var needed = claims.stream()
                    .flatMap(claim -> claim.candidates().stream())
                    .collect(Collectors.toSet());
            assigned = intake.hasDownload()
                    ? problems
                    : problems.stream().filter(needed::contains).toList();
            assigned.forEach(this::testSet);
            var title = submissions.stream().limit(3).map(PathNames::of).collect(Collectors.joining(", "))
                    + (submissions.size() > 3 ? ", …" : "");
            course = new Course(title, intake.layouts(), pairing.students(), Marking.PLAIN, null);
        } catch (RuntimeException e) {
            temporary.close();
            throw e;
        }
    }

    private TestSet testSet(Problem problem) {
        return testSets.computeIfAbsent(problem, unread -> problem.testSet(options.overrides(), progress));
    }

    /** The class, before anything is graded. */
    public Course course() {
        return course;
    }

    /** Whether every program is one of its problem's own example submissions, which the user trusts. */
    public boolean hasOnlyProblemsOwn() {
        return claims.stream()
                .allMatch(claim -> claim.problem()
                        .filter(problem -> problem.owns(claim.submission()))
                        .isPresent());
    }

    /** Grades every program. The report has one entry for each file that is, or might have been, someone's work. */
    public Report grade(Judge judge) {
        var settled = new JoinedPrograms(this::testSet, options.languages())
                .withoutParts(new Samples(assigned, this::testSet).settle(claims, judge, progress));
        // A team's program is graded once, for all its members.
        var jobs = new LinkedHashMap<List<Object>, Grader.Job>();
        settled.stream()
                .filter(claim -> claim.refusal().isEmpty())
                .forEach(claim -> jobs.putIfAbsent(
                        jobKey(claim),
                        new Grader.Job(
                                claim.submission(), testSet(claim.problem().orElseThrow()))));
        var graded = new Grader(judge)
                .grade(assigned.stream().map(this::testSet).toList(), List.copyOf(jobs.values()), progress);
        var inOrder = graded.submissions().iterator();
        var results = new HashMap<List<Object>, Report.Entry>();
        jobs.keySet().forEach(key -> results.put(key, inOrder.next()));
        var credits = new Credits(settled);
        var entries = new ArrayList<Report.Entry>();
        var search = new Counterexamples(graded.problems(), options.overrides(), progress);
        for (var claim : settled) {
            var entry = credits.credit(
                    claim,
                    claim.refusal()
                            .map(refusal -> refused(claim, refusal))
                            .orElseGet(() -> requireNonNull(results.get(jobKey(claim)))));
            entries.add(claim.problem()
                    .filter(problem -> options.shrink())
                    .map(problem -> search.addTo(entry, claim.submission(), problem))
                    .orElse(entry));
        }
        return Gradebook.of(graded.with(course, UntouchedStarters.excludeInferred(entries)))
                .report();
    }

    private static List<Object> jobKey(Claim claim) {
        return List.of(claim.handin(), claim.candidates());
    }

    private Report.Entry refused(Claim claim, Claim.Refusal refusal) {
        var set = claim.problem().map(this::testSet);
        return Report.Entry.notGraded(
                        claim.student().name(),
                        set.map(TestSet::id).orElse(""),
                        claim.handin().name(),
                        set.map(TestSet::maxScore).orElse(BigDecimal.ZERO),
                        refusal.reason())
                .unscored(refusal.verdict(), refusal.reason());
    }

    @Override
    public void close() {
        temporary.close();
    }
}
