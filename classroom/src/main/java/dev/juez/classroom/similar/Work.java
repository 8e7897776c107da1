package dev.juez.classroom.similar;

import dev.juez.checker.Similarity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A student's program, with the tokens that are her own.
 *
 * @param entry its index in the report
 */
record Work(int entry, Author author, Shape shape, BitSet own) {
    int size() {
        return own.cardinality();
    }

    /** The share is of the smaller of the two, so that padding a copy does not thin it. */
    double share(int tokens, Work other) {
        return (double) tokens / Math.min(size(), other.size());
    }

    /** What it has in common with a later entry. A run that holds nothing of their own is left out. */
    Similarity.Pair with(Work other) {
        var runs = new ArrayList<Similarity.Run>();
        int tokens = 0;
        for (var tile : Tiling.of(shape, other.shape)) {
            int shared = (int) IntStream.range(0, tile.length())
                    .filter(step -> own.get(tile.first() + step) && other.own.get(tile.second() + step))
                    .count();
            if (shared > 0) {
                tokens += shared;
                runs.addAll(written(tile, other));
            }
        }
        runs.sort(Comparator.comparing(
                Similarity.Run::first,
                Comparator.comparing(Similarity.Lines::source).thenComparingInt(Similarity.Lines::from)));
        return new Similarity.Pair(entry, other.entry, Math.round(share(tokens, other) * 1000) / 1000.0, tokens, runs);
    }

    /** A tile as lines, cut where it steps over a function, which is no part of it. */
    private List<Similarity.Run> written(Tiling.Tile tile, Work other) {
        var runs = new ArrayList<Similarity.Run>();
        int from = 0;
        for (int at = 1; at <= tile.length(); at++) {
            if (at == tile.length()
                    || shape.resumesAt(tile.first() + at)
                    || other.shape.resumesAt(tile.second() + at)) {
                runs.add(new Similarity.Run(
                        shape.lines(tile.first() + from, at - from),
                        other.shape.lines(tile.second() + from, at - from)));
                from = at;
            }
        }
        return runs;
    }
}
