package dev.juez.checker.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Code;
import dev.juez.checker.Exercise;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.UnitTests;
import dev.juez.checker.cache.CacheStore;
import dev.juez.checker.run.ForkRequest;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.checker.sandbox.SandboxRunner;
import dev.juez.checker.sandbox.SandboxUnavailableException;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A forked compiler that fails is silently replaced by a fresh one, so only counting shows that it works. */
@Tag("slow")
class ForkedCompilersTest {
    private record CountingRunner(Runner runner, List<String> runs) implements Runner {
        @Override
        public RunResult run(RunRequest run) throws IOException {
            runs.add("fresh");
            return runner.run(run);
        }

        @Override
        public Optional<RunResult> runForked(RunRequest run, ForkRequest fork) throws IOException {
            runs.add("forked");
            return runner.runForked(run, fork);
        }

        @Override
        public String isolation() {
            return runner.isolation();
        }

        @Override
        public boolean isSandboxed() {
            return true;
        }

        @Override
        public Optional<Path> findExposingFolder(SandboxPermissions permissions, List<Path> secrets) {
            return runner.findExposingFolder(permissions, secrets);
        }

        @Override
        public void close() {
            runner.close();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void laterJavaSourcesAreCompiledByAForkAlone(boolean withUnitTests, @TempDir Path folder) throws IOException {
        Needs.programs("javac");
        var source = Files.writeString(folder.resolve("A.java"), "class A { public static void main(String[] a) {} }");
        var test = Files.writeString(
                Files.createDirectory(folder.resolve("tests")).resolve("ATest.java"),
                "class ATest { @org.junit.jupiter.api.Test void starts() { A.main(null); } }");
        var tests = new UnitTests(new Code("", Map.of("ATest.java", test)), List.of());
        var setup = withUnitTests ? Setup.PLAIN.with(Exercise.PROGRAM.with(tests)) : Setup.PLAIN;
        var sources = SubmissionReader.read(Submission.of(source), LanguageCatalog.builtIn(), setup)
                .prepareFor(setup);

        try (var scratch = ScratchFolder.createIn(folder);
                var runner = new CountingRunner(SandboxRunner.open(scratch), new ArrayList<>());
                var toolchains = new ToolchainFinder(JudgeOptions.defaults().searchPath(), scratch)) {
            var builder = new ProgramBuilder(runner, scratch, toolchains, CacheStore.none());
            for (int student = 0; student < 3; student++) {
                assertThat(builder.build(sources, compile -> {}).products().resolve("classes/A.class"))
                        .exists();
            }

            assertThat(runner.runs()).hasSize(3).startsWith("fresh").endsWith("forked");
        } catch (SandboxUnavailableException e) {
            Needs.that(false, "the sandbox");
        }
    }
}
