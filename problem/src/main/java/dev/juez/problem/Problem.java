package dev.juez.problem;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A problem on disk: a problem folder, another judge's package, a bare folder of cases, or a zip of any of these. Each
 * method reads only the files that it needs. Unpacked files are removed on closing, or else when the JVM ends.
 */
public abstract class Problem implements AutoCloseable {
    /** The service behind the static methods of {@link Problem}. juez provides it; programs have no need to. */
    public interface Loader {
        /** See {@link Problem#create}. */
        List<String> create(Path folder, Locale locale, ProblemKind kind);

        /** See {@link Problem#load}. */
        Problem load(Path path);

        /** See {@link Problem#findIn}. */
        List<Problem> findIn(Path path);

        /** See {@link Contest#load}. */
        Contest loadContest(Path path);
        /** See {@link Problem#booklet}. */
        Content booklet(
                String title, Map<String, Problem> problems, SheetFormat format, Locale locale, Progress progress);
    }

    static final Loader LOADER = ServiceLoader.load(Loader.class, Problem.class.getClassLoader())
            .findFirst()
            .orElseThrow();

    /** For juez's own implementation. Programs get a problem from {@link #load} or {@link #findIn}. */
    protected Problem() {}

    /**
     * Writes a small working problem to start from, with its comments and statement in this language.
     *
     * @return the paths of the new files within the folder
     * @throws BadInputException if the folder has anything in it
     */
    public static List<String> create(Path folder, Locale locale) {
        return create(folder, locale, ProblemKind.PROGRAM);
    }

    /** Like {@link #create(Path, Locale)}, for any kind of problem. */
    public static List<String> create(Path folder, Locale locale, ProblemKind kind) {
        return LOADER.create(folder, locale, kind);
    }

    /**
     * The problem in this folder or zip.
     *
     * @throws BadInputException if there is no problem, or there are several
     */
    public static Problem load(Path path) {
        return LOADER.load(path);
    }

    /**
     * All the problems in this folder or zip, in natural order. Closing one problem of a zip closes them all.
     *
     * @throws BadInputException if there is no problem
     */
    public static List<Problem> findIn(Path path) {
        return LOADER.findIn(path);
    }

    /**
     * This problem with other options, such as languages and a cache, for building its reference solution, generators
     * and validators. The options are asked for only when a program must be found or built. The default is the user's
     * languages and no cache.
     */
    public abstract Problem buildingWith(Supplier<JudgeOptions> options);

    /** This problem with the sanitizer check of a C or C++ reference solution turned on, the default, or off. */
    public abstract Problem withSanitizers(boolean wanted);

    /** The problem's short name, which is the name of its folder. */
    public abstract String id();

    /** The problem's titles, by language code. */
    public abstract Map<String, String> title();

    /** Whether a program is one of the problem's example submissions, rather than a file that only lies near its cases. */
    public abstract boolean owns(Submission submission);

    /** The folder or zip, as it was given. */
    public abstract Path path();

    /** The cases, limits and scoring, read without the spec. Warnings go to {@code progress}. */
    public TestSet testSet(Progress progress) {
        return testSet(Overrides.NONE, progress);
    }

    /** The test set with a teacher's changes for one grading. */
    public abstract TestSet testSet(Overrides overrides, Progress progress);

    /**
     * Adds the report's undecided wordings for this problem to its {@code wordings.yaml}, where the teacher accepts or
     * refuses each. The next {@link #testSet} has her decisions.
     *
     * @param locale the language of the file's comments
     * @return what to tell her; empty if no wording waits
     */
    public abstract Optional<Message> recordWordings(Report report, Locale locale);

    /** The report's wordings for this problem that still wait for the teacher, the most used first. */
    public abstract List<UndecidedWording> undecidedWordings(Report report);

    /** Saves in {@code wordings.yaml} that a wording means this answer, or that it is wrong if no answer is given. */
    public abstract void decideWording(String printed, Optional<String> answer);

    /**
     * Brings the test set up to date with the spec, all or nothing.
     *
     * @param seed a seed to use instead of the seed in {@code tests.yaml}
     */
    public abstract Generation generate(OptionalLong seed, Progress progress);

    /** What {@link #generate} would do, without writing anything. */
    public abstract Generation previewGenerate(OptionalLong seed, Progress progress);

    /** Checks every case against the spec, the validators and its subtask's condition, and measures the set's coverage. */
    public abstract Validation validate(Progress progress);

    /** Checks these inputs against the spec and the validators. A folder stands for the {@code .in} files beneath it. */
    public abstract Validation validate(List<Path> inputs, Progress progress);

    /** Checks the whole problem: its cases and answers, the verdicts of its example submissions, and its time limit. */
    public abstract Verification verify(Progress progress);

    /** Looks for an input on which a program fails, and shrinks it. */
    public Stress stress(Stress.Request request, Progress progress) {
        return stress(request, input -> false, progress);
    }

    /** A stress test whose search and shrinking skip the inputs that are {@code excluded}. */
    public abstract Stress stress(Stress.Request request, Predicate<Content> excluded, Progress progress);

    /** Adds cases that catch the programs and mutants that the set misses. No case is ever removed. */
    public abstract Hardening harden(Hardening.Request request, Progress progress);

    /**
     * The problem's sheet to hand out: its statement, limits, subtasks and samples.
     *
     * @param locale the statement's language. If the problem lacks it, another is used, with a warning.
     * @throws BadInputException if there is no statement, or at the line of a formula or picture that cannot be shown
     */
    public abstract Content sheet(SheetFormat format, Locale locale, Progress progress);

    /**
     * The {@linkplain #sheet sheets} of several problems, behind a cover with this title.
     *
     * @param problems by their letters, in the map's order
     */
    public static Content booklet(
            String title, Map<String, Problem> problems, SheetFormat format, Locale locale, Progress progress) {
        return LOADER.booklet(title, problems, format, locale, progress);
    }

    /** Writes the problem as a zip for another judge. What that judge would grade differently is refused or warned of. */
    public abstract void export(ExportFormat target, Path zip, Progress progress);

    /**
     * Writes the zip that students get: the statement, the starter code, instructions in this language, and the samples or
     * the unit tests that are not secret. It is itself a problem.
     *
     * @throws BadInputException if it would have no case to try, or would give away something secret
     */
    public abstract void writeHandout(Path zip, Locale locale, Progress progress);

    /** Writes the problem as a problem folder that gives the same grades, all or nothing. The folder must be new or empty. */
    public abstract void importTo(Path target, Progress progress);

    @Override
    public abstract void close();
}
