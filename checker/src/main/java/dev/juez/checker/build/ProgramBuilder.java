package dev.juez.checker.build;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.PathNames;
import dev.juez.source.language.OperatingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Turns a submission's sources into a {@link Build} that can be run. */
public final class ProgramBuilder {
    private final ScratchFolder scratch;
    private final ToolchainFinder toolchains;
    private final CompilerRunner compiler;
    private final PrecompiledHeaders headers;
    private final CompilerCaches caches;
    private final Set<List<String>> workingCommands = ConcurrentHashMap.newKeySet();
    private volatile boolean longRunning;

    /** @param store where precompiled headers are kept */
    public ProgramBuilder(Runner runner, ScratchFolder scratch, ToolchainFinder toolchains, CacheStore store) {
        this.scratch = scratch;
        this.toolchains = toolchains;
        compiler = new CompilerRunner(runner, scratch);
        caches = new CompilerCaches(compiler, scratch, store);
        headers = new PrecompiledHeaders(compiler, scratch, store);
    }

    /**
     * Announces the programs to come, and how many compile at once, to decide whether to precompile a header. They are
     * read only if need be.
     */
    public void expect(Supplier<Stream<SubmissionSources>> programs, int atOnce) {
        headers.expect(programs, atOnce);
    }

    /** Announces that programs will keep coming, as they do to a cluster's worker. */
    public void expectMany() {
        longRunning = true;
        headers.expectMany();
    }

    /**
     * Writes and compiles the sources in a new scratch folder, which the caller must discard.
     *
     * @param onCompiled is given the compiler's result, if a compiler ran
     * @throws CannotRunException if there is nothing to run
     */
    public Build build(SubmissionSources sources, Consumer<Report.Compile> onCompiled) {
        if (!sources.texts().isEmpty() && sources.texts().get(0).text().isBlank()) {
            throw new CannotRunException(Verdict.CE, Reason.of("empty"));
        }
        var toolchain = toolchain(sources);
        try {
            var folder = scratch.newFolder();
            try {
                var build = new BuildFolderFiles(sources).writeTo(folder, toolchain);
                if (!sources.language().compile().isEmpty()) {
                    compile(sources, build, onCompiled);
                }
                return build;
            } catch (IOException | RuntimeException e) {
                scratch.discard(folder);
                throw e;
            }
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    /**
     * A digest of all that determines the build and how it runs. A single file's name is left out unless the source
     * mentions it; {@link SubmissionSources#withSubmittedFileName} puts the name back into the build's messages.
     *
     * @throws CannotRunException if a tool is missing
     */
    public String buildDigest(SubmissionSources sources) {
        try {
            var parts = List.of(
                    sources.language(), toolchain(sources).fingerprint(), new BuildFolderFiles(sources).sha256());
            return Content.of(parts.toString()).sha256();
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    /** The build in a folder that was restored from the cache, with the files' permissions. */
    public Build reopen(SubmissionSources sources, Path folder) {
        return new BuildFolderFiles(sources).describeBuild(folder, toolchain(sources));
    }

    /** The tools that compile and run these sources. */
    public Toolchain toolchain(SubmissionSources sources) {
        if (!sources.language().isExecutable() || sources.texts().isEmpty()) {
            return toolchains.toolchainFor(sources.language());
        }
        var searchPath = OperatingSystem.current()
                .environment(sources.folder(), List.of())
                .getOrDefault("PATH", "");
        var line = new ShebangLine(sources.texts().get(0).text(), searchPath);
        line.firstMissingProgram().ifPresent(name -> {
            throw new CannotRunException(Verdict.JE, Reason.of("missing-interpreter", name));
        });
        var reads = Stream.concat(
                toolchains.toolchainFor(sources.language()).reads().stream(), line.readablePrograms().stream());
        return new Toolchain(Map.of(), reads.toList(), List.of());
    }

    private void compile(SubmissionSources sources, Build build, Consumer<Report.Compile> onCompiled)
            throws IOException {
        boolean sampleCompiled = caches.copyInto(build);
        var outcome = new Compilation(compiler, build, sources).run(headers.foldersFor(sources, build.toolchain()));
        FolderTrees.delete(build.compilerCache());
        var adapter = build.language().adapter();
        var mainText = sources.texts().isEmpty() ? "" : sources.texts().get(0).text();
        boolean ok = outcome.result().succeeded();
        if (ok && build.language().startsAtClass()) {
            var mainClass = adapter.mainClass(build.products(), PathNames.stem(sources.main()), mainText);
            ok = mainClass.isPresent();
            Files.writeString(build.classFile(), mainClass.orElse(""));
        }
        onCompiled.accept(outcome.report(ok));
        if (!ok) {
            scratch.checkRoom();
            if (!sampleCompiled) {
                checkCompilerWorks(build);
            }
            var texts = sources.texts().stream()
                    .map(SubmissionSources.SourceFile::text)
                    .toList();
            var newer = adapter.newerCompilerNeeded(build.products(), texts, outcome.log());
            if (newer.isPresent()) {
                throw new CannotRunException(Verdict.JE, Reason.of(newer.get()));
            }
            throw new CannotRunException(Verdict.CE, outcome.reason());
        }
        workingCommands.add(build.language().compile());
        // The sandbox lets no linker change a file's mode.
        var unused = build.program().toFile().setExecutable(true);
    }

    /**
     * Compiles the language's sample program, so that a broken compiler gives {@code JE} and not {@code CE}. That is
     * skipped once the compiler has worked, unless this builder is long-running, when the compiler may break at any
     * time.
     */
    private void checkCompilerWorks(Build failed) throws IOException {
        var language = failed.language();
        if ((!longRunning && workingCommands.contains(language.compile()))
                || language.sample().isEmpty()) {
            return;
        }
        var trial = longRunning
                ? compiler.compileSample(failed, language.compile())
                : compiler.compileSampleOnce(failed, language.compile());
        if (!trial.succeeded()) {
            var tool = failed.expand(language.compile(), CompilerRunner.LIMITS).get(0);
            throw new CannotRunException(
                    Verdict.JE, Reason.of("broken-compiler", tool).withDetail(Compilation.firstError(trial.log())));
        }
    }
}
