package dev.juez.checker.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.Content;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Identifies the build of juez, the kind of machine and the sandbox, on which every cached entry depends. */
public final class JudgeIdentity {
    /** Enough for the first processor; reading them all is slow on a large machine. */
    private static final int CPU_INFO_BYTES = 2048;

    private static final List<String> CPU_FIELDS = List.of("model name", "CPU implementer", "CPU part", "cache size");

    private JudgeIdentity() {}

    /** A prefix for cache keys. If juez cannot identify its own build, the prefix is random, so nothing is reused. */
    public static String of(String isolation) {
        var parts = new StringJoiner("\n");
        parts.add(isolation).add(System.getProperty("os.name")).add(System.getProperty("os.arch"));
        parts.add(processor());
        // They are in one jar when packaged, and in two folders when run from an IDE.
        Stream.of(JudgeIdentity.class, Content.class)
                .map(JudgeIdentity::stampOfCode)
                .forEach(parts::add);
        return Content.sha256(parts.toString());
    }

    private static String processor() {
        try (var in = Files.newInputStream(Path.of("/proc/cpuinfo"))) {
            return new String(in.readNBytes(CPU_INFO_BYTES), UTF_8)
                    .lines()
                    .takeWhile(line -> !line.isEmpty())
                    .filter(line -> CPU_FIELDS.stream().anyMatch(line::startsWith))
                    .collect(Collectors.joining("\n"));
        } catch (IOException e) {
            return System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", "");
        }
    }

    private static String stampOfCode(Class<?> type) {
        try {
            var source = type.getProtectionDomain().getCodeSource();
            if (source != null && source.getLocation() != null) {
                return stampOf(Path.of(source.getLocation().toURI()));
            }
        } catch (IOException | URISyntaxException | IllegalArgumentException | FileSystemNotFoundException e) {
            // It was not loaded from a plain file.
        }
        return UUID.randomUUID().toString();
    }

    private static String stampOf(Path code) throws IOException {
        var stamps = new StringJoiner("\n");
        try (var files = Files.walk(code, FileVisitOption.FOLLOW_LINKS)) {
            for (var file : files.filter(Files::isRegularFile).sorted().toList()) {
                stamps.add(FileStamp.of(file).text());
            }
        }
        return stamps.toString();
    }
}
