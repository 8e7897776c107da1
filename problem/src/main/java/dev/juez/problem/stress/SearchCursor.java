package dev.juez.problem.stress;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.problem.Stress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which input one program is tried on next. Tiny inputs come first, then small ones, then large ones. After
 * that the sizes share the time, so a thousand quick inputs count the same as one slow input. Thread-safe.
 */
public final class SearchCursor {
    /** A slow program moves on to the next size after this long, once it has had an eighth of its quota. */
    private static final long PATIENCE_NANOS = Duration.ofSeconds(2).toNanos();

    private final List<SizeQueue> queues = new ArrayList<>();
    private final SizeBalance sizeBalance;

    /**
     * How the sizes share the time.
     *
     * @param headStart so many tiny inputs come before the first small one, and thrice as many small before a large
     * @param priceOfLarge how many times dearer a large input's time is, once the first have been tried
     */
    public record SizeBalance(int headStart, int priceOfLarge) {}

    private static final class SizeQueue {
        final InputPool pool;
        final InputPool.Size size;
        final @Nullable SizeQueue before;
        final int quota;
        int next;
        int tried;
        long nanos;

        SizeQueue(InputPool pool, InputPool.Size size, @Nullable SizeQueue before, int quota) {
            this.pool = pool;
            this.size = size;
            this.before = before;
            this.quota = quota;
        }

        /** The weight of this size's time when the next size is chosen. */
        int price(SizeBalance sizeBalance) {
            return switch (size) {
                case TINY -> 2;
                case SMALL -> 1;
                case LARGE -> nanos < PATIENCE_NANOS ? 1 : sizeBalance.priceOfLarge;
            };
        }

        boolean isOpen() {
            return pool.has(size, next) && (before == null || before.letsNextOpen());
        }

        private boolean letsNextOpen() {
            if (before != null && !before.letsNextOpen()) {
                return false;
            }
            return pool.has(size, next)
                    ? next >= quota || (next >= quota / 8 && nanos >= PATIENCE_NANOS)
                    : !pool.endsBefore(next);
        }
    }

    /** An input on which the program failed. */
    public record FailingRun(InputPool pool, AnsweredInput answered, Report.CaseResult result) {}

    public SearchCursor(List<InputPool> pools, SizeBalance sizeBalance) {
        this.sizeBalance = sizeBalance;
        for (var pool : pools) {
            var tiny = new SizeQueue(pool, InputPool.Size.TINY, null, sizeBalance.headStart);
            var small = new SizeQueue(pool, InputPool.Size.SMALL, tiny, 3 * sizeBalance.headStart);
            queues.addAll(List.of(tiny, small, new SizeQueue(pool, InputPool.Size.LARGE, small, 0)));
        }
    }

    /** Tries the next input. */
    public Optional<FailingRun> step(Function<AnsweredInput, Report.CaseResult> judge) {
        SizeQueue sizeQueue;
        int number;
        synchronized (this) {
            var due = open().min(Comparator.comparingLong(each -> each.nanos));
            if (due.isEmpty()) {
                return Optional.empty();
            }
            sizeQueue = due.get();
            number = sizeQueue.next++;
        }
        long start = System.nanoTime();
        var run = sizeQueue
                .pool
                .get(sizeQueue.size, number)
                .map(answered -> new FailingRun(sizeQueue.pool, answered, judge.apply(answered)));
        synchronized (this) {
            sizeQueue.tried += run.isPresent() ? 1 : 0;
            sizeQueue.nanos += (System.nanoTime() - start) * sizeQueue.price(sizeBalance);
        }
        return run.filter(failingRun -> failingRun.result.verdict() != Verdict.AC);
    }

    /** Whether every input that there is has been tried. */
    public synchronized boolean isOver() {
        return open().findAny().isEmpty();
    }

    /** Whether, for each condition, a large input has been tried or no input is left. */
    public synchronized boolean hasTriedEverySize() {
        return queues.stream()
                .filter(sizeQueue -> sizeQueue.size == InputPool.Size.LARGE)
                .allMatch(large -> large.tried > 0 || open().noneMatch(sizeQueue -> sizeQueue.pool.equals(large.pool)));
    }

    private Stream<SizeQueue> open() {
        return queues.stream().filter(SizeQueue::isOpen);
    }

    public synchronized Stress.Effort effort() {
        return new Stress.Effort(
                tried(InputPool.Size.TINY), tried(InputPool.Size.SMALL), tried(InputPool.Size.LARGE), isOver());
    }

    private int tried(InputPool.Size size) {
        return queues.stream()
                .filter(sizeQueue -> sizeQueue.size == size)
                .mapToInt(sizeQueue -> sizeQueue.tried)
                .sum();
    }
}
