package dev.juez.cluster.worker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.cluster.protocol.Blob;
import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class BlobCacheTest {
    private static final String TEXT = "0123456789";
    private static final Blob BLOB = new Blob(Content.sha256(TEXT), TEXT.length());

    @AutoClose
    private final BlobCache cache = new BlobCache();

    private final List<Long> requestedOffsets = new ArrayList<>();

    /** Serves the text four bytes at a time. */
    private BlobCache.ChunkSource serving(String text) {
        return (blob, offset) -> {
            requestedOffsets.add(offset);
            return text.substring((int) offset, Math.min(text.length(), (int) offset + 4))
                    .getBytes(UTF_8);
        };
    }

    @Test
    void aBlobIsDownloadedOnce() {
        assertThat(cache.fetch(BLOB, serving(TEXT))).hasContent(TEXT);
        assertThat(cache.fetch(BLOB, serving(TEXT))).hasContent(TEXT);
        assertThat(requestedOffsets).containsExactly(0L, 4L, 8L);
    }

    @Test
    void aDeletedFileIsDownloadedAgain() throws IOException {
        Files.delete(cache.fetch(BLOB, serving(TEXT)));

        assertThat(cache.fetch(BLOB, serving(TEXT))).hasContent(TEXT);
    }

    @Test
    void anInterruptedDownloadResumes() {
        BlobCache.ChunkSource interrupted = (blob, offset) -> {
            if (offset > 0) {
                throw new CancellationException();
            }
            return serving(TEXT).chunk(blob, offset);
        };

        assertThatThrownBy(() -> cache.fetch(BLOB, interrupted)).isInstanceOf(CancellationException.class);
        assertThat(cache.fetch(BLOB, serving(TEXT))).hasContent(TEXT);
        assertThat(requestedOffsets).containsExactly(0L, 4L, 8L);
    }

    @Test
    void bytesThatKeepFailingTheHashRejectTheJobAndAreNotKept() {
        assertThatThrownBy(() -> cache.fetch(BLOB, serving("9876543210")))
                .isInstanceOf(JobRejectedException.class)
                .hasMessage("bad-data");
        assertThat(cache.pathOf(BLOB)).doesNotExist();
    }
}
