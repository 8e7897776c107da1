package dev.juez.generator.checktestdata;

import dev.juez.generator.property.GraphProperty;
import java.util.List;
import java.util.Map;

/** Translates graph properties, such as {@code tree} and {@code acyclic}. */
final class GraphPropertyTranslator {
    /** Union-find: counts the edges that join two different components. */
    private static final String UNION_FIND = """
        REPI($e, $m) SET($up[$u[$e]] = $u[$e]) SET($up[$v[$e]] = $v[$e]) END
        REPI($e, $m)
          SET($x = $u[$e]) WHILE($up[$x] != $x) SET($up[$x] = $up[$up[$x]]) SET($x = $up[$x]) END
          SET($y = $v[$e]) WHILE($up[$y] != $y) SET($up[$y] = $up[$up[$y]]) SET($y = $up[$y]) END
          IF($x != $y) SET($up[$x] = $y) SET($count = $count + 1) END
        END""";

    /** Kahn's algorithm: counts the vertices visited, where a vertex is visited once its {@code waits} drops to 0. */
    private static final String KAHN_SEARCH = """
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

    private static final String START_AT_FIRST_VERTEX = "REPI($x, $n) SET($waits[$x] = 1) END SET($waits[0] = 0)\n";

    private static final String START_AT_SOURCES = """
        REPI($x, $n) SET($waits[$x] = 0) END
        REPI($e, $m) SET($waits[$v[$e]] = $waits[$v[$e]] + 1) END
        """;

    private final ColumnPropertyTranslator columns;
    private final TermTranslator terms;
    private final LoopContext context;
    private final ScriptBuilder script;

    GraphPropertyTranslator(ColumnPropertyTranslator columns, TermTranslator terms, LoopContext context) {
        this.columns = columns;
        this.terms = terms;
        this.context = context;
        this.script = context.script();
    }

    void require(GraphProperty graph) {
        var n = script.newVariable("vertices", terms.number(graph.vertices(), context));
        var edges = edges(graph, n);
        var m = edges.length();
        columns.requireIndicesBelow(edges, n);
        switch (graph.kind()) {
            case TREE -> requireTree(edges, n, graph.directed());
            case CONNECTED -> requireConnected(edges, n, graph.directed());
            case ACYCLIC ->
                script.require(
                        graph.directed()
                                ? count(START_AT_SOURCES + KAHN_SEARCH, edges, n) + " == " + n
                                : count(UNION_FIND, edges, n) + " == " + m);
            case SIMPLE -> requireSimple(edges, graph.directed());
            case BIPARTITE -> requireBipartite(edges, n);
        }
    }

    private void requireTree(ColumnPropertyTranslator.Columns edges, String n, boolean directed) {
        var m = edges.length();
        script.require(m + " == " + n + " - 1 && " + count(UNION_FIND, edges, n) + " == " + m);
        if (directed) {
            columns.requireUnique(
                    new ColumnPropertyTranslator.Columns(edges.names().subList(1, 2), m));
        }
    }

    private void requireConnected(ColumnPropertyTranslator.Columns edges, String n, boolean directed) {
        var m = edges.length();
        script.require(m + " >= " + n + " - 1");
        var back = new ColumnPropertyTranslator.Columns(
                List.of(edges.names().get(1), edges.names().get(0)), m);
        for (var way : directed ? List.of(edges, back) : List.of(edges)) {
            script.require(
                    directed
                            ? count(START_AT_FIRST_VERTEX + KAHN_SEARCH, way, n) + " == " + n
                            : count(UNION_FIND, way, n) + " >= " + n + " - 1");
        }
    }

    private void requireSimple(ColumnPropertyTranslator.Columns edges, boolean directed) {
        var pairs = columns.newColumns(2);
        columns.forEachRow(edges, ends -> {
            script.require(ends.get(0) + " != " + ends.get(1));
            columns.append(pairs, ends);
            if (!directed) {
                columns.append(pairs, List.of(ends.get(1), ends.get(0)));
            }
        });
        columns.requireUnique(pairs);
    }

    private void requireBipartite(ColumnPropertyTranslator.Columns edges, String n) {
        // In the bipartite double cover, a component splits in two exactly when it has no odd cycle.
        var sides = columns.newColumns(2);
        columns.forEachRow(edges, ends -> {
            columns.append(sides, List.of("2 * " + ends.get(0), "2 * " + ends.get(1) + " + 1"));
            columns.append(sides, List.of("2 * " + ends.get(1), "2 * " + ends.get(0) + " + 1"));
        });
        script.require(count(UNION_FIND, sides, n) + " == 2 * " + count(UNION_FIND, edges, n));
    }

    /** Copies the edges to two arrays, with vertices numbered from 0. */
    private ColumnPropertyTranslator.Columns edges(GraphProperty graph, String n) {
        var to = graph.to();
        var given = to == null ? List.of(graph.from()) : List.of(graph.from(), to);
        var ends = columns.copy(
                graph.traversal(),
                given.size(),
                row -> given.stream()
                        .map(end -> terms.number(end, row) + " - " + graph.first())
                        .toList());
        if (to != null) {
            return ends;
        }
        var edges = columns.newColumns(2);
        var child = script.newVariable("child", n + " - " + ends.length());
        columns.forEachRow(ends, row -> {
            var parent = row.get(0);
            var isRoot = ends.length() + " == " + n + " && (" + parent + " < 0 || " + parent + " == " + child + ")";
            script.block("IF(!(" + isRoot + "))", () -> columns.append(edges, List.of(parent, child)));
            script.set(child, child + " + 1");
        });
        return edges;
    }

    private String count(String template, ColumnPropertyTranslator.Columns edges, String n) {
        var count = script.newVariable("count", "0");
        var names = edges.names();
        script.addTemplate(
                template, Map.of("u", names.get(0), "v", names.get(1), "m", edges.length(), "n", n, "count", count));
        return count;
    }
}
