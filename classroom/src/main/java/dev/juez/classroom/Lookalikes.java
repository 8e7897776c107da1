package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import dev.juez.classroom.similar.Cohort;
import dev.juez.classroom.similar.StarterFiles;
import dev.juez.classroom.similar.UntouchedStarters;
import dev.juez.files.BadInputException;
import java.nio.file.Path;
import java.util.List;

/** Finds the programs of different students that look alike, from the sources in a report. */
public final class Lookalikes {
    private final List<String> starter;

    private Lookalikes(List<String> starter) {
        this.starter = starter;
    }

    /**
     * A search that discounts the code in these files and folders, which the teacher handed out.
     *
     * @throws BadInputException if one cannot be read, or holds no text
     */
    public static Lookalikes discounting(List<Path> starter) {
        return new Lookalikes(starter.stream()
                .flatMap(path -> StarterFiles.read(path).stream())
                .toList());
    }

    /** The same report, with no score for the programs that are only starter code. */
    public Report withoutUntouchedStarters(Report report) {
        return report.with(Gradebook.of(report).course(), UntouchedStarters.exclude(report.submissions(), starter));
    }

    /** The findings, which are the same whenever the entries are. */
    public Similarity in(Report report) {
        var parts = Cohort.of(report).stream()
                .map(cohort -> cohort.compare(starter))
                .toList();
        return new Similarity(
                parts.stream().mapToInt(Similarity::compared).sum(),
                Cohort.strongest(parts.stream().flatMap(part -> part.pairs().stream()), report.submissions()),
                parts.stream()
                        .flatMap(part -> part.tooShort().stream())
                        .sorted()
                        .toList());
    }
}
