package dev.juez.web.folder;

import dev.juez.classroom.Gradebook;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Copies the teacher's latest rules into the saved report in the background, for {@code juez term} and other readers. A
 * report may be large, so of several quick changes only the last is written.
 */
final class ReportUpdater {
    private static final int DELAY_SECONDS = 2;

    private final ReportFile report;
    private final AtomicLong latestRequest = new AtomicLong();

    ReportUpdater(ReportFile report) {
        this.report = report;
    }

    /** Calls {@link ReportFile#storeRules} shortly, unless a later call comes first. */
    void schedule(Gradebook original, Gradebook regraded, Locale locale) {
        long request = latestRequest.incrementAndGet();
        CompletableFuture.delayedExecutor(DELAY_SECONDS, TimeUnit.SECONDS).execute(() -> {
            if (request == latestRequest.get()) {
                report.storeRules(original, regraded, locale);
            }
        });
    }
}
