package dev.juez.classroom.csv;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A row that may be the header. The likeliest has the most known titles, and then the most cells. */
record HeaderCandidate(ParsedCsv reading, int index, long known) {
    private static final int MOST_TITLE_ROWS = 30;
    private static final Comparator<HeaderCandidate> LIKELIHOOD = Comparator.comparingLong(HeaderCandidate::known)
            .thenComparingInt(start -> start.row().texts().size())
            .thenComparingInt(start -> start.row().cells().size());

    /** The likeliest header near the top of any of these readings of one file; empty if no row has a known title. */
    static Optional<HeaderCandidate> likeliestIn(List<ParsedCsv> readings) {
        return readings.stream()
                .flatMap(parsed -> IntStream.range(
                                0, Math.min(MOST_TITLE_ROWS, parsed.rows().size()))
                        .mapToObj(index -> of(parsed, index)))
                .filter(each -> each.known() > 0)
                .reduce((best, next) -> LIKELIHOOD.compare(next, best) > 0 ? next : best)
                .map(HeaderCandidate::pastTitles);
    }

    private static HeaderCandidate of(ParsedCsv parsed, int index) {
        var titles = parsed.rows().get(index).texts().stream();
        return new HeaderCandidate(
                parsed,
                index,
                titles.flatMap(title -> ColumnHeading.of(title).stream())
                        .distinct()
                        .count());
    }

    CsvRow row() {
        return reading.rows().get(index);
    }

    /**
     * Moves to the next row if that is as good a header, since a title such as "Students" may be above the header
     * "Name".
     */
    private HeaderCandidate pastTitles() {
        return index + 1 < reading.rows().size() && of(reading, index + 1).known >= known
                ? of(reading, index + 1)
                : this;
    }
}
