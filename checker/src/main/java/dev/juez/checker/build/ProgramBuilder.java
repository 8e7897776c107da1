package dev.juez.checker.build;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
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

/** Turns sources into something that runs. */
public final class ProgramBuilder {
    private final ScratchFolder scratch;
    private final ToolchainFinder toolchains;
    private final CompilerRunner compiler;
    private final PrecompiledHeaders headers;
    private final Set<List<String>> provenCommands = ConcurrentHashMap.newKeySet();
    private volatile boolean lasting;

    /** One that compiles through this runner, in this scratch folder, and keeps precompiled headers in this store. */
    public ProgramBuilder(Runner runner, ScratchFolder scratch, ToolchainFinder toolchains, CacheStore store) {
        this.scratch = scratch;
        this.toolchains = toolchains;
        compiler = new CompilerRunner(runner, scratch);
        headers = new PrecompiledHeaders(compiler, scratch, store);
    }

    /** Hears which programs are coming, so many at once. They are read only if a header might be worth making. */
    public void expect(Supplier<Stream<SubmissionSources>> programs, int atOnce) {
        headers.expect(programs, atOnce);
    }

    /** Hears that programs will keep coming. */
    public void expectMany() {
        lasting = true;
        headers.expectMany();
    }

    /**
     * The build, whose folder the caller discards.
     *
     * @param onCompiled hears how the compiler did, if one ran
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
     * A digest of all that decides what {@link #build} gives and how that runs. The name of a lone file is left out
     * unless its text uses it; a build's log and refusal then lack it too, until {@link SubmissionSources#withOwnName} puts it in.
     *
     * @throws CannotRunException if a tool is missing
     */
    public String recipe(SubmissionSources sources) {
        try {
            var parts = List.of(sources.language(), toolchain(sources).stamp(), new BuildFolderFiles(sources).sha256());
            return Content.of(parts.toString()).sha256();
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    /** The build in a folder that holds a copy of all the files, with their permissions, of one with the same recipe. */
    public Build reopen(SubmissionSources sources, Path folder) {
        return new BuildFolderFiles(sources).in(folder, toolchain(sources));
    }

    /** The tools that compile and run it, and what they read. */
    public Toolchain toolchain(SubmissionSources sources) {
        if (!sources.language().isExecutable() || sources.texts().isEmpty()) {
            return toolchains.of(sources.language());
        }
        var searchPath = OperatingSystem.current()
                .environment(sources.folder(), List.of())
                .getOrDefault("PATH", "");
        var line = new InterpreterLine(sources.texts().get(0).text(), searchPath);
        line.missing().ifPresent(name -> {
            throw new CannotRunException(Verdict.JE, Reason.of("missing-interpreter", name));
        });
        var reads = Stream.concat(toolchains.of(sources.language()).reads().stream(), line.grants().stream());
        return new Toolchain(Map.of(), reads.toList(), List.of());
    }

    private void compile(SubmissionSources sources, Build build, Consumer<Report.Compile> onCompiled)
            throws IOException {
        var outcome = new Compilation(compiler, build, sources).run(headers.foldersFor(sources, build.toolchain()));
        boolean ok = outcome.result().succeeded();
        if (ok && build.language().startsAtClass()) {
            var mainClass = JavaClasses.mainClass(build.products().resolve("classes"), sources);
            ok = mainClass.isPresent();
            Files.writeString(build.classFile(), mainClass.orElse(""));
        }
        onCompiled.accept(outcome.report(ok));
        if (!ok) {
            scratch.checkRoom();
            proveCompiler(build);
            if (build.language().startsAtClass()
                    && JavaClasses.needsJava25(build.products().resolve("classes"), sources, outcome.log())) {
                throw new CannotRunException(Verdict.JE, Reason.of("needs-java-25"));
            }
            throw new CannotRunException(Verdict.CE, outcome.reason());
        }
        provenCommands.add(build.language().compile());
        // The sandbox lets no linker change a file's mode.
        var unused = build.program().toFile().setExecutable(true);
    }

    /**
     * A compiler that has yet to compile anything may be the one at fault, so it is tried on a right program. So is that of
     * a builder that lasts for days, in which it may break.
     */
    private void proveCompiler(Build failed) throws IOException {
        var language = failed.language();
        if ((!lasting && provenCommands.contains(language.compile()))
                || language.sample().isEmpty()) {
            return;
        }
        var trial =
                lasting ? compiler.newTrial(failed, language.compile()) : compiler.trial(failed, language.compile());
        if (!trial.succeeded()) {
            var tool = failed.expand(language.compile(), CompilerRunner.LIMITS).get(0);
            throw new CannotRunException(
                    Verdict.JE, Reason.of("broken-compiler", tool).withDetail(Compilation.firstError(trial.log())));
        }
    }
}
