package dev.juez.checker.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.checker.run.PreparedRun;
import dev.juez.checker.run.RunEnding;
import dev.juez.checker.run.RunResult;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Which runs are run again. A program is here the list of times that its runs would take, with a limit of 1000. */
class TimeLimitRechecksTest {
    private static final Duration LIMIT = Duration.ofSeconds(1);

    private final JobSlots slots = new JobSlots(2);
    private final TimeLimitRechecks timeLimitRechecks = new TimeLimitRechecks(slots, true);

    /** The time of the run that counts, or "TLE", and how many runs there were. */
    private String measure(boolean shared, int... times) {
        var runs = new AtomicInteger();
        var told = timeLimitRechecks.measure(
                LIMIT,
                timedRun -> tell(run(timedRun, () -> {
                    if (shared && runs.get() == 0) {
                        assertThat(slots.runInSlot(() -> "another job")).isNotNull();
                    }
                    var time = Duration.ofMillis(times[runs.getAndIncrement()]);
                    var ending = time.compareTo(timedRun.stop()) > 0
                            ? new RunEnding.OverLimit(RunEnding.Resource.TIME)
                            : new RunEnding.Exited(0);
                    return new RunResult(ending, time, Optional.of(new RunResult.Usage(time, 1)), "");
                })));
        return told + " after " + runs;
    }

    private static RunResult run(TimeLimitRechecks.TimedRun timedRun, PreparedRun prepared) {
        try {
            return timedRun.run(prepared);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void aPreparedRunThatNeverGetsItsSlotIsCancelled() {
        var events = new ArrayList<String>();
        var prepared = new PreparedRun() {
            @Override
            public RunResult run() {
                throw new AssertionError("the judge has closed");
            }

            @Override
            public void cancel() {
                events.add("cancelled");
            }
        };

        assertThatThrownBy(() -> timeLimitRechecks.measure(LIMIT, timedRun -> {
                    slots.close();
                    return run(timedRun, prepared);
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(events).containsExactly("cancelled");
    }

    private static String tell(RunResult result) {
        return TimeLimitRechecks.asIfStoppedAt(LIMIT, result).succeeded()
                ? result.time().toMillis() + " ms"
                : "TLE";
    }

    @Test
    void aRunWithinTheLimitStands() {
        assertThat(measure(true, 990)).isEqualTo("990 ms after 1");
    }

    @Test
    void aRunJustPastTheLimitIsAlwaysRunAgain() {
        assertThat(measure(true, 1100, 1050)).isEqualTo("TLE after 2");
        assertThat(measure(true, 1400, 900)).isEqualTo("900 ms after 2");
        assertThat(measure(false, 1010, 990)).isEqualTo("990 ms after 2");
    }

    @Test
    void aRunFarPastTheLimitIsRunAgainUntilOneFailsAlone() {
        assertThat(measure(true, 1600, 950)).isEqualTo("950 ms after 2");
        assertThat(measure(true, 9000, 9000)).isEqualTo("TLE after 2");
        assertThat(measure(true, 9000)).isEqualTo("TLE after 1");
    }

    @Test
    void aRunThatWasAloneNeedsNoSecond() {
        assertThat(measure(false, 9000)).isEqualTo("TLE after 1");
    }
}
