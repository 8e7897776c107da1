package dev.juez.generator.shape;

import java.util.BitSet;
import java.util.List;

/** Shapes for a grid or matrix. Most are patterns of empty cells and walls. */
public final class GridShapes {
    public static final List<ColumnShape> ALL = List.of(
            new ColumnShape("empty-grid", 3, s -> walls(s, (row, column) -> false)),
            new ColumnShape("full-grid", 2, s -> walls(s, (row, column) -> true)),
            new ColumnShape("few-walls", 3, s -> scattered(s, 3 + s.random.below(10))),
            new ColumnShape("some-walls", 3, s -> scattered(s, 15 + s.random.below(22))),
            new ColumnShape("mostly-walls", 1, s -> scattered(s, 60 + s.random.below(35))),
            new ColumnShape("chessboard", 2, s -> walls(s, (row, column) -> (row + column) % 2 == 1)),
            new ColumnShape("snake", 3, s -> walls(s, (row, column) -> snake(row, column, height(s), s.width))),
            new ColumnShape("upright-snake", 2, s -> walls(s, (row, column) -> snake(column, row, s.width, height(s)))),
            new ColumnShape("maze", 3, GridShapes::maze),
            new ColumnShape("rings", 1, s -> walls(s, (row, column) -> fromBorder(s, row, column) % 2 == 1)),
            new ColumnShape("frame", 1, s -> walls(s, (row, column) -> fromBorder(s, row, column) == 0)),
            new ColumnShape("stripes", 1, s -> {
                boolean across = s.random.chance(50);
                walls(s, (row, column) -> (across ? row : column) % 2 == 1);
            }),
            new ColumnShape(
                    "diagonal-wall", 2, s -> walls(s, (row, column) -> row + column == (height(s) + s.width - 2) / 2)),
            new ColumnShape("blocks", 2, GridShapes::blocks),
            new ColumnShape("slope", 2, s -> s.fillByHeight(i -> i / s.width + i % s.width, height(s) + s.width - 2L)),
            new ColumnShape(
                    "winding-slope",
                    2,
                    s -> s.fillByHeight(
                            i -> i / s.width % 2 == 0 ? i : i + s.width - 1 - 2 * (i % s.width), s.length - 1)));

    private interface WallPattern {
        boolean isWall(int row, int column);
    }

    private GridShapes() {}

    private static int height(ShapeBuffer s) {
        return s.length / s.width;
    }

    private static void walls(ShapeBuffer s, WallPattern plan) {
        boolean mixed = s.random.chance(s.high - s.low > 10 ? 25 : 50);
        long wall = s.floor == s.high ? s.low : s.high;
        s.fill(i -> !plan.isWall(i / s.width, i % s.width) ? s.floor : mixed ? s.randomOtherThan(s.floor) : wall);
    }

    /** Random walls. Two opposite corners stay clear, so that a path between them is not blocked at its first step. */
    private static void scattered(ShapeBuffer s, int percent) {
        int clear = Math.min(height(s), s.width) > 8 ? 3 : 1;
        walls(
                s,
                (row, column) -> s.random.chance(percent)
                        && row + column >= clear
                        && height(s) - 1 - row + s.width - 1 - column >= clear);
    }

    private static boolean snake(int row, int column, int height, int width) {
        return row % 2 == 1 && row < height - 1 && column != (row % 4 == 1 ? width - 1 : 0);
    }

    private static int fromBorder(ShapeBuffer s, int row, int column) {
        return Math.min(Math.min(row, height(s) - 1 - row), Math.min(column, s.width - 1 - column));
    }

    private static void blocks(ShapeBuffer s) {
        var covered = new BitSet();
        for (int count = 1 + s.random.below(8); count > 0; count--) {
            int top = s.random.below(height(s));
            int left = s.random.below(s.width);
            int right = left + 1 + s.random.below(s.width - left);
            for (int row = top + s.random.below(height(s) - top); row >= top; row--) {
                covered.set(row * s.width + left, row * s.width + right);
            }
        }
        walls(s, (row, column) -> covered.get(row * s.width + column));
    }

    /** Corridors between the cells of even row and column, dug depth first, so that paths wind in all four directions. */
    private static void maze(ShapeBuffer s) {
        int[][] moves = {{0, 2}, {2, 0}, {0, -2}, {-2, 0}};
        var dug = new BitSet();
        var path = new int[s.length];
        dug.set(0);
        for (int depth = 1; depth > 0; ) {
            int cell = path[--depth];
            for (int move : s.random.permutation(4)) {
                int row = cell / s.width + moves[move][0];
                int column = cell % s.width + moves[move][1];
                int next = row * s.width + column;
                if (row >= 0 && row < height(s) && column >= 0 && column < s.width && !dug.get(next)) {
                    dug.set(next);
                    dug.set((cell + next) / 2);
                    path[++depth] = next;
                    depth++;
                    break;
                }
            }
        }
        walls(s, (row, column) -> !dug.get(row * s.width + column) && (row < height(s) - 2 || column < s.width - 2));
    }
}
