package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.generator.coverage.AnswerSummary;
import dev.juez.generator.coverage.ByteFingerprint;
import dev.juez.generator.coverage.CoverageTarget;
import dev.juez.generator.coverage.TargetMeasurements;
import dev.juez.generator.feasibility.ConstraintSystem;
import dev.juez.generator.layout.InputLayout;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Measures the {@link Coverage} of any set of cases, generated or not. Add the cases one at a time; they are not kept
 * in memory.
 */
public final class CoverageCounter {
    private final InputLayout layout;
    private final List<SubtaskCounter> counters;
    private final Set<Long> seen = new HashSet<>();

    /**
     * Starts counting for these subtasks, or for the whole spec if the list is empty.
     *
     * @throws BadInputException at a subtask's condition, if no input can meet it
     */
    public CoverageCounter(Spec spec, List<Plan.Subtask> subtasks) {
        layout = spec.layout();
        counters = (subtasks.isEmpty() ? List.of(new Plan.Subtask("", Condition.ALWAYS)) : subtasks)
                .stream()
                        .map(subtask -> new SubtaskCounter(
                                subtask,
                                CoverageTarget.allOf(new ConstraintSystem(
                                        layout, spec.declared(), subtask.where().constraints()))))
                        .toList();
    }

    /** Counts a case in each subtask whose condition it meets, unless an earlier case had the same input. */
    public void add(Input input, Content answer) throws IOException {
        var fingerprint = new ByteFingerprint();
        input.content().writeTo(fingerprint);
        if (seen.add(fingerprint.value())) {
            var measurements =
                    new TargetMeasurements(input.values(), layout.root().level());
            var summary = AnswerSummary.of(answer);
            counters.stream()
                    .filter(counter -> input.meets(counter.subtask.where()))
                    .forEach(counter -> counter.add(measurements, summary));
        }
    }

    /** The coverage of the cases added so far. */
    public Coverage coverage() {
        return new Coverage(counters.stream().map(SubtaskCounter::part).toList());
    }

    private static final class SubtaskCounter {
        final Plan.Subtask subtask;
        final List<CoverageTarget> targets;
        final IdentityHashMap<CoverageTarget, BigDecimal> nearest = new IdentityHashMap<>();
        final Map<String, List<AnswerSummary>> answers = new LinkedHashMap<>();
        int cases;

        SubtaskCounter(Plan.Subtask subtask, List<CoverageTarget> targets) {
            this.subtask = subtask;
            this.targets = targets;
        }

        void add(TargetMeasurements measurements, AnswerSummary answer) {
            cases++;
            for (var target : targets) {
                measurements
                        .measure(target)
                        .ifPresent(value ->
                                nearest.merge(target, value, target.upper() ? BigDecimal::max : BigDecimal::min));
            }
            answers.computeIfAbsent(answer.equalityKey(), unseen -> new ArrayList<>())
                    .add(answer);
        }

        Coverage.SubtaskCoverage part() {
            var limits = targets.stream()
                    .map(target -> {
                        var reading = Optional.ofNullable(nearest.get(target));
                        return new Coverage.Limit(
                                target.subject(),
                                target.limit(),
                                reading,
                                reading.filter(target::isReachedBy).isPresent());
                    })
                    .toList();
            var commonest = answers.values().stream()
                    .max(Comparator.comparingInt(List::size))
                    .orElse(List.of());
            var word = commonest.stream()
                    .filter(AnswerSummary::isOneWord)
                    .map(AnswerSummary::kind)
                    .findFirst();
            return new Coverage.SubtaskCoverage(
                    subtask.name(), cases, limits, new Coverage.AnswerSpread(answers.size(), word, commonest.size()));
        }
    }
}
