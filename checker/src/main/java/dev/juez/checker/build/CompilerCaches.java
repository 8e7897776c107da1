package dev.juez.checker.build;

import dev.juez.checker.Limits;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.disk.FolderTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Spares a compiler that keeps a cache, as Go's does, from compiling its standard library for every program. The cache is
 * filled by the language's sample alone, and each build gets its own copy, so no program can affect another.
 */
final class CompilerCaches {
    /** A standard library takes far longer than a student's program may. */
    private static final Limits FILLING = CompilerRunner.LIMITS.withTime(Duration.ofMinutes(5));

    private final CompilerRunner compiler;
    private final ScratchFolder scratch;
    private final CacheStore store;
    private final Map<String, Path> filled = new HashMap<>();

    CompilerCaches(CompilerRunner compiler, ScratchFolder scratch, CacheStore store) {
        this.compiler = compiler;
        this.scratch = scratch;
        this.store = store;
    }

    /** False if the language's environment names no cache, or if its sample does not compile. */
    boolean copyInto(Build build) throws IOException {
        if (!build.language().environment().containsValue("{compiler-cache}")) {
            return false;
        }
        var cache = filledFor(build);
        if (Files.isDirectory(cache)) {
            try (var paths = Files.walk(cache)) {
                for (var path : paths.toList()) {
                    Files.copy(path, build.compilerCache().resolve(cache.relativize(path)));
                }
            }
        }
        return Files.isDirectory(cache);
    }

    /** Other jobs wait, since each would otherwise do the same work. */
    private synchronized Path filledFor(Build like) throws IOException {
        var language = like.language();
        var key = List.of(
                        "compiler-cache",
                        language.compile(),
                        language.environment(),
                        language.sample(),
                        like.toolchain().fingerprint())
                .toString();
        var cache = filled.get(key);
        if (cache == null) {
            cache = scratch.newFolder();
            if (!store.restore(key, cache)) {
                var sample = new BuildFolderFiles(SubmissionSources.of(language, language.sample()))
                        .writeTo(scratch.newFolder(), like.toolchain());
                cache = sample.compilerCache();
                if (compiler.runWithin(FILLING, sample, language.compile(), List.of())
                        .succeeded()) {
                    store.save(key, cache);
                } else {
                    FolderTrees.delete(cache);
                }
            }
            filled.put(key, cache);
        }
        return cache;
    }
}
