package dev.juez.formats.icpc;

import dev.juez.checker.TestSet;
import dev.juez.files.Place;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A case or a group of a legacy package, with what the default grader does there. A case is a node with no children.
 *
 * @param cases all that are in it, at any depth
 * @param most what it scores if every case gets its {@code accept_score}
 */
record LegacyNode(String name, List<TestSet.Case> cases, List<LegacyNode> children, Grading grading, BigDecimal most) {
    /** The rule that decides whether a group is accepted. A rejected group scores nothing. */
    enum Acceptance {
        IF_ALL,
        IF_ANY,
        ALWAYS
    }

    /** How the scores of its children become its own. */
    enum Total {
        SUM,
        AVG,
        MIN,
        MAX
    }

    /**
     * A group's settings.
     *
     * @param stops whether the children after one that is rejected are left out
     * @param highest the end of its {@code range}, unless that is infinite
     * @param place where to point if they cannot be followed
     */
    record Grading(
            Acceptance acceptance,
            Total total,
            boolean stops,
            boolean ignoresSample,
            BigDecimal acceptScore,
            Optional<BigDecimal> highest,
            Place place) {}

    static LegacyNode ofCase(TestSet.Case each, Grading grading) {
        return new LegacyNode(each.name(), List.of(each), List.of(), grading, grading.acceptScore());
    }

    static LegacyNode ofGroup(String name, List<LegacyNode> children, Grading grading) {
        var scores = children.stream().map(LegacyNode::most).toList();
        var sum = scores.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        var most = switch (grading.total()) {
            case SUM -> sum;
            case AVG -> sum.divide(BigDecimal.valueOf(scores.size()), MathContext.DECIMAL64);
            case MIN -> Collections.min(scores);
            case MAX -> Collections.max(scores);
        };
        var cases = children.stream().flatMap(child -> child.cases().stream()).toList();
        return new LegacyNode(name, cases, children, grading, most);
    }

    boolean isCase() {
        return children.isEmpty();
    }

    /** Whether this group holds only cases, and no subgroups. */
    boolean isFlat() {
        return children.stream().allMatch(LegacyNode::isCase);
    }

    /** Whether this node is accepted exactly when all its cases are. */
    boolean isStrict() {
        boolean needsAll = grading.acceptance() == Acceptance.IF_ALL
                || (grading.acceptance() == Acceptance.IF_ANY && children.size() == 1);
        return isCase() || (needsAll && children.stream().allMatch(LegacyNode::isStrict));
    }

    boolean isAlwaysAccepted() {
        return !isCase()
                && switch (grading.acceptance()) {
                    case ALWAYS -> true;
                    case IF_ALL -> children.stream().allMatch(LegacyNode::isAlwaysAccepted);
                    case IF_ANY ->
                        children.stream()
                                .limit(grading.stops() ? 1 : children.size())
                                .anyMatch(LegacyNode::isAlwaysAccepted);
                };
    }

    /** Whether this group and all its subgroups that have several children combine scores in this way. */
    boolean totalsOnlyBy(Total total) {
        return (children.size() < 2 || grading.total() == total)
                && children.stream().allMatch(child -> child.totalsOnlyBy(total));
    }

    /** Whether a failed case in this node never takes away points that another case has earned. */
    boolean isForgiving() {
        return (children.size() < 2 || (grading.acceptance() != Acceptance.IF_ALL && !grading.stops()))
                && children.stream().allMatch(LegacyNode::isForgiving);
    }
}
