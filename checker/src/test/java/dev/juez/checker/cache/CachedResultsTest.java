package dev.juez.checker.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.checker.Limits;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CachedResultsTest {
    @ParameterizedTest
    @CsvSource({
        "AC,  990,  995,  0,   ,           true",
        "TLE, 1010, 1020,  ,   time-limit, true",
        "TLE, 1010, 2500,  ,   time-limit, false",
        "TLE, 5,    3000,  ,   time-limit, false",
        "TLE, 1004, 1005, 0,   time-limit, false",
        "TLE,     , 1005,  ,   time-limit, false",
        "RTE, 1,    2,     ,   bad-access, true",
        "RTE, 1,    2,    1,   exception,  true",
        "RTE, 1,    2,     ,   signal,     false",
        "RTE, 1,    2,    130, exit-code,  false",
        "JE,   ,     ,     ,   machine,    false",
    })
    void aVerdictThatTheMachineMayHaveDecidedIsNotKept(
            Verdict verdict, Double cpuMs, Double wallMs, Integer exitCode, String code, boolean kept) {
        var reason = code == null ? null : Reason.of(code);
        var result = new Report.CaseResult(
                "1", verdict, null, cpuMs, wallMs, null, exitCode, reason, null, null, null, null, false);

        assertThat(CachedResults.isRepeatable(result, Limits.DEFAULT)).isEqualTo(kept);
    }

    @Test
    void anotherIsolationHasOtherKeys() {
        assertThat(JudgeIdentity.of("none"))
                .isEqualTo(JudgeIdentity.of("none"))
                .isNotEqualTo(JudgeIdentity.of("landlock"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRememberedDigestDoesNotOutliveAnEditThatKeepsSizeAndTime(@TempDir Path folder) throws Exception {
        var file = Files.writeString(folder.resolve("1.in"), "1".repeat(1 << 18));
        var modified = Files.getLastModifiedTime(file);
        var store = CacheStore.open(folder.resolve("cache"));
        var digests = new FileDigests(store);
        for (var digit : List.of("2", "3")) {
            var text = digit.repeat(1 << 18);
            Files.setLastModifiedTime(Files.writeString(file, text), modified);
            while (!FileStamp.of(file).isSettled()) {
                Thread.sleep(100);
            }

            assertThat(List.of(digests.contentKey(file), new FileDigests(store).contentKey(file)))
                    .containsOnly(Content.of(text).sha256());
        }
    }
}
