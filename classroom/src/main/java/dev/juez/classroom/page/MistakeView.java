package dev.juez.classroom.page;

import dev.juez.checker.Diagnosis;
import dev.juez.checker.Report.Entry;
import dev.juez.files.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A diagnosis as a page shows it, with the lines of the source around the mistake. */
public record MistakeView(Diagnosis diagnosis, Message place, List<Line> excerpt) {
    private static final int LINES_AROUND = 3;

    /** A line of the source, numbered from 1. */
    public record Line(int number, String code) {}

    public static Optional<MistakeView> of(Entry entry) {
        return Optional.ofNullable(entry.diagnosis())
                .map(found -> new MistakeView(found, found.lineIn(entry.sources()), excerpt(entry, found)));
    }

    private static List<Line> excerpt(Entry entry, Diagnosis diagnosis) {
        var lines = entry.sources().stream()
                .filter(source -> source.name().equals(diagnosis.file()))
                .flatMap(source -> source.content().text().lines())
                .toList();
        return IntStream.rangeClosed(
                        Math.max(1, diagnosis.line() - LINES_AROUND),
                        Math.min(lines.size(), diagnosis.line() + LINES_AROUND))
                .mapToObj(number -> new Line(number, lines.get(number - 1)))
                .toList();
    }
}
