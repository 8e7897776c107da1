package dev.juez.checker.lenient;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Some inputs and a reference, against which a test tries programs that are functions from input to output. */
record Exercise<T>(List<T> inputs, Function<T, Object> reference, MatchRule rule) {
    static <T> Exercise<T> of(List<T> inputs, Function<T, Object> reference) {
        return new Exercise<>(inputs, reference, MatchRule.VALUES_ONLY);
    }

    List<CaseExample> examples(Function<T, Object> program) {
        return inputs.stream()
                .map(each -> new CaseExample(
                        each.toString().replaceAll("[\\[\\],]", "") + "\n",
                        reference.apply(each) + "\n",
                        program.apply(each) + "\n"))
                .toList();
    }

    List<LenientRuling> assess(Function<T, Object> program, Map<String, Optional<String>> decisions) {
        var examples = examples(program);
        var reader = new LenientComparison(examples, rule, decisions).readerFor(examples);
        return examples.stream().map(reader::assess).toList();
    }

    /** For each case, {@code +} if it is right, {@code -} if it is wrong, and {@code ?} if the teacher must decide. */
    String marks(Function<T, Object> program, Map<String, Optional<String>> decisions) {
        return assess(program, decisions).stream()
                .map(each -> each.right() ? "+" : each.undecided().isEmpty() ? "-" : "?")
                .collect(Collectors.joining());
    }

    String marks(Function<T, Object> program) {
        return marks(program, Map.of());
    }

    Exercise<T> withFirstCaseOnly() {
        return new Exercise<>(inputs.subList(0, 1), reference, rule);
    }
}
