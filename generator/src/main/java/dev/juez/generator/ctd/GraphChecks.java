package dev.juez.generator.ctd;

import dev.juez.generator.property.GraphProperty;
import java.util.List;
import java.util.Map;

/** Writes the commands that check a property of a graph. */
final class GraphChecks {
    /** Counts the edges that join two components. */
    private static final String JOINS = """
        REPI($e, $m) SET($up[$u[$e]] = $u[$e]) SET($up[$v[$e]] = $v[$e]) END
        REPI($e, $m)
          SET($x = $u[$e]) WHILE($up[$x] != $x) SET($up[$x] = $up[$up[$x]]) SET($x = $up[$x]) END
          SET($y = $v[$e]) WHILE($up[$y] != $y) SET($up[$y] = $up[$up[$y]]) SET($y = $up[$y]) END
          IF($x != $y) SET($up[$x] = $y) SET($count = $count + 1) END
        END""";

    /** Counts the vertices that are visited, each once it waits for no more edges. */
    private static final String SEARCH = """
        SET($queued = 0)
        REPI($x, $n)
          SET($head[$x] = -1)
          IF($waits[$x] == 0) SET($queue[$queued] = $x) SET($queued = $queued + 1) END
        END
        REPI($e, $m) SET($next[$e] = $head[$u[$e]]) SET($head[$u[$e]] = $e) END
        WHILE($count < $queued)
          SET($e = $head[$queue[$count]]) SET($count = $count + 1)
          WHILE($e >= 0)
            SET($waits[$v[$e]] = $waits[$v[$e]] - 1)
            IF($waits[$v[$e]] == 0) SET($queue[$queued] = $v[$e]) SET($queued = $queued + 1) END
            SET($e = $next[$e])
          END
        END""";

    private static final String FROM_THE_FIRST = "REPI($x, $n) SET($waits[$x] = 1) END SET($waits[0] = 0)\n";

    private static final String IN_ORDER = """
        REPI($x, $n) SET($waits[$x] = 0) END
        REPI($e, $m) SET($waits[$v[$e]] = $waits[$v[$e]] + 1) END
        """;

    private final ColumnChecks columns;
    private final Terms terms;
    private final Position at;
    private final Script script;

    GraphChecks(ColumnChecks columns, Terms terms, Position at) {
        this.columns = columns;
        this.terms = terms;
        this.at = at;
        this.script = at.script();
    }

    void demand(GraphProperty graph) {
        var n = script.let("vertices", terms.number(graph.vertices(), at));
        var edges = edges(graph, n);
        var m = edges.length();
        columns.within(edges, n);
        switch (graph.kind()) {
            case TREE -> {
                script.need(m + " == " + n + " - 1 && " + count(JOINS, edges, n) + " == " + m);
                if (graph.directed()) {
                    columns.unique(new ColumnChecks.Columns(edges.names().subList(1, 2), m));
                }
            }
            case CONNECTED -> {
                script.need(m + " >= " + n + " - 1");
                var back = new ColumnChecks.Columns(
                        List.of(edges.names().get(1), edges.names().get(0)), m);
                for (var way : graph.directed() ? List.of(edges, back) : List.of(edges)) {
                    script.need(
                            graph.directed()
                                    ? count(FROM_THE_FIRST + SEARCH, way, n) + " == " + n
                                    : count(JOINS, way, n) + " >= " + n + " - 1");
                }
            }
            case ACYCLIC ->
                script.need(
                        graph.directed()
                                ? count(IN_ORDER + SEARCH, edges, n) + " == " + n
                                : count(JOINS, edges, n) + " == " + m);
            case SIMPLE -> {
                var pairs = columns.columns(2);
                columns.each(edges, ends -> {
                    script.need(ends.get(0) + " != " + ends.get(1));
                    columns.append(pairs, ends);
                    if (!graph.directed()) {
                        columns.append(pairs, List.of(ends.get(1), ends.get(0)));
                    }
                });
                columns.unique(pairs);
            }
            case BIPARTITE -> {
                // With two sides to each vertex, only a component without an odd cycle falls into two.
                var sides = columns.columns(2);
                columns.each(edges, ends -> {
                    columns.append(sides, List.of("2 * " + ends.get(0), "2 * " + ends.get(1) + " + 1"));
                    columns.append(sides, List.of("2 * " + ends.get(1), "2 * " + ends.get(0) + " + 1"));
                });
                script.need(count(JOINS, sides, n) + " == 2 * " + count(JOINS, edges, n));
            }
        }
    }

    /** With vertices numbered from 0. */
    private ColumnChecks.Columns edges(GraphProperty graph, String n) {
        var to = graph.to();
        var given = to == null ? List.of(graph.from()) : List.of(graph.from(), to);
        var ends = columns.copy(
                graph.sweep(),
                given.size(),
                row -> given.stream()
                        .map(end -> terms.number(end, row) + " - " + graph.first())
                        .toList());
        if (to != null) {
            return ends;
        }
        var edges = columns.columns(2);
        var child = script.let("child", n + " - " + ends.length());
        columns.each(ends, row -> {
            var parent = row.get(0);
            var isRoot = ends.length() + " == " + n + " && (" + parent + " < 0 || " + parent + " == " + child + ")";
            script.block("IF(!(" + isRoot + "))", () -> columns.append(edges, List.of(parent, child)));
            script.set(child, child + " + 1");
        });
        return edges;
    }

    private String count(String template, ColumnChecks.Columns edges, String n) {
        var count = script.let("count", "0");
        var names = edges.names();
        script.paste(
                template, Map.of("u", names.get(0), "v", names.get(1), "m", edges.length(), "n", n, "count", count));
        return count;
    }
}
