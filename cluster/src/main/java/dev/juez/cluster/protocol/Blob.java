package dev.juez.cluster.protocol;

import java.util.regex.Pattern;

/** Identifies a file's content by its hash and size. Messages carry blobs, and workers request the bytes in chunks. */
public record Blob(String sha256, long bytes) {
    /** A chunk's size: well under any broker's message limit, yet large enough that a request for each costs little. */
    public static final int CHUNK_BYTES = 512 << 10;

    private static final Pattern SHA_256 = Pattern.compile("[0-9a-f]{64}");

    public Blob {
        if (!SHA_256.matcher(sha256).matches() || bytes < 0) {
            throw new IllegalArgumentException("not a hash and a size");
        }
    }
}
