/** Reports the values that a program compares; TracedSource describes the report. */
final class JuezTrace {
    private static final double[] LEFT = new double[400];
    private static final double[] CLOSEST = new double[400];
    private static final int[] RELATIONS = new int[400];
    private static final int[] IMPROVEMENTS = new int[400];
    private static int steps;

    static double trace(int site, int side, double value) {
        LEFT[site] = side == 1 ? LEFT[site] : value;
        double right = side == 1 ? value : 0;
        double size = java.lang.Math.abs(LEFT[site] - right);
        int relation = size == 0 ? 1 : (LEFT[site] < right ? 2 : 8) << (size > 1 ? 1 : 0);
        if (side > 0 && ((RELATIONS[site] & relation) == 0 || (size < CLOSEST[site] && IMPROVEMENTS[site]++ < 3))) {
            System.err.println(new StringBuilder("juez ").append(site).append(' ').append(LEFT[site]).append(' ').append(right));
            CLOSEST[site] = RELATIONS[site] != 0 && CLOSEST[site] < size ? CLOSEST[site] : size;
            RELATIONS[site] |= relation;
        }
        if (++steps > 1000000) {
            System.err.println("juez stopped");
            Runtime.getRuntime().halt(0);
        }
        return value;
    }

    static float trace(int site, int side, float value) {
        return (float) trace(site, side, (double) value);
    }

    static long trace(int site, int side, long value) {
        trace(site, side, (double) value);
        return value;
    }

    static int trace(int site, int side, int value) {
        return (int) trace(site, side, (double) value);
    }

    static boolean trace(int site, int side, boolean value) {
        return trace(site, side, value ? 1.0 : 0.0) > 0;
    }

    static <T> T trace(int site, int side, T value) {
        trace(site, side, value instanceof Number ? ((Number) value).doubleValue() : value == null || Boolean.FALSE.equals(value) ? 0 : 1);
        return value;
    }
}
