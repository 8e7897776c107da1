package dev.juez.checker.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Difference;
import dev.juez.checker.Report;
import dev.juez.checker.text.Excerpts;
import java.io.IOException;

/** The bytes of a text from {@code start} up to {@code end}, which are on this line. */
record TextRange(long line, long start, long end) {
    private static final int BYTES_AROUND = 120;
    private static final int LINES_AROUND = 3;

    /**
     * Reads this range and its context from the text, cut between characters and, if lines are short, between lines.
     */
    Difference.Side showIn(OutputComparison.TextSource text) throws IOException {
        // One byte more tells whether the first line is whole.
        long skipped = Math.max(0, start - BYTES_AROUND - 1);
        byte[] bytes;
        try (var in = text.open()) {
            in.skipNBytes(skipped);
            bytes = in.readNBytes((int) (end - skipped) + BYTES_AROUND + 1);
        }
        int markFrom = boundary(bytes, (int) (start - skipped));
        int markTo = boundary(bytes, (int) (end - skipped));
        int from = markFrom;
        int earliest = skipped == 0 ? 0 : 1;
        int linesBefore = 0;
        for (; from > earliest && (bytes[from - 1] != '\n' || linesBefore < LINES_AROUND); from--) {
            linesBefore += bytes[from - 1] == '\n' ? 1 : 0;
        }
        while (from < markFrom && (bytes[from] & 0xC0) == 0x80) {
            from++;
        }
        int to = markTo;
        int latest = Math.min(bytes.length, (int) (end - skipped) + BYTES_AROUND);
        for (int lines = 0; to < latest && lines <= LINES_AROUND; to++) {
            lines += bytes[to] == '\n' ? 1 : 0;
        }
        to = Math.max(markTo, boundary(bytes, to));
        return new Difference.Side(
                line - linesBefore,
                new Report.Preview(new String(bytes, from, markFrom - from, UTF_8), skipped + from > 0),
                new String(bytes, markFrom, markTo - markFrom, UTF_8),
                new Report.Preview(new String(bytes, markTo, to - markTo, UTF_8), to < bytes.length));
    }

    private static int boundary(byte[] bytes, int at) {
        return at >= bytes.length ? bytes.length : Excerpts.characterStart(bytes, at);
    }
}
