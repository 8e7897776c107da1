package dev.juez.cluster.grader;

import dev.juez.checker.Verdict;
import dev.juez.cluster.wire.Mail;
import dev.juez.cluster.wire.Wire;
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
 * The results of a grading that has no report yet, so that one that is killed and run again goes on where it was. It is
 * an aid: what cannot be read or written is only graded again.
 */
public final class Notebook {
    /** Older notes are from a grading that nobody took up again, on machines that may have changed. */
    private static final Duration LIFE = Duration.ofDays(1);

    private final Optional<Path> folder;
    private final Set<Path> used = ConcurrentHashMap.newKeySet();
    private final Set<Path> earlier = new HashSet<>();

    /** What a note is about: some work, under the rules of its languages. */
    public record Topic(Mail.Work work, Map<String, String> rules) {}

    public Notebook(Optional<Path> cache) {
        folder = cache.map(top -> top.resolve("unfinished"));
        for (var file : folder.map(it -> it.toFile().listFiles()).orElse(new File[0])) {
            if (Instant.ofEpochMilli(file.lastModified()).plus(LIFE).isAfter(Instant.now())) {
                earlier.add(file.toPath());
            } else {
                var unused = file.delete();
            }
        }
    }

    public Optional<Result> recall(Topic topic) {
        try {
            var file = fileOf(topic).filter(earlier::contains);
            return file.isEmpty()
                    ? Optional.empty()
                    : Optional.of(Wire.unpack(Files.readAllBytes(file.get()), Result.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** A judge error is not kept, since its cause may be mended by then. A note cut short fails its checksum. */
    public void keep(Topic topic, Result result) {
        var file = fileOf(topic).filter(any -> result.outcome().verdict() != Verdict.JE);
        try {
            if (file.isPresent() && used.add(file.get()) && !earlier.contains(file.get())) {
                Files.createDirectories(file.get().getParent());
                Files.write(file.get(), Wire.pack(result));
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

    private Optional<Path> fileOf(Topic topic) {
        return folder.map(it -> it.resolve(Content.sha256(Wire.VERSION + " " + topic)));
    }
}
