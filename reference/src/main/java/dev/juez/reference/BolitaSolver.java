package dev.juez.reference;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Solves {@code cases/bolita} in O(M), by tracking only the ball's position through the swaps. */
final class BolitaSolver implements Solver {
    private record Swap(int one, int other) {
        int move(int position) {
            if (position == one) {
                return other;
            }
            return position == other ? one : position;
        }
    }

    private static final List<Swap> SWAPS =
            List.of(new Swap(1, 2), new Swap(1, 3), new Swap(1, 4), new Swap(2, 3), new Swap(2, 4), new Swap(3, 4));

    @Override
    public void solve(InputStream in, OutputStream out) throws IOException {
        var tokens = new InputTokens(in);
        int position = tokens.nextInt();
        int moves = tokens.nextInt();
        for (int i = 0; i < moves; i++) {
            position = SWAPS.get(tokens.nextInt() - 1).move(position);
        }
        out.write((position + "\n").getBytes(US_ASCII));
    }
}
