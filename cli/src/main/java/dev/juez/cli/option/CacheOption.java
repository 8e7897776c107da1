package dev.juez.cli.option;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --no-cache}, and the location of the cache when it is in use. */
final class CacheOption {
    @Option(names = "--no-cache", descriptionKey = "option.no-cache")
    boolean disabled;

    /** The user's cache folder; empty with {@code --no-cache}, or if the user has no home folder. */
    Optional<Path> folder(Map<String, String> environment) {
        if (disabled) {
            return Optional.empty();
        }
        return absolute(environment.get("XDG_CACHE_HOME"))
                .or(() -> absolute(environment.get("HOME"))
                        .filter(Files::isDirectory)
                        .map(home -> home.resolve(".cache")))
                .or(() -> absolute(environment.get("LOCALAPPDATA")))
                .map(caches -> caches.resolve("juez"));
    }

    private static Optional<Path> absolute(@Nullable String value) {
        try {
            return Optional.ofNullable(value).map(Path::of).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
