package dev.juez.generator.output;

import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.OutputLayout;
import dev.juez.generator.output.OutputFault.Kind;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Records values while the reference's answer is read, and then compares a program's output with them. */
public final class AnswerComparison {
    /** How far apart two real objectives may be, as a distance or as a share of the answer's. */
    private static final BigDecimal TOLERANCE = new BigDecimal("1e-6");

    /** For each step of the spec, its value in the answer for each row of the input. */
    private final IdentityHashMap<LayoutStep, Map<Integer, BigDecimal>> answerValues = new IdentityHashMap<>();

    private boolean readingAnswer = true;
    private Optional<OutputFault> better = Optional.empty();

    /** Call this once the answer has been read. */
    public void beginOutput() {
        readingAnswer = false;
    }

    /**
     * The answer's value for a step and a row. While the answer is being read, this first records {@code own} as that
     * value.
     */
    private Optional<BigDecimal> valueInAnswer(LayoutStep step, int inputRow, Supplier<BigDecimal> own) {
        var byRow = answerValues.computeIfAbsent(step, unseen -> new HashMap<>());
        if (readingAnswer) {
            byRow.put(inputRow, own.get());
        }
        return Optional.ofNullable(byRow.get(inputRow));
    }

    /** The value of {@code answer(…)}. If the answer has no solution, and so no such value, it is the output's own. */
    BigDecimal valueFor(LayoutStep.FromAnswer step, int inputRow, Supplier<BigDecimal> own) {
        return valueInAnswer(step, inputRow, own).orElseGet(own);
    }

    void compare(LayoutStep.Objective objective, int inputRow, BigDecimal found, int offset) {
        var best = valueInAnswer(objective, inputRow, () -> found).orElse(found);
        var allowed = objective.term().isIntegral()
                ? BigDecimal.ZERO
                : TOLERANCE.multiply(best.abs().max(BigDecimal.ONE));
        if (found.subtract(best).abs().compareTo(allowed) > 0) {
            boolean worse = (found.compareTo(best) > 0) == objective.minimized();
            var fault = new OutputFault(
                    worse ? Kind.WORSE : Kind.BETTER, offset, objective.source().text(), shown(best), shown(found));
            if (worse) {
                throw fault;
            }
            better = Optional.of(fault);
        }
    }

    private static String shown(BigDecimal number) {
        return (number.scale() > 0 ? number.round(MathContext.DECIMAL64).stripTrailingZeros() : number).toPlainString();
    }

    /** An output may say that there is no solution only where the answer says just the same. */
    void finishBranch(LayoutStep.Either either, int inputRow, int branch, int offset) {
        int branchInAnswer = inputRow < 0
                ? branch
                : valueInAnswer(either, inputRow, () -> BigDecimal.valueOf(branch))
                        .map(BigDecimal::intValue)
                        .orElse(branch);
        if (branchInAnswer != branch && OutputLayout.saysNoSolution(either, branch)) {
            throw new OutputFault(Kind.GIVES_UP, offset, "", "", "");
        } else if (branchInAnswer != branch && OutputLayout.saysNoSolution(either, branchInAnswer)) {
            better = Optional.of(new OutputFault(Kind.HAS_SOLUTION, offset, "either", "", ""));
        }
    }

    Optional<OutputFault> betterSoFar() {
        return better;
    }

    /** Undoes the comparisons of a branch that did not match. */
    void restore(Optional<OutputFault> earlier) {
        better = earlier;
    }

    /** Only an output that is valid to its end can show that the answer is not the best. */
    void requireNotBetter() {
        if (better.isPresent()) {
            throw better.get();
        }
    }
}
