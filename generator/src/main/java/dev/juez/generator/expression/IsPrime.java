package dev.juez.generator.expression;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.Primes;
import java.math.BigDecimal;
import java.util.List;

/** True if an integer term is prime. */
public record IsPrime(Term term) implements BooleanExpression {
    @Override
    public boolean test(InputValues values) {
        var number = term.evaluate(values).toBigInteger();
        values.addEffort(number.bitLength() > 62 ? number.bitLength() : 1);
        return Primes.isPrime(number);
    }

    @Override
    public RangeTruth truth(VariableRanges ranges) {
        var range = term.range(ranges);
        if (range.isPoint()) {
            return Primes.isPrime(range.low().toBigInteger()) ? RangeTruth.YES : RangeTruth.NO;
        }
        return RangeTruth.possibleIf(range.high().compareTo(BigDecimal.valueOf(2)) >= 0);
    }

    @Override
    public List<Term> parts() {
        return List.of(term);
    }
}
