package dev.juez.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The SHA-256 of files, each read once for as long as it does not change. Any thread may use it. */
public final class FileDigests {
    /** A smaller file is hashed as fast as its digest would be fetched. */
    private static final long WORTH_STORING_BYTES = 128 << 10;

    private record StampedDigest(String stamp, String digest) {}

    private final CacheStore store;
    private final Map<Path, StampedDigest> known = new ConcurrentHashMap<>();

    /** The digests of large files are also saved in {@code store}, for later runs. */
    public FileDigests(CacheStore store) {
        this.store = store;
    }

    /** The file's SHA-256, in lower-case hexadecimal. */
    public String sha256(Path file) throws IOException {
        var stamp = FileStamp.of(file);
        if (!stamp.isSettled()) {
            return Content.of(file).sha256();
        }
        var text = stamp.text();
        var earlier = known.get(file);
        if (earlier != null && earlier.stamp().equals(text)) {
            return earlier.digest();
        }
        var digest = stamp.hasChangeTime() && stamp.size() >= WORTH_STORING_BYTES
                ? stored(file, "digest " + file.toUri() + " " + text)
                : Content.of(file).sha256();
        known.put(file, new StampedDigest(text, digest));
        return digest;
    }

    private String stored(Path file, String key) throws IOException {
        var found = store.read(key);
        if (found.isPresent()) {
            return new String(found.get(), UTF_8);
        }
        var digest = Content.of(file).sha256();
        store.write(key, digest.getBytes(UTF_8));
        return digest;
    }

    /** A key that is equal for files with the same bytes. An unreadable file's key is its path. */
    public String contentKey(Path file) {
        try {
            return sha256(file);
        } catch (IOException e) {
            return file.toUri().toString();
        }
    }
}
