package dev.juez.cluster.grader;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Code;
import dev.juez.checker.TestSet;
import dev.juez.cluster.wire.Blob;
import dev.juez.cluster.wire.Json;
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
 * All that workers may ask this grader for, by its hash. Nothing else on the machine can be named. It hashes and serves a
 * private copy of each file, since the original may be edited while its job waits. Any thread may use it.
 */
public final class Depot implements AutoCloseable {
    private final TemporaryFolder copies = new TemporaryFolder();
    private final Map<Blob, Path> files = new ConcurrentHashMap<>();
    private final Map<Blob, byte[]> texts = new ConcurrentHashMap<>();
    private final Map<Path, Blob> hashed = new ConcurrentHashMap<>();
    private final IdentityHashMap<TestSet, Blob> testSets = new IdentityHashMap<>();

    /** A file of a job cannot be read. */
    public static final class Unreadable extends IOException {
        private final String file;

        private Unreadable(String file) {
            this.file = file;
        }

        public String file() {
            return file;
        }
    }

    /** The blob that describes a test set. It is read once, however many jobs are for it. */
    public Blob stock(TestSet testSet) throws Unreadable {
        synchronized (testSets) {
            var known = testSets.get(testSet);
            if (known == null) {
                known = describe(testSet);
                testSets.put(testSet, known);
            }
            return known;
        }
    }

    /** The blob that describes a program. */
    public Blob stock(Code code) throws Unreadable {
        return describe(code);
    }

    private Blob describe(Object value) throws Unreadable {
        var last = new AtomicReference<>("");
        try {
            var json = Json.write(value, file -> {
                last.set(file.toString());
                return stock(file);
            });
            var blob = new Blob(Content.of(json).sha256(), json.length);
            texts.put(blob, json);
            return blob;
        } catch (IOException e) {
            if (e.getCause() instanceof BadInputException noRoom) {
                throw noRoom;
            }
            throw new Unreadable(requireNonNull(last.get()));
        }
    }

    private Blob stock(Path file) throws IOException {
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
                throw TemporaryFolder.noRoom(e);
            }
            throw e;
        }
    }

    /** The piece that starts here; empty if there is none. */
    byte[] piece(Blob blob, long offset) {
        int length = (int) Math.max(0, Math.min(Blob.PIECE_BYTES, blob.bytes() - offset));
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
