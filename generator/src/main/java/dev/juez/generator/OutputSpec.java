package dev.juez.generator;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.io.InputReader;
import dev.juez.generator.layout.OutputLayout;
import dev.juez.generator.output.AnswerComparison;
import dev.juez.generator.output.CppChecker;
import dev.juez.generator.output.OutputFault;
import dev.juez.generator.output.OutputParser;
import dev.juez.generator.parser.SpecParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What a right output is, where a problem has several. Immutable, and safe for any number of threads. */
public final class OutputSpec {
    private final OutputLayout layout;

    /** The ways in which an output is not accepted. */
    public enum FaultKind {
        MALFORMED,
        ENDS_EARLY,
        EXTRA,
        BREAKS_RULE,
        /** It says that there is no solution, and the answer has one. */
        GIVES_UP,
        /** It has a solution, and the answer says that there is none. */
        HAS_SOLUTION,
        WORSE,
        BETTER
    }

    /**
     * Why an output is not accepted.
     *
     * @param inAnswer whether the fault is in the reference's answer, and not in the output
     * @param rule the text of the spec that is not met
     */
    public record Fault(FaultKind kind, boolean inAnswer, long line, String rule, String expected, String found) {}

    private OutputSpec(OutputLayout layout) {
        this.layout = layout;
    }

    /** Parses the two specs. An error is a {@link BadInputException} at its line in the file that is named. */
    public static OutputSpec parse(Path inputFile, String inputSpec, Path outputFile, String outputSpec) {
        return new OutputSpec(new SpecParser(inputFile, inputSpec).continueWithOutput(outputFile, outputSpec));
    }

    /**
     * The fault of an output; empty if it is right.
     *
     * @throws BadInputException if the input is not valid
     */
    public Optional<Fault> check(Content input, Content answer, Content output) throws IOException {
        var inputBytes = InputBytes.of(input);
        var comparison = new AnswerComparison();
        var ofAnswer = faultIn(answer, inputBytes, comparison, true);
        comparison.beginOutput();
        return ofAnswer.isPresent() ? ofAnswer : faultIn(output, inputBytes, comparison, false);
    }

    private Optional<Fault> faultIn(Content content, InputBytes input, AnswerComparison comparison, boolean isAnswer)
            throws IOException {
        var values = InputReader.readInto(layout.newValues(), layout.input(), input.buffer(), Path.of("input"))
                .values();
        var text = TextFiles.decode(content.bytes());
        try {
            new OutputParser(layout, values, text, comparison).read();
            return Optional.empty();
        } catch (OutputFault fault) {
            long line = 1
                    + text.chars()
                            .limit(fault.offset())
                            .filter(each -> each == '\n')
                            .count();
            return Optional.of(new Fault(
                    FaultKind.valueOf(fault.kind().name()),
                    isAnswer,
                    line,
                    fault.rule(),
                    fault.expected(),
                    fault.found()));
        }
    }

    /**
     * The source of an ICPC output validator in C++ that gives the same verdicts.
     *
     * @throws BadInputException at a line that cannot be translated
     */
    public String toCpp() {
        return CppChecker.sourceOf(layout);
    }
}
