package dev.juez.generator;

import dev.juez.files.Content;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/** What the generator may learn from the reference solution besides its answers. Must be thread-safe. */
public interface ReferenceTracer {
    /** For an oracle that has no source to read, and whose runs are quick. */
    ReferenceTracer NONE = new ReferenceTracer() {
        @Override
        public List<BigDecimal> constants() {
            return List.of();
        }

        @Override
        public int affordableRuns() {
            return 3000;
        }

        @Override
        public Trace trace(Content input) {
            return new Trace(List.of(), false);
        }
    };

    /**
     * Two values that the reference compared.
     *
     * @param site the same number for every evaluation of one comparison in its source
     */
    record Compared(int site, int line, double left, double right) {}

    /**
     * Some of what one run compared: for each site, at least one pair in each relation that occurred there.
     *
     * @param cutShort whether the run made so many comparisons that it was stopped
     */
    record Trace(List<Compared> comparisons, boolean cutShort) {}

    /** The numbers that are written in its source. */
    List<BigDecimal> constants();

    /**
     * How many runs on small inputs take a few seconds. The number must not depend on the machine, since it affects the
     * set.
     */
    int affordableRuns();

    /** Runs the reference. The trace is empty if it cannot be traced, and is the same each time for the same input. */
    Trace trace(Content input) throws IOException;
}
