package dev.juez.checker.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the sandbox measures, and the limits that only it enforces. CPU time and memory do not depend on the machine's speed. */
class ResourceLimitsTest {
    private static ProbeProgram probeProgram;
    private static Path folder;

    @BeforeAll
    static void open(@TempDir Path shared) throws Exception {
        folder = Files.createDirectory(shared.resolve("scratch"));
        probeProgram = ProbeProgram.contained(ProbeProgram.compile("probe", shared), folder, Integer.MAX_VALUE);
    }

    @AfterAll
    static void close() {
        if (probeProgram != null) {
            probeProgram.close();
            assertThat(folder).isEmptyDirectory();
        }
    }

    private static RunResult.Usage usage(String attempt) throws IOException {
        return probeProgram.run(attempt).result().usage().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"spin 500", "spin-thread 500"})
    void cpuTimeIsThatOfAllThreads(String attempt) throws IOException {
        assertThat(usage(attempt).cpuMs()).isBetween(485.0, 515.0);
    }

    @Test
    void sleepIsWallTimeAndNotCpuTime() throws IOException {
        var result = probeProgram
                .run("sleep 300", ProbeProgram.ROOMY.withTime(Duration.ofMillis(100)), false)
                .result();
        assertThat(result.succeeded()).isTrue();
        assertThat(result.wallMs()).isGreaterThanOrEqualTo(300);
    }

    @Test
    void memoryIsWhatWasTouched() throws IOException {
        assertThat(usage("memory 100").memoryBytes()).isBetween(95L << 20, 105L << 20);
        assertThat(usage("reserve 1000").memoryBytes()).isBetween(1L, 4L << 20);
    }

    @ParameterizedTest
    @CsvSource({
        "memory 66, MEMORY",
        "memory 600, MEMORY",
        "memory-thread 100, MEMORY",
        "threads 100, THREADS",
        "fill-files 80, FILES",
        "fill-unlinked 80, FILES",
        "nest 600, FILES",
    })
    void eachLimitIsHeld(String attempt, RunEnding.Resource resource) throws IOException {
        var result = probeProgram
                .run(attempt, ProbeProgram.ROOMY.withMemoryBytes(64L << 20), false)
                .result();
        assertThat(result.ending()).isEqualTo(new RunEnding.OverLimit(resource));
    }

    @Test
    void waitingForAProcessorDoesNotCount() throws Exception {
        // So many at once that each takes longer, by the clock, than a sleeper is allowed.
        int count = 6 * Math.min(8, Runtime.getRuntime().availableProcessors());
        var threads = Executors.newFixedThreadPool(count);
        try {
            Callable<RunEnding> run =
                    () -> probeProgram.ending("spin 200", ProbeProgram.ROOMY.withTime(Duration.ofMillis(250)));
            for (var ending : threads.invokeAll(Collections.nCopies(count, run))) {
                assertThat(ending.get()).isEqualTo(new RunEnding.Exited(0));
            }
        } finally {
            threads.shutdown();
        }
    }
}
