package dev.juez.problem.harden;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Chooses a few inputs that together catch all the exposed targets. */
final class GreedySetCover {
    private GreedySetCover() {}

    /** Each chosen input, with all the targets that it catches. Between equal choices the smaller input wins. */
    static Map<CounterexampleSearch.ExposingInput, List<TargetProgram>> choose(
            List<CounterexampleSearch.ExposingInput> exposingInputs, List<TargetProgram> exposed) {
        var catches = new LinkedHashMap<CounterexampleSearch.ExposingInput, List<TargetProgram>>();
        exposingInputs.stream()
                .sorted(Comparator.comparingLong(exposingInput -> exposingInput.answered().inputBytes))
                .forEach(exposingInput -> catches.put(
                        exposingInput,
                        exposed.stream()
                                .filter(each -> exposingInput.concerns(each) && each.failsOn(exposingInput.answered()))
                                .toList()));
        var chosen = new LinkedHashMap<CounterexampleSearch.ExposingInput, List<TargetProgram>>();
        var left = new HashSet<TargetProgram>();
        catches.values().forEach(left::addAll);
        while (!left.isEmpty()) {
            var best = Collections.max(
                    catches.entrySet(),
                    Comparator.comparingLong(entry ->
                            entry.getValue().stream().filter(left::contains).count()));
            chosen.put(best.getKey(), best.getValue());
            best.getValue().forEach(left::remove);
        }
        // An early choice may have been made needless by the later ones.
        for (var exposingInput : List.copyOf(chosen.keySet())) {
            var others = chosen.entrySet().stream()
                    .filter(entry -> !entry.getKey().equals(exposingInput))
                    .flatMap(entry -> entry.getValue().stream())
                    .collect(Collectors.toSet());
            if (others.containsAll(requireNonNull(chosen.get(exposingInput)))) {
                chosen.remove(exposingInput);
            }
        }
        return chosen;
    }
}
