package dev.juez.formats.icpc;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.juez.checker.Comparison;
import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.formats.PackageFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The flattened groups of random legacy trees, against a plain walk of each tree as the default grader makes it. */
class LegacyScoringTest {
    private static final List<String> VERDICT_FLAGS = List.of("first_error", "always_accept", "accept_if_any_accepted");
    private static final List<String> TOTALS = List.of("sum", "sum", "sum", "min", "avg", "max");

    @TempDir
    Path root;

    /** A case has no children. */
    private record Tree(String name, String verdictFlag, String total, boolean stops, int points, List<Tree> children) {
        /** Empty if it is rejected. */
        OptionalDouble score(Set<String> passed, int acceptScore) {
            if (children.isEmpty()) {
                return passed.contains(name) ? OptionalDouble.of(acceptScore) : OptionalDouble.empty();
            }
            var seen = new ArrayList<OptionalDouble>();
            for (var child : children) {
                seen.add(child.score(passed, points));
                if (stops && seen.get(seen.size() - 1).isEmpty()) {
                    break;
                }
            }
            if (verdictFlag.equals("ignore_sample")) {
                return seen.get(seen.size() - 1);
            }
            boolean accepted = verdictFlag.equals("always_accept")
                    || seen.stream().allMatch(OptionalDouble::isPresent)
                    || (verdictFlag.contains("any") && seen.stream().anyMatch(OptionalDouble::isPresent));
            var scores = seen.stream().mapToDouble(score -> score.orElse(0)).summaryStatistics();
            var totals = Map.of(
                    "sum", scores.getSum(), "avg", scores.getAverage(), "min", scores.getMin(), "max", scores.getMax());
            return accepted ? OptionalDouble.of(requireNonNull(totals.get(total))) : OptionalDouble.empty();
        }

        void writeIn(PackageFixture folder) throws IOException {
            if (children.isEmpty()) {
                folder.withCase("data/" + name);
                return;
            }
            folder.with(
                    "data/" + name + "/testdata.yaml",
                    "{grader_flags: %s %s, on_reject: %s, accept_score: %d}"
                            .formatted(verdictFlag, total, stops ? "break" : "continue", points));
            for (var child : children) {
                child.writeIn(folder);
            }
        }
    }

    private static Tree group(Random random, String name, int depth) {
        var children = IntStream.rangeClosed(1, 1 + random.nextInt(3))
                .mapToObj(i -> depth > 0 && random.nextInt(4) > 0
                        ? group(random, name + "/" + i, depth - 1)
                        : new Tree(name + "/" + i, "", "", false, 0, List.of()))
                .toList();
        return grouped(random, name, VERDICT_FLAGS.get(random.nextInt(3)), children);
    }

    private static Tree grouped(Random random, String name, String flag, List<Tree> children) {
        var total = TOTALS.get(random.nextInt(TOTALS.size()));
        return new Tree(name, flag, total, random.nextInt(3) == 0, 10 * random.nextInt(4), children);
    }

    private static double score(TestSet set, Predicate<String> passes) {
        var results = set.cases().stream()
                .map(each ->
                        Report.CaseResult.notRun(each.name(), passes.test(each.name()) ? Verdict.AC : Verdict.WA, null))
                .toList();
        return set.score(results).orElseThrow().doubleValue();
    }

    @Test
    void aTreeIsScoredAsTheDefaultGraderWouldOrElseRefused() throws IOException {
        var random = new Random(7);
        int followed = 0;
        for (int i = 0; i < 400; i++) {
            var parts = List.of(group(random, "sample", 0), group(random, "secret", random.nextInt(3)));
            var flag = random.nextBoolean() ? "ignore_sample" : VERDICT_FLAGS.get(random.nextInt(3));
            var tree = grouped(random, ".", flag, parts);
            var folder = new PackageFixture(root.resolve("p" + i)).with("problem.yaml", "type: scoring");
            tree.writeIn(folder);
            TestSet set;
            try {
                set = folder.testSet();
            } catch (BadInputException e) {
                assertThat(e).hasMessageContaining("cannot give exactly the scores");
                continue;
            }
            followed++;
            for (int round = 0; round < 30; round++) {
                var passed = set.cases().stream()
                        .map(TestSet.Case::name)
                        .filter(name -> random.nextInt(4) > 0)
                        .collect(Collectors.toSet());
                assertThat(score(set, passed::contains))
                        .as("%s passing %s", tree, passed)
                        .isCloseTo(tree.score(passed, 0).orElse(0), within(0.011));
            }
        }
        assertThat(followed).isGreaterThan(150);
    }

    @ParameterizedTest
    @CsvSource({"min, MIN, 60", "avg accept_if_any_accepted, SUM, 60", "first_error sum, SUM_IF_NONE_FAILS, 30"})
    void aValidatorsScoresCountWithinTheRange(String flags, TestSet.Aggregation aggregation, int full)
            throws IOException {
        var set = new PackageFixture(root)
                .with("problem.yaml", "{type: scoring, validation: custom score}")
                .with("output_validators/check.py", "exit(42)")
                .with("data/testdata.yaml", "{on_reject: continue, range: 0 60, grader_flags: ignore_sample}")
                .with("data/secret/testdata.yaml", "grader_flags: " + flags)
                .withCase("data/sample/1")
                .withCase("data/secret/1")
                .withCase("data/secret/2")
                .testSet();

        assertThat(set.maxScore()).isEqualByComparingTo("60");
        assertThat(set.groups().get(1).aggregation()).isEqualTo(aggregation);
        assertThat(set.cases())
                .extracting(each ->
                        ((Comparison.Checker) each.comparison()).fullScore().intValue())
                .containsExactly(0, full, full);
    }
}
