package dev.juez.generator.candidate;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed once, when it is first asked for. Thread-safe. */
public final class Memoized<T> implements Supplier<T> {
    private final Supplier<T> computation;
    private @Nullable T value;

    public Memoized(Supplier<T> computation) {
        this.computation = computation;
    }

    @Override
    public synchronized T get() {
        if (value == null) {
            value = computation.get();
        }
        return value;
    }
}
