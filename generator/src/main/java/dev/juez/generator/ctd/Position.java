package dev.juez.generator.ctd;

import dev.juez.generator.data.Level;
import dev.juez.generator.data.Sweep;
import dev.juez.generator.data.Variable;
import dev.juez.generator.layout.Layout;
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
 * Where a script stands: the loops that it is in, from the outermost. A variable is a plain one unless it is read after
 * its row is over; then it is an array, with an index for each loop around it.
 */
record Position(Script script, Layout layout, Demands needs, Map<Object, String> names, List<Frame> frames) {
    /** What rules turn out to ask for, which the commands that read the input must know beforehand. */
    record Demands(Set<Variable> kept, Set<Variable> read, Set<Level> counted, Set<Level> countedAsTheyCome) {
        Demands() {
            this(new HashSet<>(), new HashSet<>(), new HashSet<>(), new HashSet<>());
        }
    }

    /**
     * One loop.
     *
     * @param index the number of its row, from 0
     * @param reading whether it is taking its rows from the input, rather than going over them again
     * @param before the line before it
     */
    record Frame(Level level, String index, boolean reading, Script.Slot before) {}

    Position in(Frame frame) {
        var more = new ArrayList<>(frames);
        more.add(frame);
        return new Position(script, layout, needs, names, more);
    }

    Optional<Frame> frameOf(Level level) {
        return frames.stream().filter(frame -> frame.level().equals(level)).reduce((outer, inner) -> inner);
    }

    String index(Level level) {
        return frameOf(level).orElseThrow(Unsayable::new).index();
    }

    /** The variable's value here. */
    String value(Variable variable) {
        needs.read().add(variable);
        return cell(variable, variable, variable.name(), variable.level());
    }

    /** Where its value is put. */
    String place(Variable variable) {
        return cell(variable, variable, variable.name(), variable.level());
    }

    /** The whole string of which this variable is a character. */
    String string(Variable characters) {
        return cell(
                characters,
                characters.level(),
                characters.name(),
                characters.level().parent());
    }

    private String cell(Variable variable, Object key, String hint, Level level) {
        if (!level.isRoot() && !frameOf(level).orElseThrow(Unsayable::new).reading()) {
            needs.kept().add(variable);
        }
        return name(key, hint) + (needs.kept().contains(variable) ? indices(level) : "");
    }

    /** How many rows a level has in the row of its parent. */
    String rows(Level level) {
        needs.counted().add(level);
        return name(level.id(), "rows") + indices(level.parent());
    }

    private String name(Object key, String hint) {
        return names.computeIfAbsent(key, unnamed -> script.fresh(hint));
    }

    private String indices(Level level) {
        var indices = new ArrayDeque<String>();
        for (var each = level; !each.isRoot(); each = each.parent()) {
            if (layout.loop(each).kind() != Loop.Kind.BRANCH) {
                indices.addFirst(index(each));
            }
        }
        return indices.isEmpty() ? "" : "[" + String.join(", ", indices) + "]";
    }

    /** Goes over the rows of a sweep. Columns can go side by side only if each is one list or block. */
    void walk(Sweep sweep, Consumer<Position> body) {
        var levels = sweep.levels();
        if (levels.size() == 1) {
            descend(sweep.holder(sweep.last()), sweep.last(), body);
            return;
        }
        for (var level : levels) {
            if (!level.parent().equals(sweep.holder(level))) {
                throw new Unsayable();
            }
            if (!level.equals(sweep.last())) {
                script.need(rows(level) + " == " + rows(sweep.last()));
            }
        }
        over(levels, body);
    }

    private void descend(Level from, Level to, Consumer<Position> body) {
        if (from.equals(to)) {
            body.accept(this);
        } else {
            var child = from.childTowards(to);
            over(List.of(child), inner -> inner.descend(child, to, body));
        }
    }

    private void over(List<Level> levels, Consumer<Position> body) {
        var before = script.slot();
        var index = script.fresh("j");
        script.block("REPI(" + index + ", " + rows(levels.get(0)) + ")", () -> {
            var inner = this;
            for (var level : levels) {
                inner = inner.in(new Frame(level, index, false, before));
            }
            body.accept(inner);
        });
    }
}
