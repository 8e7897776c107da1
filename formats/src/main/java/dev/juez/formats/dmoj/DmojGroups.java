package dev.juez.formats.dmoj;

import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Case;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.UnsupportedSettings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** DMOJ's batches become groups, and so does each run of cases between them. */
final class DmojGroups {
    private final DmojCaseFiles data;
    private final DmojComparisons rules;
    private final List<Group> groups = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final List<String> gates = new ArrayList<>();
    private final List<Case> loose = new ArrayList<>();
    private final Set<Long> outputLimits = new HashSet<>();
    private int batches;
    private int position;

    DmojGroups(DmojCaseFiles data, DmojComparisons rules) {
        this.data = data;
        this.rules = rules;
    }

    /** Adds a list of cases and batches. Pretests earn nothing. */
    void add(List<DmojNode> entries, boolean pretests) {
        for (var entry : entries) {
            var points = pretests ? BigDecimal.ZERO : entry.points();
            if (entry.own().entries().containsKey("batched")) {
                closeLoose();
                batch(entry, points);
                continue;
            }
            if (!loose.isEmpty() && loose.get(0).weight().signum() != points.signum()) {
                closeLoose();
            }
            loose.add(read(entry, points, 0).weighing(points));
        }
        closeLoose();
    }

    private void batch(DmojNode entry, BigDecimal points) {
        batches++;
        var needs = new ArrayList<String>();
        for (var number : entry.own().find("dependencies").map(YamlValue::items).orElse(List.of())) {
            if (batches == 1) {
                throw number.error(Message.of("formats", "group.not-earlier", number.text()));
            }
            needs.add("batch-" + number.integer(1, batches - 1L));
        }
        var cases = new ArrayList<Case>();
        for (var each : entry.within(entry.own().get("batched").items())) {
            UnsupportedSettings.refuseKeys(each.own(), "batched");
            // A batch earns the minimum of its cases' points, so every case must be worth as much as the batch.
            if (points.signum() > 0 && each.points().compareTo(points) != 0) {
                throw each.own().get("points").error(Message.of("formats", "dmoj.points-in-batch"));
            }
            cases.add(read(each, points, batches));
        }
        if (cases.isEmpty()) {
            throw entry.own().error(Message.of("formats", "package.empty"));
        }
        close("batch-" + batches, cases, points, TestSetAssembly.simplestAggregation(Aggregation.MIN, cases), needs);
    }

    private void closeLoose() {
        if (loose.isEmpty()) {
            return;
        }
        var points = TestSetAssembly.weightOf(loose);
        var cases = points.signum() > 0
                ? loose
                : loose.stream().map(each -> each.weighing(BigDecimal.ONE)).toList();
        close(
                unique("cases"),
                cases,
                points,
                points.signum() > 0 ? Aggregation.SUM : TestSetAssembly.simplestAggregation(Aggregation.MIN, cases),
                List.of());
        loose.clear();
    }

    /** Failing a case of no points skips all that follows. */
    private void close(String name, List<Case> cases, BigDecimal points, Aggregation aggregation, List<String> needs) {
        groups.add(new Group(
                name,
                cases,
                points,
                aggregation,
                Stream.concat(gates.stream(), needs.stream()).distinct().toList()));
        if (points.signum() == 0) {
            gates.add(name);
        }
    }

    private Case read(DmojNode entry, BigDecimal points, int batch) {
        entry.find("output_limit_length").ifPresent(value -> outputLimits.add(value.integer(1, 1L << 40)));
        var stem = entry.find("in")
                .map(value -> value.text().replaceAll(".*[/\\\\]|\\.(in|txt)$", ""))
                .orElse(Integer.toString(position + 1));
        boolean sample = points.signum() == 0
                && entry.find("in")
                        .filter(value -> value.text().matches("(?i).*(sample|example|ejemplo).*"))
                        .isPresent();
        var name = unique((sample ? "sample/" : batch > 0 ? "batch-" + batch + "/" : "") + stem);
        var files = data.of(entry, name);
        return new Case(name, files.input(), files.answer(), rules.of(entry, points, position++, batch));
    }

    private String unique(String wanted) {
        var name = wanted;
        for (int copy = 2; !names.add(name); copy++) {
            name = wanted + "-" + copy;
        }
        return name;
    }

    List<Group> all() {
        return groups;
    }

    /** The largest output limit of any case, since a test set has only one. */
    Optional<Long> outputBytes() {
        return outputLimits.stream().max(Long::compare);
    }
}
