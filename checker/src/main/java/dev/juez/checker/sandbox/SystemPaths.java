package dev.juez.checker.sandbox;

import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.SandboxPermissions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;

/** What every contained run may open, besides what its {@link SandboxPermissions} names. */
final class SystemPaths {
    private static final String OF_ALL = """
            /lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /etc/ld.so.cache /usr/share/locale /usr/share/zoneinfo
            /dev/zero /dev/random /dev/urandom /sys/devices/system/cpu /proc/cpuinfo /proc/meminfo /proc/stat""";
    private static final String OF_COMPILERS =
            "/bin /usr/bin /usr/include /usr/libexec /usr/local/bin /usr/local/include /etc/alternatives";

    /** The program's own files in {@code /proc}. The rest of {@code /proc} describes the machine, and stays hidden. */
    private static final List<Path> OWN_PROC_FILES =
            List.of(Path.of("/proc/self/maps"), Path.of("/proc/self/stat"), Path.of("/proc/self/status"));

    private final List<Path> ofPrograms = outermost(OF_ALL);
    private final List<Path> ofCompilers = outermost(OF_ALL + " " + OF_COMPILERS);
    private final Map<Path, Optional<Path>> resolved = new ConcurrentHashMap<>();

    /** The paths that exist and are not inside another, since each Landlock rule slows every run a little. */
    private static List<Path> outermost(String names) {
        var real = new StringTokenizer(names);
        var paths = new LinkedHashSet<Path>();
        while (real.hasMoreTokens()) {
            real(Path.of(real.nextToken())).ifPresent(paths::add);
        }
        return paths.stream()
                .filter(path -> paths.stream().filter(path::startsWith).count() == 1)
                .toList();
    }

    private static Optional<Path> real(Path path) {
        try {
            return Optional.of(path.toRealPath());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    List<Path> readable(RunRequest run) {
        var paths = new ArrayList<>(run.permissions().mayFork() ? ofCompilers : ofPrograms);
        paths.addAll(OWN_PROC_FILES);
        paths.addAll(run.permissions().readable());
        if (run.input() != null) {
            paths.add(run.input());
        }
        return paths;
    }

    /** A fork can only narrow its server's rights, and needs its own files in {@code /proc}, whose id is not yet known. */
    List<Path> readableByServer(RunRequest run) {
        var paths = readable(run);
        paths.add(Path.of("/proc"));
        return paths;
    }

    List<Path> writable(RunRequest run) {
        return List.of(Path.of("/dev/null"), run.outputs().get(0));
    }

    /** The granted folder that holds one of these files, if any does. */
    Optional<Path> findExposingFolder(SandboxPermissions permissions, List<Path> secrets) {
        var granted = new ArrayList<>(ofCompilers);
        permissions
                .readable()
                .forEach(path -> real(path).filter(Files::isDirectory).ifPresent(granted::add));
        return secrets.stream()
                .flatMap(secret -> resolved.computeIfAbsent(secret, SystemPaths::real).stream())
                .flatMap(secret -> granted.stream().filter(secret::startsWith))
                .findFirst();
    }
}
