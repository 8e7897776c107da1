package dev.juez.generator.edgecase;

import dev.juez.files.Message;
import dev.juez.generator.build.ColumnForm;
import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.build.RelatedColumns;
import dev.juez.generator.build.RelatedColumns.Likeness;
import dev.juez.generator.build.RelatedColumns.Structure;
import dev.juez.generator.build.ShapeChoice;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.data.NestingLevel;
import dev.juez.generator.data.Variable;
import dev.juez.generator.expression.BooleanExpression;
import dev.juez.generator.expression.Term;
import dev.juez.generator.expression.VariableReference;
import dev.juez.generator.layout.Constraint;
import dev.juez.generator.layout.Loop;
import dev.juez.generator.property.DistinctProperty;
import dev.juez.generator.property.GraphProperty;
import dev.juez.generator.property.PermutationProperty;
import dev.juez.generator.property.SortedProperty;
import dev.juez.generator.random.SeededRandom;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Edge cases for two structures of one kind in an input: equal, nearly equal, complementary, and so on. */
final class RelatedStructureEdgeCases {
    private static final int MAX_PAIRS = 2;

    /** One column, or the two columns of an edge list. {@code rows} is its outermost level. */
    private record FoundStructure(Structure kind, List<Variable> columns, NestingLevel rows) {
        Variable first() {
            return columns.get(0);
        }
    }

    private final VariableRoles roles;
    private final ApplicableShapes shapes;

    RelatedStructureEdgeCases(VariableRoles roles, ApplicableShapes shapes) {
        this.roles = roles;
        this.shapes = shapes;
    }

    List<EdgeCase> all() {
        var found = roles.columns.stream()
                .flatMap(column -> structureOf(column).stream())
                .toList();
        var edgeCases = new ArrayList<EdgeCase>();
        int pairs = 0;
        for (int i = 1; i < found.size() && pairs < MAX_PAIRS; i++) {
            var later = found.get(i);
            var earlier = found.subList(0, i).stream()
                    .filter(other -> other.kind == later.kind
                            && other.rows != later.rows
                            && other.rows.parent() == later.rows.parent()
                            && shapes.areAlike(other.first(), later.first()))
                    .findFirst();
            if (earlier.isPresent()) {
                pairs++;
                likenessesOf(later).forEach(likeness -> add(earlier.get(), later, likeness, edgeCases));
            }
        }
        return edgeCases;
    }

    private Optional<FoundStructure> structureOf(Variable column) {
        var level = column.level();
        var choices = shapes.options(column).stream()
                .map(ApplicableShapes.WeightedShape::shapeChoice)
                .toList();
        var partner = choices.stream()
                .filter(choice -> choice.form() == ColumnForm.EDGES)
                .map(ShapeChoice::partner)
                .filter(Objects::nonNull)
                .findFirst();
        if (roles.layout.loop(level).kind() == Loop.Kind.BRANCH) {
            return Optional.empty();
        }
        if (partner.isPresent()) {
            return partner.filter(other -> other.level() == level)
                    .map(other -> new FoundStructure(Structure.EDGES, List.of(column, other), level));
        }
        if (roles.layout.loop(level).fields().size() > 1 || !roles.layout.isWritten(column)) {
            return Optional.empty();
        }
        if (choices.stream().anyMatch(choice -> choice.form() == ColumnForm.GRID)
                && roles.layout.loop(level.parent()).loops().size() == 1) {
            return Optional.of(new FoundStructure(Structure.GRID, List.of(column), level.parent()));
        }
        var kind = has(column, PermutationProperty.class::isInstance)
                ? Structure.PERMUTATION
                : has(
                                column,
                                property -> property instanceof DistinctProperty
                                        || (property instanceof SortedProperty sorted && sorted.isStrict()))
                        ? Structure.SET
                        : Structure.SEQUENCE;
        return Optional.of(new FoundStructure(kind, List.of(column), level));
    }

    private boolean has(Variable column, Predicate<BooleanExpression> property) {
        return roles.system.constraints().stream()
                .map(Constraint::predicate)
                .anyMatch(each -> property.test(each) && each.variables().contains(column));
    }

    private List<Likeness> likenessesOf(FoundStructure structure) {
        boolean tree = has(
                structure.first(),
                each -> each instanceof GraphProperty graph && graph.kind() == GraphProperty.Kind.TREE);
        return switch (structure.kind) {
            case EDGES ->
                tree
                        ? List.of(Likeness.EQUAL, Likeness.NEARLY_EQUAL, Likeness.REORDERED, Likeness.RELABELLED)
                        : List.of(Likeness.values());
            case GRID, SET ->
                Stream.of(Likeness.values())
                        .filter(likeness -> likeness != Likeness.RELABELLED)
                        .toList();
            case PERMUTATION -> List.of(Likeness.EQUAL, Likeness.NEARLY_EQUAL, Likeness.COMPLEMENTARY);
            case SEQUENCE ->
                tree
                        ? List.of(Likeness.EQUAL, Likeness.NEARLY_EQUAL)
                        : List.of(Likeness.EQUAL, Likeness.NEARLY_EQUAL, Likeness.REORDERED);
        };
    }

    private void add(FoundStructure earlier, FoundStructure later, Likeness likeness, List<EdgeCase> edgeCases) {
        var label = likeness.name().toLowerCase(Locale.ROOT).replace('_', '-');
        var topic = VariableRoles.label(earlier.first()) + "-" + VariableRoles.label(later.first()) + "-" + label;
        var reason = Message.of(
                "generator",
                "idea.two-" + label,
                earlier.first().name(),
                later.first().name());
        // Plain sequences already have the shapes that copy, which lack only the equal lengths.
        double weight = later.kind == Structure.SEQUENCE ? 3 : likeness == Likeness.NEARLY_EQUAL ? 7 : 5;
        for (var scale : List.of(InputScale.TINY, InputScale.SMALL, InputScale.MEDIUM, InputScale.MAX)) {
            long most = scale == InputScale.MAX ? Long.MAX_VALUE : scale == InputScale.MEDIUM ? 4000 : 100;
            edgeCases.add(new EdgeCase(
                    scale,
                    topic,
                    reason,
                    weight,
                    0.6,
                    (preferences, random) -> apply(earlier, later, likeness, most, preferences, random)));
        }
    }

    private void apply(
            FoundStructure earlier,
            FoundStructure later,
            Likeness likeness,
            long most,
            InputPreferences preferences,
            SeededRandom random) {
        boolean sizeCanVary = later.kind == Structure.EDGES || later.kind == Structure.SET;
        boolean nearlyEmptyOrFull = likeness == Likeness.NEARLY_EMPTY || likeness == Likeness.NEARLY_FULL;
        if (sizeCanVary && nearlyEmptyOrFull) {
            for (var structure : List.of(earlier, later)) {
                int few = random.below(3);
                var capacity = capacity(structure);
                // Without a cap, a set of numbers up to 10^9 would be as long as allowed at every scale.
                setCount(
                        structure.rows,
                        capacity.variables(),
                        values -> likeness == Likeness.NEARLY_EMPTY ? few : Math.min(most, capacity.of(values)) - few,
                        preferences);
            }
            return;
        }
        if (nearlyEmptyOrFull) {
            preferences.relate(new RelatedColumns(earlier.kind, likeness, earlier.columns, earlier.columns));
        }
        preferences.relate(new RelatedColumns(later.kind, likeness, earlier.columns, later.columns));
        copyCount(earlier.first().level(), later.first().level(), preferences);
        copyCount(earlier.rows, later.rows, preferences);
        VariableReference.variableOf(highest(later))
                .ifPresent(size ->
                        setSize(size, highest(earlier).variables(), highest(earlier)::evaluateLong, preferences));
        if (sizeCanVary && likeness == Likeness.COMPLEMENTARY) {
            var count = roles.layout.loop(earlier.rows).count();
            var capacity = capacity(earlier);
            var read = new HashSet<>(count.variables());
            read.addAll(capacity.variables());
            setCount(
                    later.rows,
                    read,
                    values -> Math.min(most, capacity.of(values)) - count.evaluateLong(values),
                    preferences);
        }
    }

    /** How many different edges or elements a structure can have, given the bounds of its values. */
    private record Capacity(Term low, Term high, boolean edges, boolean directed) {
        long of(InputValues values) {
            long n = high.evaluate(values)
                            .subtract(low.evaluate(values))
                            .min(BigDecimal.valueOf(1L << 30))
                            .longValue()
                    + 1;
            return edges ? n * (n - 1) / (directed ? 1 : 2) : n;
        }

        Set<Variable> variables() {
            var read = new HashSet<>(low.variables());
            read.addAll(high.variables());
            return read;
        }
    }

    private Capacity capacity(FoundStructure structure) {
        return new Capacity(
                roles.layout.field(structure.first()).low(),
                highest(structure),
                structure.kind == Structure.EDGES,
                has(structure.first(), each -> each instanceof GraphProperty graph && graph.directed()));
    }

    private Term highest(FoundStructure structure) {
        return roles.layout
                .field(structure.columns.get(structure.columns.size() - 1))
                .high();
    }

    private void copyCount(NestingLevel from, NestingLevel to, InputPreferences preferences) {
        var count = roles.layout.loop(from).count();
        setCount(to, count.variables(), count::evaluateLong, preferences);
    }

    private void setCount(
            NestingLevel level, Set<Variable> read, ToLongFunction<InputValues> value, InputPreferences preferences) {
        VariableReference.variableOf(roles.layout.loop(level).count())
                .ifPresent(size -> setSize(size, read, value, preferences));
    }

    /** Does nothing unless all that the value reads is known by the time that the size is picked. */
    private void setSize(
            Variable size, Set<Variable> read, ToLongFunction<InputValues> value, InputPreferences preferences) {
        if (roles.sizes.contains(size)
                && read.stream()
                        .allMatch(
                                other -> other.id() < size.id() && other.level().encloses(size.level()))) {
            preferences.computeSize(size, value);
        }
    }
}
