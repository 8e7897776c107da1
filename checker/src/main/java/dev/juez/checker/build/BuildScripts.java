package dev.juez.checker.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.checker.Code;
import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.language.OtherJudgeSetting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/**
 * Builds one of a problem's own programs with its {@code build} and {@code run} scripts. Both are sandboxed like a
 * compiler, and may use the tools of a few languages. The result is never cached, since a script may write the folder's
 * path into it.
 */
public final class BuildScripts {
    /** With {@code exec}, the shell itself reads a script that names no interpreter. */
    private static final List<String> START = List.of("/bin/sh", "-c", "exec \"$0\" \"$@\"");

    private static final String RUN = "run";

    private final CompilerRunner compiler;
    private final ScratchFolder scratch;
    private final ToolchainFinder toolchains;
    private final LanguageCatalog languages;

    public BuildScripts(Runner runner, ScratchFolder scratch, ToolchainFinder toolchains, LanguageCatalog languages) {
        this.compiler = new CompilerRunner(runner, scratch);
        this.scratch = scratch;
        this.toolchains = toolchains;
        this.languages = languages;
    }

    /** The command that starts a script. */
    static List<String> command(Path script) {
        return Stream.concat(START.stream(), Stream.of(script.toString())).toList();
    }

    /**
     * Builds the program in a copy of this folder.
     *
     * @throws CannotRunException if {@code build} fails, or leaves no {@code run}
     */
    public Build build(Path source) {
        try {
            var folder = scratch.newFolder();
            Code.of(source).layIn(folder);
            var build = new Build(languages.executable(), folder, toolchain(), List.of(RUN), true);
            Files.createDirectories(build.products());
            makeRunnable(folder);
            if (Files.isRegularFile(folder.resolve("build"))) {
                var output = compiler.run(build, command(Path.of("./build")), List.of());
                if (!output.succeeded()) {
                    scratch.checkRoom();
                    throw new CannotRunException(
                            Verdict.CE, Reason.of("build-script").withDetail(Compilation.firstError(output.log())));
                }
                makeRunnable(folder);
            }
            if (!Files.isRegularFile(folder.resolve(RUN))) {
                throw new CannotRunException(Verdict.CE, Reason.of("no-run-script"));
            }
            return build;
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    /**
     * Marks every file executable, since a zip loses permissions and the sandbox forbids chmod, and removes Windows
     * line ends from scripts.
     */
    private static void makeRunnable(Path folder) throws IOException {
        List<Path> files;
        try (var all = Files.walk(folder)) {
            files = all.filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                    .toList();
        }
        for (var file : files) {
            if (FileSignature.of(file) == FileSignature.SCRIPT && Files.size(file) <= TextFiles.MAX_BYTES) {
                Files.writeString(file, Files.readString(file, ISO_8859_1).replace("\r\n", "\n"), ISO_8859_1);
            }
            var unused = file.toFile().setExecutable(true);
        }
    }

    private Toolchain toolchain() {
        var tools = new LinkedHashMap<String, Path>();
        var reads = new ArrayList<Path>();
        for (var language : languages.all()) {
            try {
                if (OtherJudgeSetting.ICPC_BUILD_SCRIPTS.valueFor(language.id()).isPresent()) {
                    var own = toolchains.toolchainFor(language);
                    own.tools().forEach((slot, tool) -> tools.put(language.id() + "-" + slot, tool));
                    reads.addAll(own.reads());
                    reads.addAll(own.compilerReads());
                }
            } catch (CannotRunException missing) {
                // A script that needs this language will say so itself.
            }
        }
        return new Toolchain(tools, reads.stream().distinct().toList(), List.of());
    }
}
