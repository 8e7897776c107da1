package dev.juez.problem.verify;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.files.Progress;
import dev.juez.formats.icpc.TimeLimitRules;
import dev.juez.problem.Verification;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeLimitMarginsTest {
    private static Optional<Verification.Timed> taking(long millis) {
        return Optional.of(new Verification.Timed("p", "c", Duration.ofMillis(millis), false));
    }

    @ParameterizedTest
    @CsvSource({
        // limit, resolution, slowest, fastest too slow, suggested, warnings
        "1000,    , 0,   9000, 1000, ''",
        "1000,    , 500, 1500, 1000, ''",
        "1000,    , 600, 3000, 2000, limit-tight",
        "1000,    , 600, 2999, 1200, limit-tight",
        "1000,    , 120, 1400, 300,  limit-loose",
        "500,     , 120, 9000, 300,  ''",
        "1000, 1000, 120, 1400,    , limit-loose no-limit-fits",
        "1000,    , 800, 1200,     , limit-tight limit-loose no-limit-fits"
    })
    void theLeastRoundLimitWithBothMarginsIsSuggested(
            long limit,
            @Nullable Long resolution,
            long slowest,
            long tooSlow,
            @Nullable Long suggested,
            String warnings) {
        var rules = new TimeLimitRules(2, 1.5, Optional.ofNullable(resolution).map(Duration::ofMillis), false);
        var findings = new FindingCollector(Progress.NONE);

        var outcome =
                new TimeLimitMargins(Duration.ofMillis(limit), rules, taking(slowest), taking(tooSlow)).check(findings);

        assertThat(outcome.suggested().map(Duration::toMillis)).isEqualTo(Optional.ofNullable(suggested));
        assertThat(findings.all().stream().map(Verification.Finding::code).collect(Collectors.joining(" ")))
                .isEqualTo(warnings);
    }
}
