package dev.juez.checker.local;

import dev.juez.checker.Comparison;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.compare.LenientResults;
import dev.juez.checker.lenient.CaseExample;
import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Lenient comparison of one program on one input at a time, as in a stress test. One output cannot show which of its
 * parts are labels, so the program is first run, once, on the comparison's examples.
 */
final class LenientSingleInput {
    private final Map<Comparison.Lenient, List<CaseExample>> printedOnExamples = new ConcurrentHashMap<>();

    CaseResult judge(Comparison.Lenient rule, CaseRunner runner, RunInput input, Content answer, CaseResult strict) {
        var kept = Optional.ofNullable(strict.output()).filter(preview -> !preview.truncated());
        var output = kept.map(preview -> preview.text()).or(() -> runner.outputOn(input));
        var example = new CaseExample(textOf(input.input()), textOf(answer), output.orElse(""));
        var answered = rule.examples().stream().map(each -> new CaseExample(each.input(), each.answer(), ""));
        var printed = printedOnExamples.computeIfAbsent(rule, unseen -> runOnExamples(rule, runner));
        var results = new LenientResults(
                rule,
                Stream.concat(answered, Stream.of(example)).toList(),
                Stream.concat(printed.stream(), Stream.of(example)).toList(),
                CaseRunner.PREVIEW_BYTES);
        return output.isPresent() ? results.resultOf(strict, example, List.of()) : results.unchanged(strict);
    }

    private static List<CaseExample> runOnExamples(Comparison.Lenient rule, CaseRunner runner) {
        return rule.examples().stream()
                .flatMap(each -> runner
                        .outputOn(new RunInput(Content.of(each.input()), List.of(), Map.of()))
                        .map(output -> new CaseExample(each.input(), each.answer(), output))
                        .stream())
                .toList();
    }

    private static String textOf(Content content) {
        try {
            return TextFiles.decode(content.bytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
