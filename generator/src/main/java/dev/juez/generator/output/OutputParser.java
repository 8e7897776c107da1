package dev.juez.generator.output;

import static java.util.Objects.requireNonNull;

import dev.juez.generator.data.InputValues;
import dev.juez.generator.expression.UndefinedValueException;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Field;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.LayoutStep;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.layout.OutputLayout;
import dev.juez.generator.output.OutputFault.Kind;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Reads one output by its spec, after its input's values. {@code output_checker.h} follows the same rules. */
public final class OutputParser {
    private final OutputLayout layout;
    private final InputValues values;
    private final OutputScanner scanner;
    private final AnswerComparison answer;

    /** The text of the spec for the last thing that was read. */
    private String lastRule = "";

    /** The row of the input that the output is answering; -1 inside a list or a block of the output's own. */
    private int inputRow;

    public OutputParser(OutputLayout layout, InputValues input, String text, AnswerComparison answer) {
        this.layout = layout;
        this.answer = answer;
        values = input;
        scanner = new OutputScanner(text);
    }

    /**
     * Reads the whole output.
     *
     * @throws OutputFault at the first fault
     */
    public void read() {
        try {
            readSteps(layout.steps());
        } catch (UndefinedValueException noBound) {
            throw new OutputFault(Kind.BREAKS_RULE, scanner.lastValueStart(), lastRule, "", "");
        }
        scanner.skipSpace();
        if (!scanner.atEnd()) {
            throw new OutputFault(Kind.EXTRA, scanner.position(), "", "", scanner.wordAt(scanner.position()));
        }
        answer.requireNotBetter();
    }

    private void readSteps(List<LayoutStep> steps) {
        for (var step : steps) {
            if (step instanceof Field field) {
                readField(field);
            } else if (step instanceof LayoutStep.Whitespace space) {
                readSpace(space == LayoutStep.Whitespace.END_OF_LINE);
            } else if (step instanceof LayoutStep.Literal literal) {
                readText(literal.text());
            } else if (step instanceof Loop loop) {
                readLoop(loop);
            } else if (step instanceof LayoutStep.Either either) {
                readEither(either);
            } else if (step instanceof LayoutStep.FromAnswer taken) {
                var variable = taken.field().variable();
                var value = answer.valueFor(taken, inputRow, () -> taken.term().evaluate(values));
                values.set(variable, variable.unitsOf(value, RoundingMode.HALF_EVEN));
            } else if (step instanceof LayoutStep.Objective objective) {
                lastRule = objective.source().text();
                answer.compare(objective, inputRow, objective.term().evaluate(values), scanner.lastValueStart());
            } else if (step instanceof Constraint constraint
                    && !constraint.predicate().holds(values)) {
                throw new OutputFault(
                        Kind.BREAKS_RULE,
                        scanner.lastValueStart(),
                        constraint.source().text(),
                        "",
                        "");
            }
        }
    }

    private void readSpace(boolean endsLine) {
        if (!scanner.atBoundary()) {
            throw scanner.mismatch(lastRule, scanner.position());
        }
        if (endsLine) {
            scanner.skipSpaceInLine();
        }
        scanner.skip(endsLine ? '\n' : ' ');
    }

    private void readText(String text) {
        if (!text.isBlank()) {
            lastRule = '"' + text + '"';
        }
        if (text.equals(" ")) {
            readSpace(false);
        } else if (!scanner.takeText(text)) {
            throw scanner.mismatch(lastRule, scanner.position());
        }
    }

    private void readField(Field field) {
        var variable = field.variable();
        var alphabet = variable.alphabet();
        lastRule = field.source().text();
        scanner.skipSpace();
        int start = scanner.position();
        var units = alphabet != null
                ? BigInteger.valueOf(scanner.takeWord(alphabet, true))
                : scanner.takeNumber(variable.decimals() > 0, field.digits())
                        .map(number -> variable.unitsOf(number, RoundingMode.HALF_UP))
                        .orElseThrow(() -> scanner.mismatch(lastRule, start));
        if (units.compareTo(field.least(values)) < 0 || units.compareTo(field.most(values)) > 0) {
            throw scanner.mismatch(lastRule, start);
        }
        values.set(variable, units);
    }

    private void readLoop(Loop loop) {
        int outerRow = inputRow;
        var level = loop.level();
        try {
            if (layout.followsInput(loop)) {
                for (int row = values.startRow(level, level.parent());
                        row < values.endRow(level, level.parent());
                        row++) {
                    values.moveTo(level, row);
                    inputRow = row;
                    readSteps(loop.visible());
                }
            } else {
                inputRow = loop.kind() == Loop.Kind.BRANCH ? outerRow : -1;
                readOwnRows(loop);
            }
        } finally {
            inputRow = outerRow;
        }
    }

    private void readOwnRows(Loop loop) {
        var length = loop.length();
        long least = (length == null ? loop.count() : length.low()).evaluateLong(values);
        long most = length == null ? least : length.high().evaluateLong(values);
        boolean isString = loop.kind() == Loop.Kind.STRING;
        if (least > 0
                && !(isString
                        && requireNonNull(loop.characters().alphabet()).words().contains(" "))) {
            scanner.skipSpace();
        }
        int start = scanner.position();
        values.beginRun(loop.level());
        int rows = 0;
        while (rows <= Math.min(most, InputLayout.MAX_VALUES)
                && (length != null || rows < least)
                && readRow(loop, rows)) {
            rows++;
        }
        if (rows < least || rows > most) {
            throw scanner.mismatch(loop.source().text(), start);
        }
        if (length != null) {
            values.set(length.variable(), rows);
        }
    }

    /** Reads the next row, and returns whether there was one. */
    private boolean readRow(Loop loop, int number) {
        if (loop.kind() == Loop.Kind.STRING) {
            lastRule = loop.source().text();
            int position = scanner.takeWord(requireNonNull(loop.characters().alphabet()), false);
            if (position >= 0) {
                values.addRow(loop.level());
                values.set(loop.characters(), position);
            }
            return position >= 0;
        }
        if (loop.length() != null && !hasNextRow(loop, number)) {
            return false;
        }
        if (number > 0) {
            readText(loop.separator().text());
        }
        values.addRow(loop.level());
        readSteps(loop.visible());
        return true;
    }

    /** Takes the sentinel, if that is what comes next. */
    private boolean hasNextRow(Loop loop, int number) {
        int start = scanner.position();
        var sentinel = loop.sentinel();
        if (sentinel != null
                && (number == 0 || scanner.takeText(loop.separator().text()))
                && scanner.takeText(sentinel.text())
                && scanner.atBoundary()) {
            return false;
        }
        scanner.moveTo(start);
        if (loop.kind() == Loop.Kind.LINES) {
            scanner.skipSpace();
        }
        scanner.skipSpaceInLine();
        return sentinel != null || !scanner.atLineEnd();
    }

    /**
     * Reads the first branch that matches. One may match just the start of another, as {@code "-1"} does of a list of
     * numbers, so a branch that takes the rest of the output, or else of its line, is preferred.
     */
    private void readEither(LayoutStep.Either either) {
        either.branches().forEach(branch -> values.beginRun(branch.level()));
        if (layout.endsWith(either)
                && tryBranches(either, scanner::hasOnlySpaceLeft).isEmpty()) {
            return;
        }
        if (tryBranches(either, scanner::atLineStart).isPresent()) {
            tryBranches(either, () -> true).ifPresent(fault -> {
                throw fault;
            });
        }
    }

    /**
     * Reads the first branch that matches and after which {@code mayEndHere} holds. If none does, gives the fault of
     * the one that got furthest.
     */
    private Optional<OutputFault> tryBranches(LayoutStep.Either either, BooleanSupplier mayEndHere) {
        int start = scanner.position();
        OutputFault furthest = null;
        int reached = -1;
        for (int index = 0; index < either.branches().size(); index++) {
            var branch = either.branches().get(index);
            int rows = values.rows(branch.level());
            var before = answer.betterSoFar();
            try {
                values.set(either.selector().variable(), index);
                values.addRow(branch.level());
                readSteps(branch.visible());
                if (!mayEndHere.getAsBoolean()) {
                    throw scanner.mismatch(lastRule, scanner.position());
                }
            } catch (OutputFault fault) {
                furthest = scanner.position() >= reached ? fault : furthest;
                reached = Math.max(reached, scanner.position());
                values.dropFrom(branch.level(), rows);
                scanner.moveTo(start);
                answer.restore(before);
                continue;
            }
            answer.finishBranch(either, inputRow, index, scanner.lastValueStart());
            return Optional.empty();
        }
        return Optional.of(requireNonNull(furthest));
    }
}
