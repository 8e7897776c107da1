package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import dev.juez.classroom.similarity.ComparisonGroup;
import dev.juez.classroom.similarity.StarterFiles;
import dev.juez.classroom.similarity.UntouchedStarters;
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
     * Creates a search that ignores the starter code in these files and folders.
     *
     * @throws BadInputException if a path cannot be read, or holds no text
     */
    public static Lookalikes discounting(List<Path> starter) {
        return new Lookalikes(starter.stream()
                .flatMap(path -> StarterFiles.read(path).stream())
                .toList());
    }

    /** A copy of the report in which programs that are only the starter code have no score. */
    public Report withoutUntouchedStarters(Report report) {
        return report.with(Gradebook.of(report).course(), UntouchedStarters.exclude(report.submissions(), starter));
    }

    /** Finds the similar pairs in a report. The same entries always give the same result. */
    public Similarity in(Report report) {
        var parts = ComparisonGroup.of(report).stream()
                .map(group -> group.compare(starter))
                .toList();
        return new Similarity(
                parts.stream().mapToInt(Similarity::compared).sum(),
                ComparisonGroup.strongestPairs(
                        parts.stream().flatMap(part -> part.pairs().stream()), report.submissions()),
                parts.stream()
                        .flatMap(part -> part.tooShort().stream())
                        .sorted()
                        .toList());
    }
}
