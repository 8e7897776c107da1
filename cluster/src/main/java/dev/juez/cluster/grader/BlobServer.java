package dev.juez.cluster.grader;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.checker.TestSet;
import dev.juez.cluster.protocol.Blob;
import dev.juez.cluster.protocol.BlobJson;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.disk.TemporaryFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Holds the files that workers may request from this grader, by hash; no other file on the machine can be requested. It
 * serves a private copy of each file, since the original may be edited while its job waits. Thread-safe.
 */
public final class BlobServer implements AutoCloseable {
    private final TemporaryFolder copies = new TemporaryFolder();
    private final Map<Blob, Path> files = new ConcurrentHashMap<>();
    private final Map<Blob, byte[]> texts = new ConcurrentHashMap<>();
    private final Map<Path, Blob> hashed = new ConcurrentHashMap<>();
    private final IdentityHashMap<TestSet, Blob> testSets = new IdentityHashMap<>();

    /** A file of a job cannot be read. */
    public static final class UnreadableFileException extends IOException {
        private final String file;

        private UnreadableFileException(String file) {
            this.file = file;
        }

        public String file() {
            return file;
        }
    }

    /** Registers a test set's files, and returns the blob of its JSON description. Each test set is read only once. */
    public Blob register(TestSet testSet) throws UnreadableFileException {
        synchronized (testSets) {
            var known = testSets.get(testSet);
            if (known == null) {
                known = registerAsJson(testSet);
                testSets.put(testSet, known);
            }
            return known;
        }
    }

    /** Registers a program's files, and returns the blob of its JSON description. */
    public Blob register(Code code) throws UnreadableFileException {
        return registerAsJson(code);
    }

    private Blob registerAsJson(Object value) throws UnreadableFileException {
        var last = new AtomicReference<>("");
        try {
            var json = BlobJson.write(value, file -> {
                last.set(file.toString());
                return register(file);
            });
            var blob = new Blob(Content.of(json).sha256(), json.length);
            texts.put(blob, json);
            return blob;
        } catch (IOException e) {
            if (e.getCause() instanceof BadInputException noRoom) {
                throw noRoom;
            }
            throw new UnreadableFileException(requireNonNull(last.get()));
        }
    }

    private Blob register(Path file) throws IOException {
        var blob = hashed.get(file);
        if (blob == null) {
            var copy = copyOf(file);
            blob = new Blob(Content.of(copy).sha256(), Files.size(copy));
            if (files.putIfAbsent(blob, copy) != null) {
                Files.delete(copy);
            }
            hashed.put(file, blob);
        }
        return blob;
    }

    private Path copyOf(Path file) throws IOException {
        var copy = copies.newPath();
        try (var out = Files.newOutputStream(copy)) {
            Files.copy(file, out);
            return copy;
        } catch (IOException e) {
            if (Files.isRegularFile(file) && Files.isReadable(file)) {
                throw TemporaryFolder.writeFailure(e);
            }
            throw e;
        }
    }

    /** The chunk of a blob that starts at this offset; empty if the blob is unknown or the offset is outside it. */
    byte[] readChunk(Blob blob, long offset) {
        int length = (int) Math.max(0, Math.min(Blob.CHUNK_BYTES, blob.bytes() - offset));
        var text = texts.get(blob);
        var file = files.get(blob);
        if (offset < 0 || length == 0 || (text == null && file == null)) {
            return new byte[0];
        }
        if (text != null) {
            return Arrays.copyOfRange(text, (int) offset, (int) offset + length);
        }
        try (var in = Files.newInputStream(requireNonNull(file))) {
            in.skipNBytes(offset);
            return in.readNBytes(length);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    @Override
    public void close() {
        copies.close();
    }
}
