package dev.juez.checker;

import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/**
 * All that a judge needs to know of a problem.
 *
 * @param id the problem's short name
 * @param title by the code of each language in which it has one
 * @param groups in the order in which they are judged and shown
 */
public record TestSet(String id, Map<String, String> title, Limits limits, Setup setup, List<Group> groups) {
    public TestSet {
        title = Collections.unmodifiableMap(new TreeMap<>(title));
        groups = List.copyOf(groups);
        setup = setup.withConsole(setup.exercise().function().isPresent()
                || groups.stream()
                        .flatMap(group -> group.cases().stream())
                        .anyMatch(each -> Comparison.ruleOf(each.comparison()) instanceof Comparison.Lenient));
    }

    /** A test set with no title and a plain setup. */
    public TestSet(String id, Limits limits, List<Group> groups) {
        this(id, Map.of(), limits, Setup.PLAIN, groups);
    }

    /**
     * One input with its answer, named like {@code secret/02-full/007-max-long-tail}. A sample's name starts with
     * {@code sample/}.
     *
     * @param weight relative to the other cases of its group, where their points are summed
     * @param arguments passed to the submission
     * @param files put in the submission's working folder, by their relative paths there
     */
    public record Case(
            String name,
            Path input,
            Path answer,
            Comparison comparison,
            BigDecimal weight,
            List<String> arguments,
            Map<String, Path> files) {
        public Case {
            arguments = List.copyOf(arguments);
            files = files.isEmpty() ? Map.of() : new Code("", files).files();
        }

        /** A case of weight 1, with no arguments and no extra files. */
        public Case(String name, Path input, Path answer, Comparison comparison) {
            this(name, input, answer, comparison, BigDecimal.ONE, List.of(), Map.of());
        }

        /** Opens an input or an answer as it is judged: with LF for CRLF, no byte-order mark, and UTF-8 for UTF-16. */
        public static InputStream open(Path file) throws IOException {
            return NormalizedTextStream.open(file);
        }

        /**
         * Reads a whole file through {@link #open}.
         *
         * @throws BadInputException if it cannot be read
         */
        public static byte[] read(Path file) {
            try (var in = open(file)) {
                return in.readAllBytes();
            } catch (IOException e) {
                throw BadInputException.of(file, e);
            }
        }

        /** Whether students may see it. */
        public boolean sample() {
            return name.startsWith("sample/");
        }

        /** The same case with another comparison. */
        public Case with(Comparison other) {
            return new Case(name, input, answer, other, weight, arguments, files);
        }

        /** The same case with another weight. */
        public Case weighing(BigDecimal other) {
            return new Case(name, input, answer, comparison, other, arguments, files);
        }
    }

    /**
     * Cases that are scored together: a subtask, the samples (worth 0), or the whole of a set without subtasks.
     *
     * @param requires earlier groups that must be passed too for this one to score
     */
    public record Group(
            String name, List<Case> cases, BigDecimal maxScore, Aggregation aggregation, List<String> requires) {
        public Group {
            cases = List.copyOf(cases);
            requires = List.copyOf(requires);
        }
    }

    /** How the verdicts of a group's cases become its score. */
    public enum Aggregation {
        /** All the points if every case passes, or none. */
        ALL_OR_NOTHING,
        /** The cases share the points by their weights. */
        SUM,
        /** The same, but nothing if a case fails. */
        SUM_IF_NONE_FAILS,
        /** The points times the least share that a case earns. */
        MIN,
        /** The points times every case's share. */
        PRODUCT,
        /** Each failed case takes its weight off the points, down to 0. */
        DEDUCTION;

        /** Whether the cases after a failed one may still earn points. */
        public boolean countsEveryCase() {
            return this == SUM || this == DEDUCTION;
        }
    }

    /** Every case, in order. */
    public List<Case> cases() {
        return groups.stream().flatMap(group -> group.cases().stream()).toList();
    }

    /** The points of all the groups. */
    public BigDecimal maxScore() {
        return groups.stream().map(Group::maxScore).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** What each group earns with these results, one for each case and in their order. */
    public List<Report.GroupResult> groupResults(List<Report.CaseResult> results) {
        return CheckerProvider.get().groupResults(this, results);
    }

    /** The total score for these results; empty if any is a judge error. */
    public Optional<BigDecimal> score(List<Report.CaseResult> results) {
        return CheckerProvider.get().score(this, results);
    }

    /**
     * The same total, shared equally by the secret cases in one group named {@code secret}. A case whose input and
     * answer were copied into several groups stays only where it first appears. The samples stay as they are.
     */
    public TestSet scoredByCase() {
        var regrouped = new ArrayList<Group>();
        var secret = new ArrayList<Case>();
        var firstGroup = new HashMap<String, String>();
        for (var group : groups) {
            if ((group.name() + "/").startsWith("sample/") && group.maxScore().signum() == 0) {
                regrouped.add(group);
                continue;
            }
            for (var each : group.cases()) {
                var content = contentKey(each.input()) + contentKey(each.answer());
                if (firstGroup.computeIfAbsent(content, unseen -> group.name()).equals(group.name())) {
                    secret.add(each.weighing(BigDecimal.ONE));
                }
            }
        }
        regrouped.add(new Group("secret", secret, maxScore(), Aggregation.SUM, List.of()));
        return secret.isEmpty() ? this : new TestSet(id, title, limits, setup, regrouped);
    }

    /** Equal for files with the same bytes. An unreadable file is equal only to itself. */
    private static String contentKey(Path file) {
        try {
            return Content.of(file).sha256();
        } catch (IOException e) {
            return file.toUri().toString();
        }
    }

    /** The same problem with other cases. */
    public TestSet withGroups(List<Group> other) {
        return new TestSet(id, title, limits, setup, other);
    }

    /** The same set with another setup. */
    public TestSet withSetup(Setup other) {
        return new TestSet(id, title, limits, other, groups);
    }

    /** The same set under another title. */
    public TestSet withTitle(Map<String, String> other) {
        return new TestSet(id, other, limits, setup, groups);
    }

    /** The same set under other limits. */
    public TestSet withLimits(Limits other) {
        return new TestSet(id, title, other, setup, groups);
    }

    /** The same set with one comparison for every case that is neither interactive nor multi-pass. */
    public TestSet withComparison(Comparison comparison) {
        return withComparisons(
                own -> own instanceof Comparison.Interactive || setup.exercise().multiPass() ? own : comparison);
    }

    /** The same set with each case's rule changed by this function. What a case {@linkplain Comparison.Listed lists} stays. */
    public TestSet withComparisons(UnaryOperator<Comparison> change) {
        var changed = new ArrayList<Group>();
        for (var group : groups) {
            var cases = group.cases().stream()
                    .map(each -> each.with(
                            each.comparison() instanceof Comparison.Listed listed
                                    ? new Comparison.Listed(
                                            change.apply(listed.rule()),
                                            listed.otherAnswers(),
                                            listed.texts(),
                                            listed.patterns())
                                    : change.apply(each.comparison())))
                    .toList();
            changed.add(new Group(group.name(), cases, group.maxScore(), group.aggregation(), group.requires()));
        }
        return new TestSet(id, title, limits, setup, changed);
    }
}
