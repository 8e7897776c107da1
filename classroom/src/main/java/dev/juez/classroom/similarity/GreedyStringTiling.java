package dev.juez.classroom.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;

/** Greedy string tiling: the longest run that two programs share, then the longest among the tokens left, and so on. */
final class GreedyStringTiling {
    /** A run of shared tokens, with its start in each program. */
    record Tile(int first, int second, int length) {}

    private final Queue<Tile> matches = new PriorityQueue<>(Comparator.comparingInt((Tile tile) -> -tile.length())
            .thenComparingInt(Tile::first)
            .thenComparingInt(Tile::second));
    private final BitSet takenFirst = new BitSet();
    private final BitSet takenSecond = new BitSet();

    private GreedyStringTiling() {}

    /** The shared runs, each at least one window long and none overlapping another. */
    static List<Tile> tiles(TokenWindows first, TokenWindows second) {
        var tiling = new GreedyStringTiling();
        tiling.match(first, second);
        return tiling.chooseTiles();
    }

    private void match(TokenWindows first, TokenWindows second) {
        var places = new HashMap<Long, List<Integer>>();
        for (int at = 0; at < second.size(); at++) {
            if (second.window(at) != TokenWindows.NONE) {
                places.computeIfAbsent(second.window(at), hash -> new ArrayList<>())
                        .add(at);
            }
        }
        for (int at = 0; at < first.size(); at++) {
            for (int other : places.getOrDefault(first.window(at), List.of())) {
                if (!same(first.window(at - 1), second.window(other - 1))) {
                    int more = 0;
                    while (same(first.window(at + more + 1), second.window(other + more + 1))) {
                        more++;
                    }
                    matches.add(new Tile(at, other, TokenWindows.WINDOW + more));
                }
            }
        }
    }

    private static boolean same(long window, long other) {
        return window != TokenWindows.NONE && window == other;
    }

    private List<Tile> chooseTiles() {
        var tiles = new ArrayList<Tile>();
        while (!matches.isEmpty()) {
            var match = matches.remove();
            var free = freeParts(match);
            if (free.contains(match)) {
                tiles.add(match);
                takenFirst.set(match.first(), match.first() + match.length());
                takenSecond.set(match.second(), match.second() + match.length());
            } else {
                matches.addAll(free);
            }
        }
        return tiles;
    }

    private List<Tile> freeParts(Tile match) {
        var parts = new ArrayList<Tile>();
        int from = 0;
        for (int at = 0; at <= match.length(); at++) {
            if (at == match.length() || takenFirst.get(match.first() + at) || takenSecond.get(match.second() + at)) {
                if (at - from >= TokenWindows.WINDOW) {
                    parts.add(new Tile(match.first() + from, match.second() + from, at - from));
                }
                from = at + 1;
            }
        }
        return parts;
    }
}
