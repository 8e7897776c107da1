package dev.juez.checker.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.run.RunEnding;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every runner. */
@ParameterizedClass
@ValueSource(booleans = {true, false})
class RunnerContractTest {
    private static Path executable;

    @Parameter
    boolean contained;

    private ProbeProgram probeProgram;

    @BeforeAll
    static void compile(@TempDir Path folder) throws Exception {
        executable = ProbeProgram.compile("probe", folder);
    }

    @BeforeEach
    void open(@TempDir Path folder) {
        probeProgram = contained
                ? ProbeProgram.contained(executable, folder, Integer.MAX_VALUE)
                : ProbeProgram.portable(executable, folder);
    }

    @AfterEach
    void close() {
        if (probeProgram != null) {
            probeProgram.close();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "nothing, Exited[code=0]",
        "exit 3, Exited[code=3]",
        "raise 11, Signalled[signal=11]",
        "raise 6, Signalled[signal=6]",
        "fill 3, Exited[code=0]",
        "fill 5, OverLimit[resource=OUTPUT]",
        "fill-named 5, OverLimit[resource=OUTPUT]",
        "spin-thread 20, Exited[code=0]",
        "reserve 1000, Exited[code=0]",
    })
    void theEndingIsReported(String attempt, String ending) throws IOException {
        assertThat(probeProgram.ending(attempt, ProbeProgram.ROOMY)).hasToString(ending);
    }

    @ParameterizedTest
    @ValueSource(strings = {"spin 20000", "spin-thread 20000", "sleep 20000", "stop"})
    void whatDoesNotEndIsStopped(String attempt) throws IOException {
        assertThat(probeProgram.ending(attempt, ProbeProgram.ROOMY.withTime(Duration.ofMillis(100))))
                .isIn(
                        new RunEnding.OverLimit(RunEnding.Resource.TIME),
                        new RunEnding.OverLimit(RunEnding.Resource.WAITING));
    }

    @Test
    void itReadsItsInputAndNoneOfTheGradersEnvironment() throws IOException {
        assertThat(probeProgram.run("copy").printed()).isEqualTo("input\ndone");
        assertThat(probeProgram.run("read id.in").printed()).isEqualTo("done");
        assertThat(probeProgram.run("environment").printed()).matches("ONLY=this (alone|PWD=\\S+) done");
    }

    @Test
    void aFloodOfErrorsKeepsItsStartAndItsEnd() throws IOException {
        var result = probeProgram.run("fill-errors 100").result();
        assertThat(result.succeeded()).isTrue();
        assertThat(result.errorOutput())
                .startsWith("start")
                .endsWith("end")
                .contains("…")
                .hasSizeLessThan(20_000);
    }

    @Test
    void aProgramThatCannotStartIsTheMachinesFault() {
        var missing =
                new ProbeProgram(executable.resolveSibling("missing"), probeProgram.scratch(), probeProgram.runner());
        assertThatThrownBy(() -> missing.run("nothing")).isInstanceOf(IOException.class);
    }

    @Test
    void closingEndsWhatIsRunning() throws Exception {
        var run = new FutureTask<>(() -> probeProgram.run("fork-and-rest", ProbeProgram.ROOMY, true));
        new Thread(run).start();
        ProbeProgram.await(
                () -> probeProgram.runningBelow(ProcessHandle.current()).size() == 2);
        var running = probeProgram.runningBelow(ProcessHandle.current());
        probeProgram.runner().close();
        assertThatThrownBy(run::get).satisfies(e -> assertThat(e.getCause()).isInstanceOf(CancellationException.class));
        ProbeProgram.await(() -> running.stream().noneMatch(probeProgram::isRunning));
    }
}
