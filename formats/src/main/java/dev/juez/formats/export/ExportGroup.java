package dev.juez.formats.export;

import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Case;
import dev.juez.checker.TestSet.Group;
import dev.juez.formats.settings.CheckerSourceTraits;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A group of cases, in a form that can be split or merged to suit another judge's scoring.
 *
 * @param name a single word, which no other group has
 * @param requires the earlier groups that must be passed for this one to score, directly or indirectly
 */
public record ExportGroup(
        String name, BigDecimal points, Aggregation aggregation, List<Case> cases, List<String> requires) {
    public static final String SAMPLE = "sample";

    /** Converts each group of the set. Names are kept if every judge would accept them and sort them in this order. */
    public static List<ExportGroup> of(TestSet set) {
        var givenGroups = set.groups();
        int first = isSamples(givenGroups.get(0)) ? 1 : 0;
        var names = new ArrayList<>(first == 1 ? List.of(SAMPLE) : List.of());
        names.addAll(ExportNames.sortableNames(
                givenGroups.stream().skip(first).map(Group::name).toList()));
        var groups = new ArrayList<ExportGroup>();
        for (var given : givenGroups) {
            var needs = new LinkedHashSet<String>();
            for (int earlier = 0; earlier < groups.size(); earlier++) {
                var path = givenGroups.get(earlier).name() + "/";
                if (given.requires().stream().anyMatch(wanted -> path.startsWith(wanted + "/"))) {
                    needs.addAll(groups.get(earlier).requires());
                    needs.add(names.get(earlier));
                }
            }
            groups.add(new ExportGroup(
                    names.get(groups.size()),
                    given.maxScore(),
                    given.aggregation(),
                    given.cases(),
                    List.copyOf(needs)));
        }
        return groups;
    }

    private static boolean isSamples(Group given) {
        return given.maxScore().signum() == 0 && given.cases().stream().allMatch(TestSet.Case::sample);
    }

    public boolean isSample() {
        return name.equals(SAMPLE);
    }

    public boolean scores() {
        return points.signum() > 0;
    }

    /** Whether each case earns its points independently of the others. */
    public boolean isSum() {
        return aggregation == Aggregation.SUM && scores() && cases.size() > 1;
    }

    public boolean hasEqualWeights() {
        return cases.stream()
                .allMatch(each -> each.weight().compareTo(cases.get(0).weight()) == 0);
    }

    /** Whether a checker's partial score on a case can earn part of the group's points. */
    public boolean allowsPartial() {
        return scores()
                && aggregation != Aggregation.ALL_OR_NOTHING
                && cases.stream().map(Case::comparison).anyMatch(CheckerSourceTraits::mayGivePartialScore);
    }

    /** Each case's part of the points, by its weight. They add up exactly. */
    public List<BigDecimal> shares() {
        var whole = cases.stream().map(Case::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
        var shares = new ArrayList<BigDecimal>();
        var weighed = BigDecimal.ZERO;
        var given = BigDecimal.ZERO;
        for (var each : cases) {
            weighed = weighed.add(each.weight());
            var due = whole.signum() == 0 ? whole : points.multiply(weighed).divide(whole, 9, RoundingMode.HALF_UP);
            shares.add(due.subtract(given));
            given = due;
        }
        return shares;
    }

    /** Splits each summed group that passes the test into one group for each case. */
    public static List<ExportGroup> split(List<ExportGroup> groups, Predicate<ExportGroup> which) {
        var pieces = new HashMap<String, List<String>>();
        var result = new ArrayList<ExportGroup>();
        for (var group : groups) {
            var needs = group.requires.stream()
                    .flatMap(name -> pieces.getOrDefault(name, List.of(name)).stream())
                    .toList();
            if (!group.isSum() || !which.test(group)) {
                result.add(new ExportGroup(group.name, group.points, group.aggregation, group.cases, needs));
                continue;
            }
            var shares = group.shares();
            for (int i = 0; i < shares.size(); i++) {
                var name = group.name + "-" + ExportNames.zeroPadded(i + 1, shares.size());
                pieces.computeIfAbsent(group.name, key -> new ArrayList<>()).add(name);
                result.add(new ExportGroup(name, shares.get(i), Aggregation.MIN, group.cases.subList(i, i + 1), needs));
            }
        }
        return result;
    }

    /**
     * This group with the cases of some required groups copied in before its own, so that it no longer requires those
     * groups.
     */
    public ExportGroup withRequiredCases(List<ExportGroup> all, Predicate<ExportGroup> which) {
        var repeated = all.stream()
                .filter(other -> requires.contains(other.name) && which.test(other))
                .toList();
        var more = Stream.concat(repeated.stream().flatMap(other -> other.cases.stream()), cases.stream());
        var left = requires.stream().filter(need -> repeated.stream().noneMatch(other -> other.name.equals(need)));
        var kind = repeated.isEmpty() || aggregation != Aggregation.SUM ? aggregation : Aggregation.MIN;
        return new ExportGroup(name, points, kind, more.toList(), left.toList());
    }

    /** Whether this group has no points, and every group that has points requires it. */
    public boolean isRequiredByAll(List<ExportGroup> all) {
        return !scores() && all.stream().filter(ExportGroup::scores).allMatch(other -> other.requires.contains(name));
    }

    /** The cases' names, each a single word, in an order that sorting keeps. */
    public List<String> caseNames() {
        return ExportNames.sortableNames(cases.stream().map(Case::name).toList());
    }
}
