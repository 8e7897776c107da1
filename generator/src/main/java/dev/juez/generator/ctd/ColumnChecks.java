package dev.juez.generator.ctd;

import dev.juez.generator.data.Sweep;
import dev.juez.generator.expression.Claim;
import dev.juez.generator.expression.Term;
import dev.juez.generator.property.Arranged;
import dev.juez.generator.property.Distinct;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.property.Permutation;
import dev.juez.generator.property.Sorted;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the commands that check a property of whole columns, on flat copies of them. */
final class ColumnChecks {
    private static final String BALANCED = """
        SET($depth = 0)
        REPI($i, $n)
          SET($kind = 0)
          IF($a[$i] == "(" || $a[$i] == ")") SET($kind = 1) END
          IF($a[$i] == "[" || $a[$i] == "]") SET($kind = 2) END
          IF($a[$i] == "{" || $a[$i] == "}") SET($kind = 3) END
          IF($a[$i] == "<" || $a[$i] == ">") SET($kind = 4) END
          IF($a[$i] == "(" || $a[$i] == "[" || $a[$i] == "{" || $a[$i] == "<")
            SET($open[$depth] = $kind) SET($depth = $depth + 1) SET($kind = 0)
          END
          IF($kind > 0 && $depth == 0) SET($bad = 1) END
          IF($kind > 0 && $depth > 0)
            SET($depth = $depth - 1)
            IF($open[$depth] != $kind) SET($bad = 1) END
          END
        END
        IF($depth > 0) SET($bad = 1) END""";

    private static final String SYMMETRIC = """
        SET($side = 0)
        WHILE($side * $side < $n) SET($side = $side + 1) END
        IF($side * $side > $n) SET($bad = 1) ELSE
          REPI($i, $n) IF($a[$i] != $a[$i % $side * $side + $i / $side]) SET($bad = 1) END END
        END""";

    private static final String PALINDROME = "REPI($i, $n / 2) IF($a[$i] != $a[$n - 1 - $i]) SET($bad = 1) END END";

    private static final String SPACED = """
        REPI($i, $n)
          IF($a[$i] == " ")
            IF($i == 0 || $i == $n - 1) SET($bad = 1) ELSE IF($a[$i - 1] == " ") SET($bad = 1) END END
          END
        END""";

    private final Terms terms;
    private final Position at;
    private final Script script;

    /** Arrays of {@code length} values each, from index 0. */
    record Columns(List<String> names, String length) {}

    ColumnChecks(Terms terms, Position at) {
        this.terms = terms;
        this.at = at;
        this.script = at.script();
    }

    void demand(Claim claim) {
        if (claim instanceof Distinct distinct) {
            var parts = distinct.parts();
            unique(copy(
                    distinct.sweep(),
                    parts.size(),
                    row -> parts.stream().map(part -> terms.key(part, row)).toList()));
        } else if (claim instanceof Permutation permutation) {
            var places = copy(
                    permutation.sweep(),
                    1,
                    row -> List.of(terms.number(permutation.term(), row) + " - " + permutation.first()));
            within(places, places.length());
            unique(places);
        } else if (claim instanceof Sorted sorted) {
            sorted(sorted);
        } else if (claim instanceof Arranged arranged) {
            arranged(arranged);
        } else if (claim instanceof GraphProperty graph) {
            new GraphChecks(this, terms, at).demand(graph);
        } else {
            throw new Unsayable();
        }
    }

    /** New arrays, with nothing left in them from an earlier round of a loop. */
    Columns columns(int count) {
        var names = Stream.generate(() -> script.fresh("column")).limit(count).toList();
        names.forEach(name -> script.set(name + "[0]", "0"));
        script.add("UNSET(" + String.join(", ", names) + ")");
        return new Columns(names, script.let("length", "0"));
    }

    void append(Columns columns, List<String> values) {
        for (int i = 0; i < values.size(); i++) {
            script.set(columns.names().get(i) + "[" + columns.length() + "]", values.get(i));
        }
        script.set(columns.length(), columns.length() + " + 1");
    }

    Columns copy(Sweep sweep, int count, Function<Position, List<String>> values) {
        var columns = columns(count);
        at.walk(sweep, row -> append(columns, values.apply(row)));
        return columns;
    }

    /** For each row of some columns, given its values. */
    void each(Columns columns, Consumer<List<String>> body) {
        var index = script.fresh("k");
        script.block(
                "REPI(" + index + ", " + columns.length() + ")",
                () -> body.accept(columns.names().stream()
                        .map(name -> name + "[" + index + "]")
                        .toList()));
    }

    void within(Columns columns, String end) {
        each(columns, values -> values.forEach(value -> script.need(value + " >= 0 && " + value + " < " + end)));
    }

    void unique(Columns columns) {
        script.block(
                "IF(" + columns.length() + " > 1)",
                () -> script.need("UNIQUE(" + String.join(", ", columns.names()) + ")"));
    }

    private void sorted(Sorted sorted) {
        var begun = script.let("begun", "0");
        var previous = script.fresh("previous");
        at.walk(sorted.sweep(), row -> {
            for (var part : sorted.parts()) {
                var value = part instanceof Term term ? terms.number(term, row) : terms.key(part, row);
                script.block(
                        "IF(" + begun + " == 1)",
                        () -> script.need(previous + Claims.symbol(sorted.relation()) + value));
                script.set(previous, value);
                script.set(begun, "1");
            }
        });
    }

    private void arranged(Arranged arranged) {
        var values = copy(arranged.sweep(), 1, row -> List.of(row.value(arranged.variable())));
        var bad = script.let("bad", "0");
        var template = switch (arranged.kind()) {
            case PALINDROME -> PALINDROME;
            case BALANCED -> BALANCED;
            case SYMMETRIC -> SYMMETRIC;
            case SPACED -> SPACED;
        };
        script.paste(template, Map.of("a", values.names().get(0), "n", values.length(), "bad", bad));
        script.need(bad + " == 0");
    }
}
