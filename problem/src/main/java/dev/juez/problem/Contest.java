package dev.juez.problem;

import dev.juez.checker.JudgeOptions;
import dev.juez.files.BadInputException;
import dev.juez.files.Progress;
import dev.juez.formats.contest.ProblemLetters;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * A folder or a zip of problems, with the title, order and letters of its optional {@code contest.yaml}. Closing it
 * closes its problems.
 */
public abstract class Contest implements AutoCloseable {

    /** One of a contest's problems, with its letter. */
    public record Entry(String letter, Problem problem) {}

    /** For juez's own implementation. Programs get a contest from {@link #load}. */
    protected Contest() {}

    /**
     * The contest in this folder or zip. The path of one problem gives a contest of that problem alone.
     *
     * @throws BadInputException if there is no problem, or {@code contest.yaml} disagrees with the folder
     */
    public static Contest load(Path path) {
        return Problem.LOADER.loadContest(path);
    }

    /** The usual letter of the problem at this position, from 0: A to Z, then AA, AB and so on. */
    public static String letterAt(int position) {
        return ProblemLetters.letterAt(position);
    }

    /** The contest's short name, which is the name of its folder. */
    public abstract String id();

    /** The titles, by language code; empty if none is stated. A title that names no language is under {@code und}. */
    public abstract Map<String, String> title();

    /** The title in this language, or else in another, or else the id. */
    public String title(Locale locale) {
        return title().getOrDefault(
                        locale.getLanguage(),
                        title().values().stream().findFirst().orElse(id()));
    }

    /** The problems, in the contest's order. */
    public abstract List<Entry> problems();

    /** Whether the setter listed the problems. If not, their letters only follow the order of their names. */
    public abstract boolean hasProblemList();

    /** Whether the path was that of one problem, rather than a folder of them. */
    public abstract boolean isLoneProblem();

    /** This contest with {@link Problem#buildingWith} applied to each problem. */
    public abstract Contest buildingWith(Supplier<JudgeOptions> options);

    /** Writes all the problems in one zip, as the target judge imports a contest. If one is refused, nothing is written. */
    public abstract void export(ExportFormat target, Path zip, Progress progress);

    @Override
    public void close() {
        problems().forEach(entry -> entry.problem().close());
    }
}
