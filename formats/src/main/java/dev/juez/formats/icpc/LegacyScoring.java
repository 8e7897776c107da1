package dev.juez.formats.icpc;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.formats.reading.TestSetAssembly;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Flattens a legacy package's tree of groups into groups that give the same scores as the default grader. A tree that
 * cannot be flattened is refused.
 */
final class LegacyScoring {
    private final LegacyNode root;
    private final boolean validatorScores;

    private LegacyScoring(LegacyNode root, boolean validatorScores) {
        this.root = root;
        this.validatorScores = validatorScores;
    }

    static List<Group> groups(LegacyNode root, ProblemYaml metadata, boolean customValidator) {
        // Only the legacy format says whether a validator gives scores. In the drafts any may, within a stated range.
        boolean scores = metadata.traits().contains("score")
                || (customValidator
                        && metadata.version() != FormatVersion.LEGACY
                        && last(root.children()).grading().highest().isPresent());
        var scoring = new LegacyScoring(root, scores);
        return metadata.type() == ProblemYaml.Type.SCORING ? scoring.scored() : scoring.passOrFail();
    }

    private List<Group> passOrFail() {
        var groups = new ArrayList<Group>();
        for (var part : root.children()) {
            boolean sample = part.name().equals(GroupScoring.SAMPLE);
            if ((!part.isStrict() || root.grading().acceptance() != LegacyNode.Acceptance.IF_ALL)
                    && !(sample && root.grading().ignoresSample())) {
                throw inexpressible(part);
            }
            boolean needsSamples = !groups.isEmpty()
                    && (!root.grading().ignoresSample() || root.grading().stops());
            var points = sample ? BigDecimal.ZERO : TestSetAssembly.FULL_MARKS;
            groups.add(allOrNothing(part, points, needsSamples ? List.of(GroupScoring.SAMPLE) : List.of()));
        }
        return groups;
    }

    private List<Group> scored() {
        var parts = root.children();
        if (root.grading().ignoresSample() && parts.size() == 2) {
            var sample = parts.get(0);
            var requires = root.grading().stops() ? passing(sample, root) : List.<String>of();
            var groups = new ArrayList<>(List.of(allOrNothing(sample, BigDecimal.ZERO, List.of())));
            groups.addAll(flatten(parts.get(1), BigDecimal.ONE, requires));
            return groups;
        }
        try {
            return asSeparateGroups(root, BigDecimal.ONE, List.of());
        } catch (BadInputException e) {
            return List.of(asOneGroup(root, BigDecimal.ONE, List.of()).orElseThrow(() -> e));
        }
    }

    /** The groups for a node whose score counts {@code factor} times, and only if some earlier groups are passed. */
    private List<Group> flatten(LegacyNode node, BigDecimal factor, List<String> requires) {
        if (node.isFlat() || (node.isStrict() && !validatorScores)) {
            return asOneGroup(node, factor, requires)
                    .map(List::of)
                    .orElseGet(() -> asSeparateGroups(node, factor, requires));
        }
        try {
            return asSeparateGroups(node, factor, requires);
        } catch (BadInputException e) {
            return List.of(asOneGroup(node, factor, requires).orElseThrow(() -> e));
        }
    }

    /** The one group that stands for a whole node, if one can. */
    private Optional<Group> asOneGroup(LegacyNode node, BigDecimal factor, List<String> requires) {
        var most = most(node);
        var points = most.multiply(factor, MathContext.DECIMAL64);
        boolean least = node.totalsOnlyBy(LegacyNode.Total.MIN);
        if (points.signum() == 0 || (!validatorScores && (least || node.isStrict()))) {
            return Optional.of(allOrNothing(node, points, requires));
        }
        boolean mean = node.isFlat() && node.grading().total() == LegacyNode.Total.AVG;
        boolean sum = mean || (node.totalsOnlyBy(LegacyNode.Total.SUM) && (validatorScores || node.isFlat()));
        if (!least && !(sum && (node.isStrict() || node.isForgiving()))) {
            return Optional.empty();
        }
        var full = least || mean
                ? most
                : most.divide(BigDecimal.valueOf(node.cases().size()), MathContext.DECIMAL128);
        var cases = validatorScores
                ? OutputValidator.withFullScore(node.cases(), Comparison.Convention.ICPC_LEGACY, full)
                : node.cases();
        var aggregation = least ? Aggregation.MIN : node.isStrict() ? Aggregation.SUM_IF_NONE_FAILS : Aggregation.SUM;
        return Optional.of(new Group(node.name(), cases, points, aggregation, requires));
    }

    /** The groups of each child in turn, which require the earlier ones where a failure there would cost them all. */
    private List<Group> asSeparateGroups(LegacyNode node, BigDecimal factor, List<String> requires) {
        var grading = node.grading();
        var children = node.children();
        boolean needsAll = grading.acceptance() == LegacyNode.Acceptance.IF_ALL;
        boolean mean = grading.total() == LegacyNode.Total.AVG;
        boolean mayFallShort = grading.stops()
                && !needsAll
                && !children.stream().limit(children.size() - 1L).allMatch(LegacyNode::isAlwaysAccepted);
        if (children.size() > 1 && grading.total() != LegacyNode.Total.SUM && (!mean || mayFallShort)) {
            throw inexpressible(node);
        }
        var share = mean ? factor.divide(BigDecimal.valueOf(children.size()), MathContext.DECIMAL128) : factor;
        var groups = new ArrayList<Group>();
        for (int i = 0; i < children.size(); i++) {
            var child = children.get(i);
            var required = new ArrayList<>(requires);
            if ((validatorScores && !child.isFlat()) || most(child).signum() > 0) {
                if (needsAll && !children.stream().skip(i + 1L).allMatch(LegacyNode::isAlwaysAccepted)) {
                    throw inexpressible(node);
                }
                if (needsAll || grading.stops()) {
                    children.subList(0, i).forEach(earlier -> required.addAll(passing(earlier, node)));
                }
            }
            groups.addAll(flatten(child, share, required));
        }
        // Children that only inherit a range do not each have that much to give.
        var total = groups.stream().map(Group::maxScore).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (validatorScores
                && grading.highest()
                        .filter(highest ->
                                total.doubleValue() > highest.multiply(factor).doubleValue() + 1e-9)
                        .isPresent()) {
            throw inexpressible(node);
        }
        return groups;
    }

    /** The groups that must be passed for a node to be accepted. A partial score would not count as passing. */
    private List<String> passing(LegacyNode node, LegacyNode parent) {
        if (node.isAlwaysAccepted()) {
            return List.of();
        }
        boolean unscored = parent.equals(root) && root.grading().ignoresSample();
        if (!node.isStrict() || (validatorScores && !unscored && most(node).signum() > 0)) {
            throw inexpressible(parent);
        }
        return List.of(node.name());
    }

    private BigDecimal most(LegacyNode node) {
        if (!validatorScores) {
            return node.most();
        }
        return node.grading()
                .highest()
                .orElseThrow(
                        () -> new BadInputException(node.grading().place(), Message.of("formats", "icpc.unbounded")));
    }

    private static Group allOrNothing(LegacyNode node, BigDecimal points, List<String> requires) {
        return new Group(node.name(), node.cases(), points, Aggregation.ALL_OR_NOTHING, requires);
    }

    private static LegacyNode last(List<LegacyNode> nodes) {
        return nodes.get(nodes.size() - 1);
    }

    private static BadInputException inexpressible(LegacyNode node) {
        return new BadInputException(node.grading().place(), Message.of("formats", "icpc.grader", node.name()));
    }
}
