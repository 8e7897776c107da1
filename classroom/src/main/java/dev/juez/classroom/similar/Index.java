package dev.juez.classroom.similar;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Which programs hold each window. It measures one program against all the others at once. */
final class Index {
    private static final int[] NOBODY = {};

    private final int size;
    private final Map<Long, int[]> holders = new HashMap<>();

    Index(List<Shape> shapes) {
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

    /** For each program, how many of these tokens lie in a window that it holds too. No tiling finds more. */
    int[] overlap(Shape shape, BitSet tokens) {
        var before = new int[shape.size() + 1];
        for (int at = 0; at < shape.size(); at++) {
            before[at + 1] = before[at] + (tokens.get(at) ? 1 : 0);
        }
        var overlap = new int[size];
        var reached = new int[size];
        for (int at = 0; at + Shape.WINDOW <= shape.size(); at++) {
            int end = before[at + Shape.WINDOW];
            if (end > before[at]) {
                for (int holder : holders.getOrDefault(shape.window(at), NOBODY)) {
                    overlap[holder] += end - Math.max(before[at], reached[holder]);
                    reached[holder] = end;
                }
            }
        }
        return overlap;
    }
}
