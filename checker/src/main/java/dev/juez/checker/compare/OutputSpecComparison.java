package dev.juez.checker.compare;

import dev.juez.checker.Comparison;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.generator.OutputSpec;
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
            case "malformed" -> "spec-malformed";
            case "ends-early" -> "spec-ends-early";
            case "extra" -> "spec-extra";
            case "gives-up" -> "spec-gives-up";
            case "worse" -> "spec-worse";
            case "better" -> fault.rule().equals("either") ? "spec-has-solution" : "spec-better";
            default -> "spec-breaks-rule";
        };
    }

    private static Ruling rulingOn(OutputSpec.Fault fault) {
        var reason = new Reason(codeOf(fault), fault.line(), fault.expected(), fault.found(), fault.rule(), null, null);
        return Ruling.of(fault.inAnswer() || fault.kind().equals("better") ? Verdict.JE : Verdict.WA, reason);
    }
}
