package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Primes;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;

/** True if an integer term is prime. */
public record IsPrime(Term term) implements BooleanExpression {
    /** A range this narrow is scanned, so that a variable's limits become its first and last prime. */
    private static final BigInteger MOST_SCANNED = BigInteger.valueOf(300);

    @Override
    public boolean test(InputValues values) {
        var number = term.evaluate(values).toBigInteger();
        values.addEffort(number.bitLength() > 62 ? number.bitLength() : 1);
        return Primes.isPrime(number);
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var range = term.range(ranges);
        var low = range.low().toBigInteger();
        if (range.isPoint()) {
            return Primes.isPrime(low) ? RangeTruth.YES : RangeTruth.NO;
        }
        var width = range.high().toBigInteger().subtract(low);
        if (width.compareTo(MOST_SCANNED) <= 0) {
            return RangeTruth.possibleIf(IntStream.rangeClosed(0, width.intValue())
                    .anyMatch(step -> Primes.isPrime(low.add(BigInteger.valueOf(step)))));
        }
        return RangeTruth.possibleIf(range.high().compareTo(BigDecimal.valueOf(2)) >= 0);
    }

    @Override
    public List<Term> parts() {
        return List.of(term);
    }
}
