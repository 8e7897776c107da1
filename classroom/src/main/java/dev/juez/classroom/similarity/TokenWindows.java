package dev.juez.classroom.similarity;

import dev.juez.checker.Report;
import dev.juez.checker.Similarity;
import dev.juez.classroom.similarity.TokenNormalizer.NormalizedToken;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A program in the form in which it is compared: for each token, the hash of the window of tokens that starts there.
 * Within a window, an identifier is replaced by the distance to its previous use, so {@code a = a + b} equals {@code x
 * = x + y} and differs from {@code x = y + z}.
 */
final class TokenWindows {
    /** The number of tokens in a window, which is also the length of the shortest match. */
    static final int WINDOW = 10;

    /** The hash where no window starts: near a function's end, and where a window has been repeated too often. */
    static final long NONE = 0;

    /** Limiting repeats keeps a table of numbers from counting as a long program, and keeps matching linear in time. */
    private static final int MOST_REPEATS = 4;

    private final long[] windows;
    private final List<Position> positions;

    /** A token's file and line, and how many functions or other passages start before it in the file. */
    private record Position(String file, int line, int section) {}

    @SuppressWarnings("ArrayRecordComponent") // It never leaves the constructor, and is never tested for equality.
    private record Passage(List<Position> spots, long[] windows) {}

    TokenWindows(TokenNormalizer normalizer, List<Report.Source> sources) {
        // Sort the passages by their hashes, so that reordering functions cannot even change a tie between matches.
        var passages = sources.stream()
                .flatMap(source -> passages(normalizer, source).stream())
                .sorted(Comparator.comparing(Passage::windows, Arrays::compare))
                .toList();
        windows = passages.stream()
                .flatMapToLong(each -> LongStream.of(each.windows()))
                .toArray();
        positions = passages.stream().flatMap(each -> each.spots().stream()).toList();
        var repeats = new HashMap<Long, Integer>();
        for (int at = 0; at < windows.length; at++) {
            if (repeats.merge(windows[at], 1, Integer::sum) > MOST_REPEATS) {
                windows[at] = NONE;
            }
        }
    }

    private static List<Passage> passages(TokenNormalizer normalizer, Report.Source source) {
        var text = source.content().text();
        var breaks = IntStream.range(0, text.length())
                .filter(at -> text.charAt(at) == '\n')
                .toArray();
        var passages = normalizer.passages(text).stream()
                .filter(words -> !words.isEmpty())
                .toList();
        var starts = passages.stream()
                .mapToInt(words -> words.get(0).start())
                .sorted()
                .toArray();
        return passages.stream()
                .map(words -> new Passage(
                        words.stream()
                                .map(normalizedToken -> new Position(
                                        source.name(),
                                        1 + upTo(breaks, normalizedToken.start()),
                                        upTo(starts, normalizedToken.start())))
                                .toList(),
                        hashes(words)))
                .toList();
    }

    private static int upTo(int[] sorted, int most) {
        int at = Arrays.binarySearch(sorted, most);
        return at < 0 ? -at - 1 : at + 1;
    }

    private static long[] hashes(List<NormalizedToken> words) {
        var back = new int[words.size()];
        var last = new HashMap<String, Integer>();
        for (int at = 0; at < back.length; at++) {
            var before = last.put(words.get(at).text(), at);
            back[at] = before == null ? 0 : at - before;
        }
        var hashes = new long[words.size()];
        for (int from = 0; from + WINDOW <= hashes.length; from++) {
            long hash = 1;
            for (int step = 0; step < WINDOW; step++) {
                var normalizedToken = words.get(from + step);
                int distance = back[from + step] <= step ? back[from + step] : 0;
                hash = (hash
                                + (normalizedToken.isIdentifier()
                                        ? distance
                                        : normalizedToken.text().hashCode() + (1L << 32)))
                        * 0x9E3779B97F4A7C15L;
                hash ^= hash >>> 29;
            }
            hashes[from] = hash;
        }
        return hashes;
    }

    int size() {
        return windows.length;
    }

    /** The hash of the window that starts at this token; {@link #NONE} outside the program. */
    long window(int at) {
        return at < 0 || at >= windows.length ? NONE : windows[at];
    }

    /** The distinct hashes of the program's windows. */
    LongStream windows() {
        return LongStream.of(windows).filter(hash -> hash != NONE).distinct();
    }

    /** The tokens covered by any window whose hash passes the test. */
    BitSet tokensIn(LongPredicate kind) {
        var tokens = new BitSet();
        for (int at = 0; at < windows.length; at++) {
            if (windows[at] != NONE && kind.test(windows[at])) {
                tokens.set(at, at + WINDOW);
            }
        }
        return tokens;
    }

    /** Whether a function lies between this token and the previous one in the source. */
    boolean resumesAt(int at) {
        return positions.get(at).section() != positions.get(at - 1).section();
    }

    /** The source lines of a range of tokens. */
    Similarity.Lines lines(int from, int length) {
        var first = positions.get(from);
        return new Similarity.Lines(
                first.file(), first.line(), positions.get(from + length - 1).line());
    }
}
