package dev.juez.generator.checktestdata;

import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.data.Variable;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.Loop;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The script loops that enclose the command being written, outermost first, and the script's names for the spec's
 * variables. A variable that is read after its row has ended becomes an array with one index for each enclosing loop;
 * any other is a scalar.
 */
record LoopContext(
        ScriptBuilder script, InputLayout layout, Usage usage, Map<Object, String> names, List<Frame> frames) {
    /** Which values and row counts the constraints use. The commands that read the input must store those. */
    record Usage(
            Set<Variable> storedInArrays,
            Set<Variable> read,
            Set<NestingLevel> counted,
            Set<NestingLevel> countedWhileReading) {
        Usage() {
            this(new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
        }
    }

    /**
     * One enclosing loop.
     *
     * @param index the script's expression for the current row number, from 0
     * @param reading true if the loop reads rows from the input, false if it revisits stored rows
     * @param before the line just before the loop, where initialisations can be added
     */
    record Frame(NestingLevel level, String index, boolean reading, ScriptBuilder.ScriptLine before) {}

    LoopContext inside(Frame frame) {
        var more = new ArrayList<>(frames);
        more.add(frame);
        return new LoopContext(script, layout, usage, names, more);
    }

    Optional<Frame> frameOf(NestingLevel level) {
        return frames.stream().filter(frame -> frame.level().equals(level)).reduce((outer, inner) -> inner);
    }

    String index(NestingLevel level) {
        return frameOf(level).orElseThrow(UntranslatableException::new).index();
    }

    /** The expression for the variable's value in this context. Records that the value is used. */
    String value(Variable variable) {
        usage.read().add(variable);
        return variableName(variable, variable, variable.name(), variable.level());
    }

    /** The script variable or array element that the variable is read into. */
    String storage(Variable variable) {
        return variableName(variable, variable, variable.name(), variable.level());
    }

    /** The script variable that holds a whole string, given the spec's variable for its characters. */
    String string(Variable characters) {
        return variableName(
                characters,
                characters.level(),
                characters.name(),
                characters.level().parent());
    }

    private String variableName(Variable variable, Object key, String hint, NestingLevel level) {
        if (!level.isRoot()
                && !frameOf(level).orElseThrow(UntranslatableException::new).reading()) {
            usage.storedInArrays().add(variable);
        }
        return name(key, hint) + (usage.storedInArrays().contains(variable) ? indices(level) : "");
    }

    /** The script variable that holds a level's number of rows within its parent's current row. */
    String rows(NestingLevel level) {
        usage.counted().add(level);
        return name(level.id(), "rows") + indices(level.parent());
    }

    private String name(Object key, String hint) {
        return names.computeIfAbsent(key, unnamed -> script.newName(hint));
    }

    private String indices(NestingLevel level) {
        var indices = new ArrayDeque<String>();
        for (var each = level; !each.isRoot(); each = each.parent()) {
            if (layout.loop(each).kind() != Loop.Kind.BRANCH) {
                indices.addFirst(index(each));
            }
        }
        return indices.isEmpty() ? "" : "[" + String.join(", ", indices) + "]";
    }

    /**
     * Writes loops over a traversal's rows. Parallel columns are supported only when each is a single list or block.
     */
    void forEachRow(RowTraversal traversal, Consumer<LoopContext> body) {
        var levels = traversal.levels();
        if (levels.size() == 1) {
            descend(traversal.enclosingLevel(traversal.last()), traversal.last(), body);
            return;
        }
        for (var level : levels) {
            if (!level.parent().equals(traversal.enclosingLevel(level))) {
                throw new UntranslatableException();
            }
            if (!level.equals(traversal.last())) {
                script.require(rows(level) + " == " + rows(traversal.last()));
            }
        }
        loopOver(levels, body);
    }

    private void descend(NestingLevel from, NestingLevel to, Consumer<LoopContext> body) {
        if (from.equals(to)) {
            body.accept(this);
        } else {
            var child = from.childTowards(to);
            loopOver(List.of(child), inner -> inner.descend(child, to, body));
        }
    }

    private void loopOver(List<NestingLevel> levels, Consumer<LoopContext> body) {
        var before = script.newLine();
        var index = script.newName("j");
        script.block("REPI(" + index + ", " + rows(levels.get(0)) + ")", () -> {
            var inner = this;
            for (var level : levels) {
                inner = inner.inside(new Frame(level, index, false, before));
            }
            body.accept(inner);
        });
    }
}
