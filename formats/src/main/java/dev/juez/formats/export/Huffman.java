package dev.juez.formats.export;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** A canonical prefix code, in which the commoner symbols are the shorter. */
final class Huffman {
    private final int[] lengths;
    private final int[] codes;

    Huffman(int[] counts, int longest) {
        var weights = counts.clone();
        // Readers want a complete code, and that takes two symbols.
        weights[0] = Math.max(1, weights[0]);
        weights[1] = Math.max(1, weights[1]);
        var depths = depths(weights);
        while (Arrays.stream(depths).anyMatch(depth -> depth > longest)) {
            Arrays.setAll(weights, symbol -> (weights[symbol] + 1) / 2);
            depths = depths(weights);
        }
        lengths = depths;
        codes = new int[counts.length];
        int next = 0;
        for (int length = 1; length <= longest; length++) {
            for (int symbol = 0; symbol < codes.length; symbol++) {
                if (lengths[symbol] == length) {
                    codes[symbol] = Integer.reverse(next++) >>> (32 - length);
                }
            }
            next <<= 1;
        }
    }

    private static int[] depths(int[] leaves) {
        var weights = Arrays.copyOf(leaves, 2 * leaves.length);
        var parents = new int[weights.length];
        var roots = new PriorityQueue<>(
                Comparator.<Integer>comparingInt(node -> weights[node]).thenComparingInt(node -> node));
        IntStream.range(0, leaves.length).filter(leaf -> leaves[leaf] > 0).forEach(roots::add);
        for (int node = leaves.length; roots.size() > 1; node++) {
            for (int child : List.of(roots.remove(), roots.remove())) {
                weights[node] += weights[child];
                parents[child] = node;
            }
            roots.add(node);
        }
        var depths = new int[weights.length];
        for (int node = weights.length - 1; node >= 0; node--) {
            depths[node] = parents[node] == 0 ? 0 : depths[parents[node]] + 1;
        }
        return Arrays.copyOf(depths, leaves.length);
    }

    IntStream lengths() {
        return Arrays.stream(lengths);
    }

    int length(int symbol) {
        return lengths[symbol];
    }

    /** The symbol's code, with its first bit lowest. */
    int bits(int symbol) {
        return codes[symbol];
    }
}
