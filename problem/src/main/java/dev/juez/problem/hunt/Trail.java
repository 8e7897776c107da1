package dev.juez.problem.hunt;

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
 * One program's way through some grounds. Tiny inputs come first, then small ones, then large ones; after that the sizes
 * share its time, so that a thousand quick inputs and one slow one get their turn alike. Several threads may follow it.
 */
final class Trail {
    /** A slow program moves on to the next size after this long, once it has had an eighth of its quota. */
    private static final long PATIENCE_NANOS = Duration.ofSeconds(2).toNanos();

    private final List<Lane> lanes = new ArrayList<>();
    private final Pace pace;

    /**
     * How the sizes share the time.
     *
     * @param headStart so many tiny inputs come before the first small one, and thrice as many small before a large
     * @param priceOfLarge how many times dearer a large input's time is, once the first have been tried
     */
    record Pace(int headStart, int priceOfLarge) {}

    private static final class Lane {
        final Ground ground;
        final Ground.Size size;
        final @Nullable Lane before;
        final int quota;
        int next;
        int tried;
        long nanos;

        Lane(Ground ground, Ground.Size size, @Nullable Lane before, int quota) {
            this.ground = ground;
            this.size = size;
            this.before = before;
            this.quota = quota;
        }

        /** How dearly its time counts. */
        int price(Pace pace) {
            return switch (size) {
                case TINY -> 2;
                case SMALL -> 1;
                case LARGE -> nanos < PATIENCE_NANOS ? 1 : pace.priceOfLarge;
            };
        }

        boolean isOpen() {
            return ground.has(size, next) && (before == null || before.letsNextOpen());
        }

        private boolean letsNextOpen() {
            if (before != null && !before.letsNextOpen()) {
                return false;
            }
            return ground.has(size, next)
                    ? next >= quota || (next >= quota / 8 && nanos >= PATIENCE_NANOS)
                    : !ground.endsBefore(next);
        }
    }

    /** An input on which the program failed. */
    record Hit(Ground ground, Probe probe, Report.CaseResult result) {}

    Trail(List<Ground> grounds, Pace pace) {
        this.pace = pace;
        for (var ground : grounds) {
            var tiny = new Lane(ground, Ground.Size.TINY, null, pace.headStart);
            var small = new Lane(ground, Ground.Size.SMALL, tiny, 3 * pace.headStart);
            lanes.addAll(List.of(tiny, small, new Lane(ground, Ground.Size.LARGE, small, 0)));
        }
    }

    /** Tries the next input. */
    Optional<Hit> step(Function<Probe, Report.CaseResult> judge) {
        Lane lane;
        int number;
        synchronized (this) {
            var due = open().min(Comparator.comparingLong(each -> each.nanos));
            if (due.isEmpty()) {
                return Optional.empty();
            }
            lane = due.get();
            number = lane.next++;
        }
        long start = System.nanoTime();
        var run = lane.ground.get(lane.size, number).map(probe -> new Hit(lane.ground, probe, judge.apply(probe)));
        synchronized (this) {
            lane.tried += run.isPresent() ? 1 : 0;
            lane.nanos += (System.nanoTime() - start) * lane.price(pace);
        }
        return run.filter(hit -> hit.result.verdict() != Verdict.AC);
    }

    /** Whether every input that there is has been tried. */
    synchronized boolean isOver() {
        return open().findAny().isEmpty();
    }

    /** Whether, under each condition, it has come to the large inputs or has tried all that there are. */
    synchronized boolean hasTriedEverySize() {
        return lanes.stream()
                .filter(lane -> lane.size == Ground.Size.LARGE)
                .allMatch(large -> large.tried > 0 || open().noneMatch(lane -> lane.ground.equals(large.ground)));
    }

    private Stream<Lane> open() {
        return lanes.stream().filter(Lane::isOpen);
    }

    synchronized Stress.Effort effort() {
        return new Stress.Effort(tried(Ground.Size.TINY), tried(Ground.Size.SMALL), tried(Ground.Size.LARGE), isOver());
    }

    private int tried(Ground.Size size) {
        return lanes.stream()
                .filter(lane -> lane.size == size)
                .mapToInt(lane -> lane.tried)
                .sum();
    }
}
