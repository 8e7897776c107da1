package dev.juez.reference;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;

/**
 * Solves {@code cases/cruise} in O(N·M). It simulates whole passes of the list until one starts at the same port as an
 * earlier one, which takes at most N passes, and then skips the cycles.
 */
final class CruiseSolver implements Solver {
    private static final int NEVER = -1;

    @Override
    public void solve(InputStream in, OutputStream out) throws IOException {
        var tokens = new InputTokens(in);
        int ports = tokens.nextInt();
        int turns = tokens.nextInt();
        int passes = tokens.nextInt();
        var left = new int[ports + 1];
        var right = new int[ports + 1];
        for (int port = 1; port <= ports; port++) {
            left[port] = tokens.nextInt();
            right[port] = tokens.nextInt();
        }
        var riversByTurn = new int[turns][];
        for (int turn = 0; turn < turns; turn++) {
            riversByTurn[turn] = tokens.nextLetter() == 'L' ? left : right;
        }
        out.write((finalPort(ports, riversByTurn, passes) + "\n").getBytes(US_ASCII));
    }

    private static int finalPort(int ports, int[][] riversByTurn, int passes) {
        var portAtPass = new int[ports];
        var passAtPort = new int[ports + 1];
        Arrays.fill(passAtPort, NEVER);
        int port = 1;
        for (int pass = 0; pass < passes; pass++) {
            int tail = passAtPort[port];
            if (tail != NEVER) {
                int cycle = pass - tail;
                return portAtPass[tail + (passes - tail) % cycle];
            }
            passAtPort[port] = pass;
            portAtPass[pass] = port;
            for (int[] rivers : riversByTurn) {
                port = rivers[port];
            }
        }
        return port;
    }
}
