package dev.juez.generator.checktestdata;

import dev.juez.generator.data.RowTraversal;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.property.ArrangementProperty;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.property.PermutationProperty;
import dev.juez.generator.property.SortedProperty;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Translates properties of whole columns, such as {@code distinct}. Each column is first copied to a flat array. */
final class ColumnPropertyTranslator {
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

    private final TermTranslator terms;
    private final LoopContext context;
    private final ScriptBuilder script;

    /** The names of parallel arrays in the script, indexed from 0, and of the variable that holds their length. */
    record Columns(List<String> names, String length) {}

    ColumnPropertyTranslator(TermTranslator terms, LoopContext context) {
        this.terms = terms;
        this.context = context;
        this.script = context.script();
    }

    void require(BooleanExpression predicate) {
        if (predicate instanceof DistinctProperty distinct) {
            var parts = distinct.parts();
            requireUnique(copy(
                    distinct.traversal(),
                    parts.size(),
                    row -> parts.stream().map(part -> terms.key(part, row)).toList()));
        } else if (predicate instanceof PermutationProperty permutation) {
            var places = copy(
                    permutation.traversal(),
                    1,
                    row -> List.of(terms.number(permutation.term(), row) + " - " + permutation.first()));
            requireIndicesBelow(places, places.length());
            requireUnique(places);
        } else if (predicate instanceof SortedProperty sorted) {
            sorted(sorted);
        } else if (predicate instanceof ArrangementProperty arranged) {
            arranged(arranged);
        } else if (predicate instanceof GraphProperty graph) {
            new GraphPropertyTranslator(this, terms, context).require(graph);
        } else {
            throw new UntranslatableException();
        }
    }

    /** Declares empty arrays, clearing anything left from an earlier iteration of the enclosing loop. */
    Columns newColumns(int count) {
        var names = Stream.generate(() -> script.newName("column")).limit(count).toList();
        names.forEach(name -> script.set(name + "[0]", "0"));
        script.add("UNSET(" + String.join(", ", names) + ")");
        return new Columns(names, script.newVariable("length", "0"));
    }

    void append(Columns columns, List<String> values) {
        for (int i = 0; i < values.size(); i++) {
            script.set(columns.names().get(i) + "[" + columns.length() + "]", values.get(i));
        }
        script.set(columns.length(), columns.length() + " + 1");
    }

    Columns copy(RowTraversal traversal, int count, Function<LoopContext, List<String>> values) {
        var columns = newColumns(count);
        context.forEachRow(traversal, row -> append(columns, values.apply(row)));
        return columns;
    }

    /** Writes a loop over the arrays. {@code body} receives the expressions for the current row's values. */
    void forEachRow(Columns columns, Consumer<List<String>> body) {
        var index = script.newName("k");
        script.block(
                "REPI(" + index + ", " + columns.length() + ")",
                () -> body.accept(columns.names().stream()
                        .map(name -> name + "[" + index + "]")
                        .toList()));
    }

    void requireIndicesBelow(Columns columns, String end) {
        forEachRow(
                columns, values -> values.forEach(value -> script.require(value + " >= 0 && " + value + " < " + end)));
    }

    void requireUnique(Columns columns) {
        script.block(
                "IF(" + columns.length() + " > 1)",
                () -> script.require("UNIQUE(" + String.join(", ", columns.names()) + ")"));
    }

    private void sorted(SortedProperty sorted) {
        var begun = script.newVariable("begun", "0");
        var previous = script.newName("previous");
        context.forEachRow(sorted.traversal(), row -> {
            for (var part : sorted.parts()) {
                var value = part instanceof Term term ? terms.number(term, row) : terms.key(part, row);
                var inOrder = RealTolerance.isReal(part)
                        ? RealTolerance.compare(
                                previous, sorted.relation(), value, RealTolerance.margin(sorted.parts()))
                        : previous + PredicateTranslator.symbol(sorted.relation()) + value;
                script.block("IF(" + begun + " == 1)", () -> script.require(inOrder));
                script.set(previous, value);
                script.set(begun, "1");
            }
        });
    }

    private void arranged(ArrangementProperty arranged) {
        var values = copy(arranged.traversal(), 1, row -> List.of(row.value(arranged.variable())));
        var bad = script.newVariable("bad", "0");
        var template = switch (arranged.kind()) {
            case PALINDROME -> PALINDROME;
            case BALANCED -> BALANCED;
            case SYMMETRIC -> SYMMETRIC;
            case SPACED -> SPACED;
        };
        script.addTemplate(template, Map.of("a", values.names().get(0), "n", values.length(), "bad", bad));
        script.require(bad + " == 0");
    }
}
