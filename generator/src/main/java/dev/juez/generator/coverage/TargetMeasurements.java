package dev.juez.generator.coverage;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.Term;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Measures one input against coverage targets. It caches by term, since subtasks share most of their targets' terms.
 */
public final class TargetMeasurements {
    private record Key(Term term, boolean upper) {}

    private final InputValues values;
    private final NestingLevel root;
    private final Map<Key, Optional<BigDecimal>> known = new HashMap<>();

    public TargetMeasurements(InputValues values, NestingLevel root) {
        this.values = values;
        this.root = root;
    }

    public Optional<BigDecimal> measure(CoverageTarget target) {
        return known.computeIfAbsent(new Key(target.term(), target.upper()), unused -> target.measure(values, root));
    }
}
