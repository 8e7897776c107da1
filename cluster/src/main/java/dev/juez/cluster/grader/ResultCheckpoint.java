package dev.juez.cluster.grader;

import dev.juez.checker.Verdict;
import dev.juez.cluster.protocol.ClusterMessage;
import dev.juez.cluster.protocol.WireProtocol;
import dev.juez.files.Content;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Saves each result in the cache as it arrives, so that a grading that is killed and run again resumes where it was.
 * I/O errors are ignored: a result that cannot be saved or loaded is simply graded again.
 */
public final class ResultCheckpoint {
    /** Older results are deleted: nobody resumed that grading, and the workers may have changed since. */
    private static final Duration MAX_AGE = Duration.ofDays(1);

    private final Optional<Path> folder;
    private final Set<Path> used = ConcurrentHashMap.newKeySet();
    private final Set<Path> earlier = new HashSet<>();

    /** Identifies a result: the work, and the fingerprints of its languages' rules. */
    public record Key(ClusterMessage.Work work, Map<String, String> rules) {}

    public ResultCheckpoint(Optional<Path> cache) {
        folder = cache.map(top -> top.resolve("unfinished"));
        for (var file : folder.map(it -> it.toFile().listFiles()).orElse(new File[0])) {
            if (Instant.ofEpochMilli(file.lastModified()).plus(MAX_AGE).isAfter(Instant.now())) {
                earlier.add(file.toPath());
            } else {
                var unused = file.delete();
            }
        }
    }

    public Optional<JobResult> load(Key key) {
        try {
            var file = fileOf(key).filter(earlier::contains);
            return file.isEmpty()
                    ? Optional.empty()
                    : Optional.of(WireProtocol.unpack(Files.readAllBytes(file.get()), JobResult.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /**
     * Saves a result, unless it is a judge error, whose cause may be fixed by the next run. A partly written file is
     * harmless, as it fails gzip's checksum when loaded.
     */
    public void save(Key key, JobResult result) {
        var file = fileOf(key).filter(any -> result.outcome().verdict() != Verdict.JE);
        try {
            if (file.isPresent() && used.add(file.get()) && !earlier.contains(file.get())) {
                Files.createDirectories(file.get().getParent());
                Files.write(file.get(), WireProtocol.pack(result));
            }
        } catch (IOException e) {
            // It would only have spared a second grading.
        }
    }

    public void clear() {
        used.forEach(file -> {
            var unused = file.toFile().delete();
        });
    }

    private Optional<Path> fileOf(Key key) {
        return folder.map(it -> it.resolve(Content.sha256(WireProtocol.VERSION + " " + key)));
    }
}
