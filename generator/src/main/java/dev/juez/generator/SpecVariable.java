package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.expression.Operand;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A name of a spec, seen from outside its blocks: a single value, a list of values, or a list of lists. */
public final class SpecVariable {
    private final Operand operand;

    /** The lists and blocks that the name is in, the outermost first. */
    private final List<NestingLevel> levels = new ArrayList<>();

    /** What its single values are. */
    public enum Kind {
        INTEGER,
        REAL,
        /** A choice between the words {@code true} and {@code false}. */
        BOOLEAN,
        TEXT
    }

    SpecVariable(String name, Place place, Operand operand, InputLayout layout) {
        this.operand = operand;
        var innermost = operand.levels().stream().max(Comparator.comparingInt(NestingLevel::id));
        for (var level = innermost.orElse(layout.root().level()); !level.isRoot(); level = level.parent()) {
            if (layout.loop(level).kind() == Loop.Kind.BRANCH) {
                throw new BadInputException(place, Message.of("generator", "spec.not-always-there", name));
            }
            levels.add(0, level);
        }
    }

    /** What its single values are. */
    public Kind kind() {
        if (words().isPresent()) {
            return words().get().stream().allMatch(word -> word.matches("(?i)true|false")) ? Kind.BOOLEAN : Kind.TEXT;
        }
        return operand instanceof Term term ? (term.isIntegral() ? Kind.INTEGER : Kind.REAL) : Kind.TEXT;
    }

    /** 0 for a single value, 1 for a list, 2 for a list of lists, and so on. */
    public int dimensions() {
        return levels.size();
    }

    /**
     * Its value in an input of the same spec.
     *
     * @param single makes a single value from its text
     * @param list makes a list from its items
     */
    public <T> T valueIn(Input input, Function<String, T> single, Function<List<T>, T> list) {
        return valueAt(0, input.values(), single, list);
    }

    private <T> T valueAt(int depth, InputValues values, Function<String, T> single, Function<List<T>, T> list) {
        if (depth == levels.size()) {
            return single.apply(textAtCursor(values));
        }
        var level = levels.get(depth);
        var items = new ArrayList<T>();
        for (int row = values.startRow(level, level.parent()); row < values.endRow(level, level.parent()); row++) {
            values.moveTo(level, row);
            items.add(valueAt(depth + 1, values, single, list));
        }
        return list.apply(items);
    }

    private String textAtCursor(InputValues values) {
        if (operand instanceof VariableReference reference && words().isPresent()) {
            return words().get().get((int) values.get(reference.variable()));
        }
        var key = operand.key(values);
        return key instanceof BigDecimal number ? number.toPlainString() : key.toString();
    }

    /** The words among which the name is a choice, unless it is a number or a string. */
    private Optional<List<String>> words() {
        var alphabet = operand instanceof VariableReference reference
                ? reference.variable().alphabet()
                : null;
        return alphabet == null || alphabet.isNumeric() ? Optional.empty() : Optional.of(alphabet.words());
    }
}
