package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.generator.foresight.Scheme;
import dev.juez.generator.layout.Layout;
import dev.juez.generator.measure.Answer;
import dev.juez.generator.measure.Fingerprint;
import dev.juez.generator.measure.Gauge;
import dev.juez.generator.measure.Readings;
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
 * Works out the {@link Coverage} of any set of cases, which it is shown one at a time and does not keep.
 *
 * @hidden
 */
public final class Census {
    private final Layout layout;
    private final List<Tally> tallies;
    private final Set<Long> seen = new HashSet<>();

    /** Throws a {@link BadInputException} at a condition that no input can meet. */
    public Census(Spec spec, List<Plan.Subtask> subtasks) {
        layout = spec.layout();
        tallies = (subtasks.isEmpty() ? List.of(new Plan.Subtask("", Condition.ALWAYS)) : subtasks)
                .stream()
                        .map(subtask -> new Tally(
                                subtask,
                                Gauge.of(new Scheme(
                                        layout, spec.declared(), subtask.where().rules()))))
                        .toList();
    }

    /** Counts a case in each subtask whose condition it meets, unless an earlier case had the same input. */
    public void add(Input input, Content answer) throws IOException {
        var print = new Fingerprint();
        input.content().writeTo(print);
        if (seen.add(print.value())) {
            var readings = new Readings(input.values(), layout.root().level());
            var look = Answer.of(answer);
            tallies.stream()
                    .filter(tally -> input.meets(tally.subtask.where()))
                    .forEach(tally -> tally.add(readings, look));
        }
    }

    /** What the cases so far cover. */
    public Coverage coverage() {
        return new Coverage(tallies.stream().map(Tally::part).toList());
    }

    private static final class Tally {
        final Plan.Subtask subtask;
        final List<Gauge> gauges;
        final IdentityHashMap<Gauge, BigDecimal> nearest = new IdentityHashMap<>();
        final Map<String, List<Answer>> answers = new LinkedHashMap<>();
        int cases;

        Tally(Plan.Subtask subtask, List<Gauge> gauges) {
            this.subtask = subtask;
            this.gauges = gauges;
        }

        void add(Readings readings, Answer answer) {
            cases++;
            for (var gauge : gauges) {
                readings.of(gauge)
                        .ifPresent(value ->
                                nearest.merge(gauge, value, gauge.upper() ? BigDecimal::max : BigDecimal::min));
            }
            answers.computeIfAbsent(answer.exactly(), unseen -> new ArrayList<>())
                    .add(answer);
        }

        Coverage.Part part() {
            var limits = gauges.stream()
                    .map(gauge -> {
                        var reading = Optional.ofNullable(nearest.get(gauge));
                        return new Coverage.Limit(
                                gauge.subject(),
                                gauge.limit(),
                                reading,
                                reading.filter(gauge::isReachedBy).isPresent());
                    })
                    .toList();
            var commonest = answers.values().stream()
                    .max(Comparator.comparingInt(List::size))
                    .orElse(List.of());
            var word = commonest.stream()
                    .filter(Answer::isOneWord)
                    .map(Answer::kind)
                    .findFirst();
            return new Coverage.Part(
                    subtask.name(), cases, limits, new Coverage.Answers(answers.size(), word, commonest.size()));
        }
    }
}
