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
 * Builds each distinct program once. Whoever asks gets a private copy: from the cache or, if there is none to write
 * in, from a store in the scratch folder, which lasts as long as the judge.
 */
public final class SharedBuilds {
    private static final long PASSING_STORE_BYTES = 256 << 20;

    private final ProgramBuilder builder;
    private final ScratchFolder scratch;
    private final JobSlots slots;
    private final CacheStore cache;
    private final String provenance;
    private final Map<String, Distinct> distinct = new ConcurrentHashMap<>();
    private final InstalledFiles installed = new InstalledFiles();
    private @Nullable CacheStore passing;

    public SharedBuilds(
            ProgramBuilder builder, ScratchFolder scratch, JobSlots slots, CacheStore cache, String provenance) {
        this.builder = builder;
        this.scratch = scratch;
        this.slots = slots;
        this.cache = cache;
        this.provenance = provenance;
    }

    /**
     * A program that is built only if it has to be. If the cache knows how it compiles, that is heard at once.
     *
     * @throws CannotRunException if it is known not to compile, or its tools are missing
     */
    public Order order(SubmissionSources sources, Consumer<Report.Compile> onCompiled) {
        // With no cache, nothing is looked up for a ready executable, and its digest would only delay the start.
        var key = cache.isNone() && isReadyMade(sources)
                ? ""
                : provenance + builder.recipe(sources) + stateOfLibraries(sources);
        var order = new Order(sources, distinct.computeIfAbsent(key, Distinct::new), onCompiled);
        order.learnHowItCompiles();
        return order;
    }

    /** Only what outlives this judge needs it. */
    private String stateOfLibraries(SubmissionSources sources) {
        if (cache.isNone()) {
            return "";
        }
        var toolchain = builder.toolchain(sources);
        var places = Stream.concat(toolchain.reads().stream(), toolchain.compilerReads().stream());
        return installed.stateOf(places.toList(), sources.language().isLinked());
    }

    /** These sources, or the same in the other language of their extension if only that one takes them. */
    public SubmissionSources inLanguageThatCompiles(SubmissionSources sources, LanguageCatalog languages, Setup setup) {
        return sources.inOtherLanguage(languages)
                .filter(other -> !compiles(sources, setup) && compiles(other, setup))
                .orElse(sources);
    }

    private boolean compiles(SubmissionSources sources, Setup setup) {
        try {
            order(sources.under(setup), unheard -> {}).close();
            return true;
        } catch (CannotRunException refusal) {
            return false;
        }
    }

    private static boolean isReadyMade(SubmissionSources sources) {
        return sources.language().compile().isEmpty();
    }

    private synchronized CacheStore binaries() throws IOException {
        if (cache.keeps()) {
            return cache;
        }
        if (passing == null) {
            passing = CacheStore.in(scratch.newFolder(), PASSING_STORE_BYTES);
        }
        return passing;
    }

    /** What equal programs share. Its lock makes them wait for the first one's compiler, and take no slot meanwhile. */
    private static final class Distinct {
        final String key;

        @Nullable
        CompileOutcome compilation;

        Distinct(String key) {
            this.key = key;
        }
    }

    /** One submission's claim on a build. Closing it removes its copy. */
    public final class Order implements AutoCloseable {
        private final SubmissionSources sources;
        private final Distinct shared;
        private final Consumer<Report.Compile> onCompiled;
        private @Nullable Build build;

        private Order(SubmissionSources sources, Distinct shared, Consumer<Report.Compile> onCompiled) {
            this.sources = sources;
            this.shared = shared;
            this.onCompiled = onCompiled;
        }

        /** Stands for all that decides the build. */
        public String key() {
            return shared.key;
        }

        private void learnHowItCompiles() {
            if (isReadyMade(sources)) {
                return;
            }
            synchronized (shared) {
                if (shared.compilation == null) {
                    shared.compilation = CompileOutcome.recall(cache, key()).orElse(null);
                }
                var known = shared.compilation;
                if (known == null) {
                    build = slots.take(this::compile);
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
            if (build == null && isReadyMade(sources)) {
                build = slots.take(() -> builder.build(sources, onCompiled));
            } else if (build == null) {
                synchronized (shared) {
                    build = slots.take(() -> restore().orElseGet(this::compile));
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
            var heard = new ArrayList<Report.Compile>();
            try {
                var binaries = binaries();
                var made = builder.build(sources, onCompiled.andThen(heard::add));
                binaries.save("build " + key(), made.folder());
                heard.forEach(compile -> remember(new CompileOutcome(compile, null)));
                return made;
            } catch (CannotRunException refusal) {
                // A compiler that was killed by the closing has found no error.
                slots.checkOpen();
                if (refusal.verdict() == Verdict.CE) {
                    heard.forEach(compile -> remember(new CompileOutcome(compile, refusal.reason())));
                }
                throw refusal;
            } catch (IOException e) {
                throw CannotRunException.machineFailed(e);
            }
        }

        private void remember(CompileOutcome compilation) {
            shared.compilation = compilation;
            compilation.keep(cache, key());
        }

        @Override
        public void close() {
            if (build != null) {
                scratch.discard(build.folder());
            }
        }
    }
}
