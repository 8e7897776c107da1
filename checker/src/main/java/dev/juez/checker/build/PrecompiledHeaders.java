package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.source.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes and caches precompiled headers. Each is alone in a folder that the compiler searches first, so the compiler
 * decides whether it applies. While one job precompiles a header, the others compile without it.
 */
final class PrecompiledHeaders {
    private static final long LEAST_ROOM_BYTES = 1L << 30;

    private final CompilerRunner compiler;
    private final ScratchFolder scratch;
    private final CacheStore store;
    private final Set<List<String>> attempted = ConcurrentHashMap.newKeySet();
    private final Map<List<String>, Path> ready = new ConcurrentHashMap<>();
    private volatile Supplier<Stream<SubmissionSources>> expectedPrograms = Stream::empty;
    private volatile int jobs = 1;
    private volatile boolean longRunning;

    PrecompiledHeaders(CompilerRunner compiler, ScratchFolder scratch, CacheStore store) {
        this.compiler = compiler;
        this.scratch = scratch;
        this.store = store;
    }

    void expect(Supplier<Stream<SubmissionSources>> programs, int atOnce) {
        expectedPrograms = programs;
        jobs = atOnce;
        attempted.retainAll(ready.keySet());
    }

    void expectMany() {
        longRunning = true;
    }

    /** The folder with the precompiled form of this program's first include, if that is cached or worth making now. */
    List<Path> foldersFor(SubmissionSources sources, Toolchain toolchain) throws IOException {
        var language = sources.language();
        // A header that the command itself includes comes before the program's first one.
        if (!startsWithHeader(sources) || language.compile().contains("-include")) {
            return List.of();
        }
        if (attempted.add(language.compile())) {
            obtain(language, toolchain);
        }
        return Stream.ofNullable(ready.get(language.compile())).toList();
    }

    /** A pragma or a macro that came first could change what the header means, here or in another file. */
    private static boolean startsWithHeader(SubmissionSources sources) {
        var language = sources.language();
        var header = language.shortcuts().header();
        return !header.isEmpty()
                && sources.texts().stream()
                        .skip(1)
                        .noneMatch(file -> file.text().contains(header))
                && Pattern.compile("\\s*+#\\s*+include\\s*+[<\"]" + Pattern.quote(header) + "[>\"]")
                        .matcher(language.patterns()
                                .codeOnly(sources.texts().get(0).text()))
                        .lookingAt();
    }

    private void obtain(Language language, Toolchain toolchain) throws IOException {
        var key = List.of(
                        "header",
                        language.compile(),
                        language.shortcuts(),
                        language.environment(),
                        toolchain.fingerprint())
                .toString();
        var folder = scratch.newFolder();
        if (folder.toFile().getUsableSpace() < LEAST_ROOM_BYTES) {
            return;
        }
        if (store.restore(key, folder)) {
            ready.put(language.compile(), folder);
        } else if ((longRunning || isWorthPrecompiling(language))
                && !store.runUnlessLocked(key, () -> precompile(language, toolchain, key, folder))) {
            // Another grader is making it, so the next program looks again.
            attempted.remove(language.compile());
        }
    }

    /**
     * Precompiling takes as long as two or three plain compilations, and every other job compiles without the header
     * meanwhile.
     */
    private boolean isWorthPrecompiling(Language language) {
        int least = 2 * jobs + 2;
        var users = expectedPrograms
                .get()
                .filter(each -> each.language().id().equals(language.id()) && startsWithHeader(each));
        return users.map(SubmissionSources::sha256).distinct().limit(least).count() == least;
    }

    private void precompile(Language language, Toolchain toolchain, String key, Path folder) throws IOException {
        var shortcuts = language.shortcuts();
        var command = new ArrayList<>(language.compile());
        command.addAll(Math.max(1, command.indexOf("{sources}")), shortcuts.precompile());
        var work = scratch.newFolder();
        try {
            var including = SubmissionSources.of(language, "#include <" + shortcuts.header() + ">\n");
            var build = new BuildFolderFiles(including).writeTo(work, toolchain);
            if (compiler.run(build, command, List.of()).succeeded() && Files.exists(build.program())) {
                var header = folder.resolve(shortcuts.header() + ".gch");
                Files.createDirectories(requireNonNull(header.getParent()));
                Files.move(build.program(), header);
                ready.put(language.compile(), folder);
                store.save(key, folder);
            }
        } finally {
            scratch.discard(work);
        }
    }
}
