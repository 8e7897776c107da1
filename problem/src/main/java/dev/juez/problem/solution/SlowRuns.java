package dev.juez.problem.solution;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.problem.program.TemporaryContents;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers the slowest of the reference's runs that ended well but would not be in time for a submission. */
final class SlowRuns {
    private final Duration limit;
    private final Duration allowed;
    private @Nullable SlowRun slowest;

    private record SlowRun(Content input, String caseName, Duration time) {}

    /** {@code allowed} is the problem's {@code limit} with the allowances of the reference's language. */
    SlowRuns(Duration limit, Duration allowed) {
        this.limit = limit;
        this.allowed = allowed;
    }

    synchronized void add(Content input, String caseName, Duration time) {
        if (time.compareTo(slowest == null ? allowed : slowest.time()) > 0) {
            slowest = new SlowRun(input, caseName, time);
        }
    }

    /** Saves the slowest input, if there is one, and says where. */
    synchronized Optional<Message> warning(String reference, TemporaryContents temporaryContents) throws IOException {
        var run = slowest;
        if (run == null) {
            return Optional.empty();
        }
        return Optional.of(Message.of(
                "problem",
                "reference.over-time-limit",
                reference,
                run.caseName(),
                Message.seconds(run.time().toMillis()),
                Message.seconds(limit.toMillis()),
                temporaryContents.saveForAuthor(run.input())));
    }
}
