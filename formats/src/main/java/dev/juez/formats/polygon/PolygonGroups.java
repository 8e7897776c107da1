package dev.juez.formats.polygon;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Case;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.formats.reading.TestSetAssembly;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns a Polygon package's tests and groups into scored groups. */
final class PolygonGroups {
    private final Map<String, List<Case>> cases = new LinkedHashMap<>();
    private final Map<String, XmlElement> declared = new HashMap<>();
    private final Map<String, Group> made = new LinkedHashMap<>();
    private final Set<String> begun = new HashSet<>();

    private PolygonGroups(List<PolygonTests.Test> tests, XmlElement testset) {
        tests.forEach(test ->
                cases.computeIfAbsent(test.group(), unseen -> new ArrayList<>()).add(test.asCase()));
        testset.all("groups/group").forEach(group -> declared.put(group.attribute("name"), group));
    }

    /** With no points anywhere, a program must pass every test. */
    static List<Group> of(List<PolygonTests.Test> tests, XmlElement testset) {
        var all = new PolygonGroups(tests, testset);
        testset.all("groups/group").forEach(all::requireTests);
        all.cases.keySet().forEach(all::make);
        if (all.made.values().stream().anyMatch(group -> group.maxScore().signum() > 0)) {
            return List.copyOf(all.made.values());
        }
        var split = tests.stream()
                .collect(Collectors.partitioningBy(
                        PolygonTests.Test::sample,
                        Collectors.mapping(test -> test.asCase().weighing(BigDecimal.ONE), Collectors.toList())));
        var samples = requireNonNull(split.get(true));
        var secret = requireNonNull(split.get(false));
        if (samples.isEmpty() || secret.isEmpty()) {
            return List.of(whole("secret", samples.isEmpty() ? secret : samples, TestSetAssembly.FULL_MARKS));
        }
        return List.of(
                whole("sample", samples, BigDecimal.ZERO),
                whole("secret", secret, TestSetAssembly.FULL_MARKS, "sample"));
    }

    /** Only a group that is said to be worth nothing may be empty. */
    private void requireTests(XmlElement group) {
        var name = group.attribute("name");
        if (!cases.containsKey(name)
                && group.points().filter(points -> points.signum() == 0).isEmpty()) {
            throw new BadInputException(group.place(), Message.of("formats", "polygon.empty-group", name));
        }
    }

    private static Group whole(String name, List<Case> cases, BigDecimal points, String... requires) {
        return new Group(name, cases, points, Aggregation.ALL_OR_NOTHING, List.of(requires));
    }

    /** Makes a group after those that it depends on. */
    private void make(String name) {
        var given = Optional.ofNullable(declared.get(name));
        if (made.containsKey(name)) {
            return;
        } else if (!begun.add(name)) {
            throw new BadInputException(given.orElseThrow().place(), Message.of("formats", "polygon.circle", name));
        }
        var needs = given.map(group -> group.all("dependencies/dependency")).orElse(List.of()).stream()
                .map(dependency -> dependency.attribute("group"))
                .filter(cases::containsKey)
                .toList();
        needs.forEach(this::make);
        var own = requireNonNull(cases.get(name));
        boolean complete = given.map(group -> group.attribute("points-policy")).equals(Optional.of("complete-group"));
        var sum = TestSetAssembly.weightOf(own);
        var points = given.flatMap(XmlElement::points)
                .filter(stated -> stated.signum() > 0 && (complete || sum.signum() == 0));
        made.put(
                name,
                new Group(
                        shown(name),
                        sum.signum() > 0
                                ? own
                                : own.stream()
                                        .map(each -> each.weighing(BigDecimal.ONE))
                                        .toList(),
                        points.orElse(sum),
                        complete ? Aggregation.ALL_OR_NOTHING : Aggregation.SUM,
                        needs.stream().map(PolygonGroups::shown).toList()));
    }

    private static String shown(String group) {
        return group.isEmpty() ? "tests" : "group-" + group.replace('/', '-');
    }
}
