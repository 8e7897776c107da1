package dev.juez.generator.build;

import dev.juez.generator.data.IntegerRange;
import dev.juez.generator.data.Primes;
import dev.juez.generator.expression.IsPrime;
import dev.juez.generator.expression.Relation;
import dev.juez.generator.expression.RelationalExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.property.ReachableProperty;
import dev.juez.generator.random.SeededRandom;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.function.Predicate;

/** Computes a value that meets a field's constraint outright: a formula's result, a prime, or a reachable vertex. */
final class DirectValues {
    private static final int NEAREST_PRIMES = 4;
    private static final int RANDOM_PRIMES = 30;

    private DirectValues() {}

    /** Offers such values to {@code works}, nearest to the target first, and returns whether it accepted one. */
    static boolean tryFor(
            ConstrainedField constrained,
            BigInteger target,
            IntegerRange range,
            BuildState state,
            Predicate<BigInteger> works) {
        var variable = constrained.variable();
        var self = new VariableReference(variable);
        Predicate<BigInteger> fits = units -> range.contains(units) && works.test(units);
        for (var check : constrained.checks()) {
            var predicate = check.predicate();
            if (predicate instanceof RelationalExpression equality
                    && equality.relation() == Relation.EQUAL
                    && equality.left().equals(self)
                    && equality.right() instanceof Term formula) {
                return fits.test(variable.unitsOrPositionOf(formula.evaluate(state.values), RoundingMode.FLOOR));
            }
            if (predicate instanceof IsPrime prime && prime.term().equals(self) && variable.isPlain()) {
                return tryPrimes(target.longValue(), range, state.random, fits);
            }
            if (predicate instanceof ReachableProperty path && path.target().equals(self)) {
                var reached = path.reached(state.values);
                return fits.test(BigInteger.valueOf(
                        reached[state.random.chance(50) ? reached.length - 1 : state.random.below(reached.length)]));
            }
        }
        return false;
    }

    private static boolean tryPrimes(long target, IntegerRange range, SeededRandom random, Predicate<BigInteger> fits) {
        long low = Math.max(2, range.low().longValue());
        long high = range.high().longValue();
        long start = Math.max(low, target);
        int step = start - low < high - start ? 1 : -1;
        long next = start;
        for (int i = 0; i < NEAREST_PRIMES + RANDOM_PRIMES && low <= high; i++) {
            next = i < NEAREST_PRIMES ? next : random.between(low, high);
            while (next >= low && next <= high && !Primes.isPrime(next)) {
                next += step;
            }
            if (fits.test(BigInteger.valueOf(next))) {
                return true;
            }
            next += step;
        }
        return false;
    }
}
