package dev.juez.classroom.similarity;

import dev.juez.checker.Similarity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A student's program, ready for comparison.
 *
 * @param entry the program's index among the report's entries
 */
record ComparedProgram(int entry, ProgramAuthor author, TokenWindows shape, BitSet own) {
    int size() {
        return own.cardinality();
    }

    /** The share is of the smaller program, so that padding a copy does not lower it. */
    double share(int tokens, ComparedProgram other) {
        return (double) tokens / Math.min(size(), other.size());
    }

    /** Compares this program with that of a later entry. Shared runs without any original token are left out. */
    Similarity.Pair compareWith(ComparedProgram other) {
        var runs = new ArrayList<Similarity.Run>();
        int tokens = 0;
        for (var tile : GreedyStringTiling.tiles(shape, other.shape)) {
            int shared = (int) IntStream.range(0, tile.length())
                    .filter(step -> own.get(tile.first() + step) && other.own.get(tile.second() + step))
                    .count();
            if (shared > 0) {
                tokens += shared;
                runs.addAll(toLineRuns(tile, other));
            }
        }
        runs.sort(Comparator.comparing(
                Similarity.Run::first,
                Comparator.comparing(Similarity.Lines::source).thenComparingInt(Similarity.Lines::from)));
        return new Similarity.Pair(entry, other.entry, Math.round(share(tokens, other) * 1000) / 1000.0, tokens, runs);
    }

    /** A tile as ranges of lines, split wherever it skips over a function that is not part of it. */
    private List<Similarity.Run> toLineRuns(GreedyStringTiling.Tile tile, ComparedProgram other) {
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
