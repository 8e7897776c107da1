package dev.juez.web.view;

import dev.juez.web.job.BackgroundJob;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The running job, or the last one. */
public record JobView(
        String assignment,
        BackgroundJob.State state,
        String stage,
        long done,
        long steps,
        List<String> warnings,
        List<String> results,
        PageTextFormatter.@Nullable Fault fault) {
    public static JobView of(BackgroundJob.Status status, PageTextFormatter text) {
        return new JobView(
                status.assignment(),
                status.state(),
                text.of(status.stage()),
                status.done(),
                status.steps(),
                text.of(status.warnings()),
                text.of(status.results()),
                status.failure().map(text::fault).orElse(null));
    }
}
