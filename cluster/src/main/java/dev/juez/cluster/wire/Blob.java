package dev.juez.cluster.wire;

import java.util.regex.Pattern;

/** Some bytes, named by what they are. */
public record Blob(String sha256, long bytes) {
    /** Well under any broker's limit for a message, and large enough that asking for each costs little. */
    public static final int PIECE_BYTES = 512 << 10;

    private static final Pattern SHA_256 = Pattern.compile("[0-9a-f]{64}");

    public Blob {
        if (!SHA_256.matcher(sha256).matches() || bytes < 0) {
            throw new IllegalArgumentException("not a hash and a size");
        }
    }
}
