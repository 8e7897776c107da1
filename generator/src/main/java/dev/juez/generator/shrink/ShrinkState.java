package dev.juez.generator.shrink;

import dev.juez.generator.candidate.InputSpace;
import dev.juez.generator.candidate.ValidInput;
import dev.juez.generator.coverage.ByteFingerprint;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.io.InputBytes;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * The smallest failing input so far. Only a valid input that is shorter, or equally long and lexicographically smaller,
 * can replace it.
 */
final class ShrinkState {
    private final InputSpace space;
    private final Predicate<ValidInput> fails;
    private final BooleanSupplier mustStop;
    private final Set<Long> tried = new HashSet<>();
    private ValidInput best;

    ShrinkState(InputSpace space, ValidInput start, Predicate<ValidInput> fails, BooleanSupplier mustStop) {
        this.space = space;
        this.fails = fails;
        this.mustStop = mustStop;
        best = start;
    }

    ValidInput best() {
        return best;
    }

    InputValues values() {
        return best.values();
    }

    ConstraintSystem system() {
        return space.schedule().system();
    }

    boolean shouldStop() {
        return mustStop.getAsBoolean();
    }

    /** A copy of the best input, to edit and then {@link #offer}. */
    EditedCopy copy() {
        return new EditedCopy(system().layout(), values());
    }

    /** Makes the copy the best input if it is smaller, valid and still fails. Returns whether it did. */
    boolean offer(EditedCopy copy) {
        if (shouldStop() || !copy.fill()) {
            return false;
        }
        var text = InputBytes.of(system().layout(), copy.values);
        int longer = Integer.compare(text.length(), best.text().length());
        if ((longer != 0 ? longer : text.buffer().compareTo(best.text().buffer())) >= 0
                || !tried.add(ByteFingerprint.of(text.buffer()))) {
            return false;
        }
        var better = ValidInput.validate(space, text).filter(fails);
        better.ifPresent(valid -> best = valid);
        return better.isPresent();
    }
}
