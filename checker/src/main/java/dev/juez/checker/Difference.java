package dev.juez.checker;

/** The first difference between a wrong output and the answer, with the text around it in each. */
public record Difference(Side expected, Side found) {
    /**
     * A few lines of one text.
     *
     * @param line the number of the line on which {@code before} starts
     * @param before truncated if the text starts earlier
     * @param marked what differs; empty where this text lacks what the other has
     * @param after truncated if the text goes on
     */
    public record Side(long line, Report.Preview before, String marked, Report.Preview after) {}
}
