package dev.juez.reference;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** A built-in reference solution for one problem. A solver keeps no state, so threads can share it. */
public interface Solver {
    /**
     * Writes the answer to an input that is within the problem's limits; checking those is the validator's job. Neither
     * stream is closed.
     *
     * @throws IOException if a stream fails, the input ends early, or a word stands where a number should
     */
    void solve(InputStream in, OutputStream out) throws IOException;
}
