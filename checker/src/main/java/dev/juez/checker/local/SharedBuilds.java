package dev.juez.checker.local;

import dev.juez.checker.Report;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.Build;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.ProgramBuilder;
import dev.juez.checker.build.SubmissionSources;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.cache.CompileOutcome;
import dev.juez.checker.cache.InstalledFiles;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.source.language.LanguageCatalog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compiles each distinct program once, and gives each caller a private copy. The copy comes from the cache or, if the
 * cache is not writable, from a temporary store in the scratch folder.
 */
final class SharedBuilds {
    private static final long TEMPORARY_STORE_BYTES = 256 << 20;

    private final ProgramBuilder builder;
    private final ScratchFolder scratch;
    private final JobSlots slots;
    private final CacheStore cache;
    private final String judgeIdentity;
    private final Map<String, SharedCompilation> compilations = new ConcurrentHashMap<>();
    private final InstalledFiles installed = new InstalledFiles();
    private @Nullable CacheStore temporaryStore;

    public SharedBuilds(
            ProgramBuilder builder, ScratchFolder scratch, JobSlots slots, CacheStore cache, String judgeIdentity) {
        this.builder = builder;
        this.scratch = scratch;
        this.slots = slots;
        this.cache = cache;
        this.judgeIdentity = judgeIdentity;
    }

    /**
     * Requests a build. If the compilation is cached, {@code onCompiled} is called at once, and the files are restored
     * only when needed.
     *
     * @throws CannotRunException if the program does not compile, or its tools are missing
     */
    public BuildHandle request(SubmissionSources sources, Consumer<Report.Compile> onCompiled) {
        // With no cache, nothing is looked up for a ready executable, and its digest would only delay the start.
        var key = cache.isNone() && needsNoCompiler(sources)
                ? ""
                : judgeIdentity + builder.buildDigest(sources) + stateOfLibraries(sources);
        var buildHandle =
                new BuildHandle(sources, compilations.computeIfAbsent(key, SharedCompilation::new), onCompiled);
        buildHandle.compileUnlessKnown();
        return buildHandle;
    }

    /** The state of the installed libraries, which only keys in the persistent cache need. */
    private String stateOfLibraries(SubmissionSources sources) {
        if (cache.isNone()) {
            return "";
        }
        var toolchain = builder.toolchain(sources);
        var places = Stream.concat(toolchain.reads().stream(), toolchain.compilerReads().stream());
        return installed.stateOf(
                places.toList(),
                sources.language().isLinked(),
                sources.texts().stream().map(file -> file.text()).toList());
    }

    /** These sources, or the same in the other language of their extension if they compile only in that language. */
    public SubmissionSources inLanguageThatCompiles(SubmissionSources sources, LanguageCatalog languages, Setup setup) {
        return sources.inOtherLanguage(languages)
                .filter(other -> !compiles(sources, setup) && compiles(other, setup))
                .orElse(sources);
    }

    private boolean compiles(SubmissionSources sources, Setup setup) {
        try {
            request(sources.prepareFor(setup), ignored -> {}).close();
            return true;
        } catch (CannotRunException refusal) {
            return false;
        }
    }

    private static boolean needsNoCompiler(SubmissionSources sources) {
        return sources.language().compile().isEmpty();
    }

    private synchronized CacheStore binaries() throws IOException {
        if (cache.isWritable()) {
            return cache;
        }
        if (temporaryStore == null) {
            temporaryStore = CacheStore.open(scratch.newFolder(), TEMPORARY_STORE_BYTES);
        }
        return temporaryStore;
    }

    /** The compilation that identical programs share. They wait on its lock for the first one, holding no job slot. */
    private static final class SharedCompilation {
        final String key;

        @Nullable
        CompileOutcome compilation;

        SharedCompilation(String key) {
            this.key = key;
        }
    }

    /** One submission's handle on a build. Closing the handle removes its copy of the files. */
    final class BuildHandle implements AutoCloseable {
        private final SubmissionSources sources;
        private final SharedCompilation shared;
        private final Consumer<Report.Compile> onCompiled;
        private @Nullable Build build;

        private BuildHandle(SubmissionSources sources, SharedCompilation shared, Consumer<Report.Compile> onCompiled) {
            this.sources = sources;
            this.shared = shared;
            this.onCompiled = onCompiled;
        }

        /** The cache key, which covers everything on which the build depends. */
        public String key() {
            return shared.key;
        }

        private void compileUnlessKnown() {
            if (needsNoCompiler(sources)) {
                return;
            }
            synchronized (shared) {
                if (shared.compilation == null) {
                    shared.compilation = CompileOutcome.find(cache, key()).orElse(null);
                }
                var known = shared.compilation;
                if (known == null) {
                    build = slots.runInSlot(this::compile);
                    return;
                }
                onCompiled.accept(known.compile());
                if (known.error() != null) {
                    throw new CannotRunException(Verdict.CE, known.error());
                }
            }
        }

        /**
         * The files, ready to run.
         *
         * @throws CannotRunException if they cannot be made
         */
        public Build build() {
            if (build == null && needsNoCompiler(sources)) {
                build = slots.runInSlot(() -> builder.build(sources, onCompiled));
            } else if (build == null) {
                synchronized (shared) {
                    build = slots.runInSlot(() -> restore().orElseGet(this::compile));
                }
            }
            return build;
        }

        private Optional<Build> restore() {
            try {
                var folder = scratch.newFolder();
                if (binaries().restore("build " + key(), folder)) {
                    return Optional.of(builder.reopen(sources, folder));
                }
                scratch.discard(folder);
                return Optional.empty();
            } catch (IOException e) {
                throw CannotRunException.machineFailed(e);
            }
        }

        private Build compile() {
            var compilations = new ArrayList<Report.Compile>();
            try {
                var binaries = binaries();
                var made = builder.build(sources, onCompiled.andThen(compilations::add));
                binaries.save("build " + key(), made.folder());
                compilations.forEach(compile -> remember(new CompileOutcome(compile, null)));
                return made;
            } catch (CannotRunException refusal) {
                // A compiler that was killed by the closing has found no error.
                slots.checkOpen();
                if (refusal.verdict() == Verdict.CE) {
                    compilations.forEach(compile -> remember(new CompileOutcome(compile, refusal.reason())));
                }
                throw refusal;
            } catch (IOException e) {
                throw CannotRunException.machineFailed(e);
            }
        }

        private void remember(CompileOutcome compilation) {
            shared.compilation = compilation;
            compilation.save(cache, key());
        }

        @Override
        public void close() {
            if (build != null) {
                scratch.discard(build.folder());
            }
        }
    }
}
