package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.generator.OutputSpec;
import dev.juez.generator.OutputSpec.FaultKind;
import java.io.IOException;
import java.nio.file.Path;

/** Applies a {@link Comparison.BySpec}. Thread-safe. */
public final class OutputSpecComparison {
    private final OutputSpec spec;

    public OutputSpecComparison(Comparison.BySpec rule) {
        spec = OutputSpec.parse(Path.of("input.spec"), rule.inputSpec(), Path.of("output.spec"), rule.outputSpec());
    }

    public Ruling compare(Content input, OutputComparison.TextSource answer, Path output) throws IOException {
        try (var in = answer.open()) {
            return spec.check(input, Content.of(in.readAllBytes()), Content.of(output))
                    .map(OutputSpecComparison::rulingOn)
                    .orElse(Ruling.ACCEPTED);
        } catch (BadInputException e) {
            return Ruling.of(
                    Verdict.JE,
                    Reason.of("spec-refuses-input").withDetail(e.reason().toString()));
        }
    }

    private static String codeOf(OutputSpec.Fault fault) {
        if (fault.inAnswer()) {
            return "spec-refuses-answer";
        }
        return switch (fault.kind()) {
            case MALFORMED -> "spec-malformed";
            case ENDS_EARLY -> "spec-ends-early";
            case EXTRA -> "spec-extra";
            case GIVES_UP -> "spec-gives-up";
            case WORSE -> "spec-worse";
            case HAS_SOLUTION -> "spec-has-solution";
            case BETTER -> "spec-better";
            case BREAKS_RULE -> "spec-breaks-rule";
        };
    }

    private static Ruling rulingOn(OutputSpec.Fault fault) {
        var reason = new Reason(
                codeOf(fault), fault.line(), fault.expected(), fault.found(), fault.rule(), null, null, null);
        boolean beatsAnswer = fault.kind() == FaultKind.BETTER || fault.kind() == FaultKind.HAS_SOLUTION;
        return Ruling.of(fault.inAnswer() || beatsAnswer ? Verdict.JE : Verdict.WA, reason);
    }
}
