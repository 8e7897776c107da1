package dev.juez.problem.stress;

import dev.juez.generator.Inputs;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** The inputs that meet one condition, each with its answer, made on demand by size and number. Thread-safe. */
public final class InputPool {
    private static final long MOST_KEPT_BYTES = Runtime.getRuntime().maxMemory() / 4;

    /** Past this many, random inputs find more than the next tiniest. */
    private static final int MOST_TINY = 20_000;

    enum Size {
        TINY,
        SMALL,
        LARGE
    }

    private record Key(Size size, int number) {}

    final Inputs inputs;
    private final StressTester tester;
    private final boolean shared;
    private final Map<Key, CompletableFuture<Optional<AnsweredInput>>> kept = new ConcurrentHashMap<>();
    private final AtomicLong keptBytes = new AtomicLong();
    private int tinyMade;
    private volatile int tinyCount = MOST_TINY;

    /** A pool that is {@code shared} by several programs caches its inputs, as far as memory allows. */
    public InputPool(StressTester tester, Inputs inputs, boolean shared) {
        this.tester = tester;
        this.inputs = inputs;
        this.shared = shared;
    }

    boolean has(Size size, int number) {
        return size != Size.TINY || number < tinyCount;
    }

    /** Whether the tiny inputs before this number are all the inputs that there are. */
    boolean endsBefore(int tinyNumber) {
        return tinyNumber >= tinyCount && inputs.areAllGiven();
    }

    Optional<AnsweredInput> get(Size size, int number) {
        var key = new Key(size, number);
        var mine = new CompletableFuture<Optional<AnsweredInput>>();
        boolean keeps = shared && (size == Size.TINY || keptBytes.get() < MOST_KEPT_BYTES);
        var earlier = keeps ? kept.putIfAbsent(key, mine) : kept.get(key);
        if (earlier != null) {
            return earlier.join();
        }
        try {
            var made = sample(size, number)
                    .flatMap(sample -> tester.answer(sample.input().content(), sample.name(), sample.reason()));
            made.filter(answered -> keeps)
                    .ifPresent(answered -> keptBytes.addAndGet(500 + answered.inputBytes + answered.answerBytes));
            mine.complete(made);
            return made;
        } finally {
            mine.complete(Optional.empty());
        }
    }

    private Optional<Inputs.Sample> sample(Size size, int number) {
        return switch (size) {
            case TINY -> nextTiny(number);
            case SMALL -> inputs.small(number);
            case LARGE -> inputs.large(number);
        };
    }

    /**
     * Threads may ask out of order, so the count of tiny inputs is the highest number served, not the number of calls.
     */
    private synchronized Optional<Inputs.Sample> nextTiny(int number) {
        var sample = inputs.nextTiny();
        tinyMade = Math.max(tinyMade, sample.isPresent() ? number + 1 : 0);
        if (sample.isEmpty()) {
            tinyCount = tinyMade;
        }
        return sample;
    }
}
