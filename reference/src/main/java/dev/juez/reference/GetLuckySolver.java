package dev.juez.reference;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Solves {@code cases/getlucky} by the formula (f + k·n) mod m. The sum is at most about 10^18, which fits in a long.
 */
final class GetLuckySolver implements Solver {
    @Override
    public void solve(InputStream in, OutputStream out) throws IOException {
        var tokens = new InputTokens(in);
        long frequencies = tokens.nextInt();
        long start = tokens.nextInt();
        long step = tokens.nextInt();
        long presses = tokens.nextInt();
        out.write(((start + step * presses) % frequencies + "\n").getBytes(US_ASCII));
    }
}
