package dev.juez.checker.local;

import dev.juez.checker.Comparison;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.checker.compare.LenientResults;
import dev.juez.checker.lenient.CaseExample;
import dev.juez.files.text.TextFiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The second step in judging one program under lenient comparison. Every case has been run and compared strictly; the
 * outputs that differ from their answers are now read together.
 */
final class LenientJudging {
    /** Labels and echoes are learnt from the smallest cases that fit in this, and from at least {@link #FEWEST_CASES}. */
    private static final long LEARNING_BYTES = 256 << 10;

    private static final int FEWEST_CASES = 4;

    private final List<TestSet.Case> cases;
    private final Supplier<CaseRunner> builder;
    private @Nullable CaseRunner runner;

    /** @param builder asked only if an output was too long to keep, so that its case must be run again */
    LenientJudging(List<TestSet.Case> cases, Supplier<CaseRunner> builder) {
        this.cases = cases;
        this.builder = builder;
    }

    /** These results, one for each case, with the lenient verdict in place of each strict {@code WA}. */
    List<CaseResult> applyTo(List<CaseResult> strict) {
        if (IntStream.range(0, cases.size()).noneMatch(i -> isToBeRead(i, strict))) {
            return strict;
        }
        var results = new ArrayList<>(strict);
        IntStream.range(0, cases.size())
                .filter(this::isLenient)
                .boxed()
                .collect(Collectors.groupingBy(
                        i -> (Comparison.Lenient) Comparison.ruleOf(cases.get(i).comparison())))
                .forEach((rule, indices) -> apply(rule, indices, results));
        return results;
    }

    private boolean isLenient(int index) {
        var comparison = cases.get(index).comparison();
        return Comparison.ruleOf(comparison) instanceof Comparison.Lenient
                && !(comparison instanceof Comparison.Listed listed && !listed.usesAnswers());
    }

    private List<String> otherAnswers(int index) {
        return cases.get(index).comparison() instanceof Comparison.Listed listed ? listed.otherAnswers() : List.of();
    }

    private boolean isToBeRead(int index, List<CaseResult> results) {
        return isLenient(index) && LenientResults.canBeRead(results.get(index));
    }

    private void apply(Comparison.Lenient rule, List<Integer> indices, List<CaseResult> results) {
        var answered = new ArrayList<CaseExample>();
        var printed = new HashMap<Integer, CaseExample>();
        var learning = new ArrayList<CaseExample>();
        for (int index : smallest(indices, results)) {
            var example = example(index, results.get(index));
            answered.add(example.orElseGet(() -> withOutput(index, "")));
            otherAnswers(index)
                    .forEach(other ->
                            answered.add(new CaseExample(withOutput(index, "").input(), other, "")));
            example.ifPresent(learning::add);
            example.ifPresent(each -> printed.put(index, each));
        }
        var reader = new LenientResults(rule, answered, learning, CaseRunner.PREVIEW_BYTES);
        for (int index : indices) {
            if (isToBeRead(index, results)) {
                var strict = results.get(index);
                var example = Optional.ofNullable(printed.get(index)).or(() -> example(index, strict));
                results.set(
                        index,
                        example.map(each -> reader.resultOf(strict, each, otherAnswers(index)))
                                .orElseGet(() -> reader.unchanged(strict)));
            }
        }
    }

    /** The same cases for every program, so that all are held to the same reading of the answers. */
    private List<Integer> smallest(List<Integer> indices, List<CaseResult> results) {
        Map<Integer, Long> sizes = indices.stream()
                .filter(i -> results.get(i).verdict() != Verdict.JE)
                .collect(Collectors.toMap(
                        i -> i,
                        i -> cases.get(i).input().toFile().length()
                                + cases.get(i).answer().toFile().length()));
        var chosen = new ArrayList<Integer>();
        long bytes = 0;
        for (var each : sizes.entrySet().stream()
                .sorted(Map.Entry.<Integer, Long>comparingByValue()
                        .thenComparing(Comparator.comparing(Map.Entry::getKey)))
                .toList()) {
            bytes += each.getValue();
            if (bytes <= LEARNING_BYTES || chosen.size() < FEWEST_CASES) {
                chosen.add(each.getKey());
            }
        }
        return chosen;
    }

    /** The case with the program's whole output; empty if its run failed. */
    private Optional<CaseExample> example(int index, CaseResult result) {
        var each = cases.get(index);
        if (result.verdict() == Verdict.AC) {
            return Optional.of(withOutput(index, TextFiles.decode(TestSet.Case.read(each.answer()))));
        }
        var kept = result.output();
        if (kept == null || !LenientResults.canBeRead(result)) {
            return Optional.empty();
        }
        var output = kept.truncated() ? runner().outputOn(CaseRunner.inputOf(each)) : Optional.of(kept.text());
        return output.map(text -> withOutput(index, text));
    }

    private CaseExample withOutput(int index, String output) {
        var each = cases.get(index);
        return new CaseExample(
                TextFiles.decode(TestSet.Case.read(each.input())),
                TextFiles.decode(TestSet.Case.read(each.answer())),
                output);
    }

    private CaseRunner runner() {
        if (runner == null) {
            runner = builder.get();
        }
        return runner;
    }
}
