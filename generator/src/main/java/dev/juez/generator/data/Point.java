package dev.juez.generator.data;

/** A point with integer coordinates of at most 62 bits. Points are ordered by x, then by y. */
public record Point(long x, long y) implements Comparable<Point> {
    /** 1 if a, b, c turn left, -1 if they turn right, and 0 if they are collinear. Exact. */
    public static int turn(Point a, Point b, Point c) {
        long ux = b.x - a.x;
        long uy = b.y - a.y;
        long vx = c.x - a.x;
        long vy = c.y - a.y;
        int high = Long.compare(Math.multiplyHigh(ux, vy), Math.multiplyHigh(uy, vx));
        return Integer.signum(high != 0 ? high : Long.compareUnsigned(ux * vy, uy * vx));
    }

    @Override
    public int compareTo(Point other) {
        return x != other.x ? Long.compare(x, other.x) : Long.compare(y, other.y);
    }
}
