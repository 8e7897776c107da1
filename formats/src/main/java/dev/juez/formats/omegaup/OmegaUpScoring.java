package dev.juez.formats.omegaup;

import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Case;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.TestSetAssembly;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Reads the weights of an omegaUp problem's cases, and makes its groups. */
final class OmegaUpScoring {
    private static final Pattern PLANNED =
            Pattern.compile("(?m)^[ \\t]*([^\\s#]+)[ \\t]+(\\d{1,15}\\.?\\d*|\\.\\d+)\\s*?$");

    private OmegaUpScoring() {}

    /** The weights of these cases, by name, from {@code testplan} or else from {@code settings.json}; empty if neither has them. */
    static Map<String, BigDecimal> weights(
            PackageContents contents, OmegaUpSettings settings, List<String> names, Progress progress) {
        return contents.firstFile("testplan")
                .map(plan -> weightsInPlan(plan, names))
                .orElseGet(() ->
                        storedWeights(settings.weights(), contents.root().resolve("settings.json"), names, progress));
    }

    private static Map<String, BigDecimal> storedWeights(
            Map<String, BigDecimal> stored, Path file, List<String> names, Progress progress) {
        if (stored.keySet().containsAll(names)) {
            requireCasesExist(stored.keySet(), names, file);
            return stored;
        }
        // omegaUp rewrites the list of weights on upload, so a list that omits some cases was never in force.
        if (!stored.isEmpty()) {
            progress.warn(Message.of("formats", "omegaup.weights-unused", file));
        }
        return Map.of();
    }

    private static Map<String, BigDecimal> weightsInPlan(Path plan, List<String> names) {
        var weights = new HashMap<String, BigDecimal>();
        PLANNED.matcher(TextFiles.read(plan).replace('\r', '\n'))
                .results()
                .forEach(line -> weights.put(line.group(1), new BigDecimal(line.group(2))));
        requireCasesExist(weights.keySet(), names, plan);
        for (var name : names) {
            if (!weights.containsKey(name)) {
                throw new BadInputException(Place.of(plan), Message.of("formats", "omegaup.unplanned", name));
            }
        }
        return weights;
    }

    private static void requireCasesExist(Set<String> listed, List<String> existing, Path file) {
        var missing = new TreeSet<>(listed);
        existing.forEach(missing::remove);
        if (!missing.isEmpty()) {
            throw PackageContents.missing("cases/" + missing.first() + ".in", Place.of(file));
        }
    }

    /**
     * Makes groups, which share 100 points by weight. If every case is alone in its group, they become one summed
     * group.
     */
    static List<Group> groups(List<Case> cases, OmegaUpSettings settings, Path top) {
        var byName = new LinkedHashMap<String, List<Case>>();
        cases.forEach(each -> byName.computeIfAbsent(each.name().split("\\.", 2)[0], unseen -> new ArrayList<>())
                .add(each));
        var all = TestSetAssembly.weightOf(cases);
        if (cases.isEmpty()) {
            return List.of();
        } else if (all.signum() == 0) {
            throw new BadInputException(Place.of(top), Message.of("formats", "omegaup.weightless"));
        } else if (byName.size() == cases.size()) {
            return List.of(new Group("cases", cases, TestSetAssembly.FULL_MARKS, Aggregation.SUM, List.of()));
        }
        var policy = settings.find("Validator", "GroupScorePolicy")
                .filter(value -> !value.text().isEmpty());
        if (policy.filter(value -> !value.text().matches("min|sum-if-not-zero")).isPresent()) {
            throw PackageContents.unsupported(
                    "GroupScorePolicy: " + policy.get().text(), policy.get().place());
        }
        var rule = policy.map(YamlValue::text).equals(Optional.of("min"))
                ? Aggregation.MIN
                : Aggregation.SUM_IF_NONE_FAILS;
        var aggregation = TestSetAssembly.simplestAggregation(rule, cases.subList(0, 1));
        var groups = new ArrayList<Group>();
        var weighed = BigDecimal.ZERO;
        var given = BigDecimal.ZERO;
        for (var group : byName.entrySet()) {
            weighed = weighed.add(TestSetAssembly.weightOf(group.getValue()));
            var due = TestSetAssembly.FULL_MARKS.multiply(weighed).divide(all, 9, RoundingMode.HALF_UP);
            groups.add(new Group(group.getKey(), group.getValue(), due.subtract(given), aggregation, List.of()));
            given = due;
        }
        return groups;
    }
}
