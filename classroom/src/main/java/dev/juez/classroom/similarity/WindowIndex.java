package dev.juez.classroom.similarity;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An inverted index from each token window to the programs that contain it, to compare one program with all the others
 * at once.
 */
final class WindowIndex {
    private static final int[] NOBODY = {};

    private final int size;
    private final Map<Long, int[]> holders = new HashMap<>();

    WindowIndex(List<TokenWindows> shapes) {
        size = shapes.size();
        var lists = new HashMap<Long, IntStream.Builder>();
        for (int at = 0; at < size; at++) {
            int holder = at;
            shapes.get(at)
                    .windows()
                    .forEach(hash -> lists.computeIfAbsent(hash, key -> IntStream.builder())
                            .add(holder));
        }
        lists.forEach((hash, list) -> holders.put(hash, list.build().toArray()));
    }

    /**
     * For each program, how many of these tokens are in a window that it also contains: an upper bound on what tiling
     * finds.
     */
    int[] overlap(TokenWindows tokenWindows, BitSet tokens) {
        var before = new int[tokenWindows.size() + 1];
        for (int at = 0; at < tokenWindows.size(); at++) {
            before[at + 1] = before[at] + (tokens.get(at) ? 1 : 0);
        }
        var overlap = new int[size];
        var reached = new int[size];
        for (int at = 0; at + TokenWindows.WINDOW <= tokenWindows.size(); at++) {
            int end = before[at + TokenWindows.WINDOW];
            if (end > before[at]) {
                for (int holder : holders.getOrDefault(tokenWindows.window(at), NOBODY)) {
                    overlap[holder] += end - Math.max(before[at], reached[holder]);
                    reached[holder] = end;
                }
            }
        }
        return overlap;
    }
}
