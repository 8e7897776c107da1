package dev.juez.checker.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A language's tools as they are on this machine.
 *
 * @param tools the language's {@code compiler} and {@code runtime}, under those keys, if it has them
 * @param reads what its programs and its compiler may read
 * @param compilerReads what its compiler alone may read
 */
public record Toolchain(Map<String, Path> tools, List<Path> reads, List<Path> compilerReads) {
    /** A text that changes when a tool is replaced. */
    String fingerprint() throws IOException {
        var stamp = new StringBuilder();
        for (var path : Stream.concat(tools.values().stream(), reads.stream()).toList()) {
            stamp.append(path.toRealPath()).append('\n');
            if (Files.isRegularFile(path)) {
                stamp.append(Files.size(path))
                        .append(' ')
                        .append(Files.getLastModifiedTime(path))
                        .append('\n');
            }
        }
        return stamp.toString();
    }
}
