package dev.juez.problem.store;

import dev.juez.files.Content;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Content that never changes, and so is read at most once for its hash. For one thread at a time. */
public final class HashedContent implements Content {
    private final Content content;
    private @Nullable String sha256;

    public HashedContent(Content content) {
        this.content = content;
    }

    /** The same hash with another copy of the bytes, so that this copy can be freed. */
    public HashedContent heldIn(Content other) throws IOException {
        var moved = new HashedContent(other);
        moved.sha256 = sha256();
        return moved;
    }

    /** The wrapped content, for a reader that has a quicker way to its bytes. */
    public Content content() {
        return content;
    }

    /** How many bytes some content has. */
    public static long sizeOf(Content content) throws IOException {
        var counter = new OutputStream() {
            long count;

            @Override
            public void write(int value) {
                count++;
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                count += length;
            }
        };
        content.writeTo(counter);
        return counter.count;
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        content.writeTo(out);
    }

    @Override
    public String sha256() throws IOException {
        if (sha256 == null) {
            sha256 = content.sha256();
        }
        return sha256;
    }
}
