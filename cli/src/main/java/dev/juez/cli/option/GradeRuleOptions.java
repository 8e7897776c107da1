package dev.juez.cli.option;

import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Rules;
import dev.juez.cli.terminal.Console;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.problem.Problem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The teacher's rules for turning scores into grades: scale, weights, attempts, late penalty and adjustments. */
public final class GradeRuleOptions {
    @Option(names = "--scale", paramLabel = "N", descriptionKey = "option.scale")
    @Nullable
    String scale;

    @Option(names = "--weights", paramLabel = "a=2,b=1", descriptionKey = "option.weights")
    List<String> weights = new ArrayList<>();

    @Option(names = "--attempts", paramLabel = "${bundle:label.rule}", descriptionKey = "option.attempts")
    @Nullable
    String attempts;

    @Option(names = "--late-penalty", paramLabel = "N", descriptionKey = "option.late-penalty")
    @Nullable
    String latePenalty;

    @Option(names = "--adjust", paramLabel = "${bundle:label.file}", descriptionKey = "option.adjust")
    @Nullable
    Path file;

    private @Nullable Rules rules;
    private List<BadInputException> faults = List.of();

    void validate() {
        if (scale != null || !weights.isEmpty() || attempts != null || latePenalty != null || file != null) {
            rules = Rules.read(new Rules.Options(
                    scale, weights.isEmpty() ? null : String.join(";", weights), attempts, latePenalty, file));
        }
    }

    public void requireProblems(List<Problem> problems) {
        if (rules != null) {
            rules.requireProblems(problems.stream().map(Problem::id).toList());
        }
    }

    /** Applies every rule that can be applied. {@link #requireApplied} reports the others later. */
    Gradebook apply(Gradebook book, Optional<BigDecimal> sheetMaximum, Console console) {
        if (rules == null) {
            return book;
        }
        var applied = rules.applyTo(book, sheetMaximum);
        applied.warnings().forEach(console::warn);
        faults = applied.faults();
        return applied.book();
    }

    /**
     * Reports the rules that could not be applied and throws, so that no page or sheet is written with wrong grades.
     */
    void requireApplied(Console console) {
        if (!faults.isEmpty()) {
            faults.forEach(fault -> console.error(fault.message()));
            throw new BadInputException(Message.of("cli", "rules.not-applied", faults.size()));
        }
    }
}
