package dev.juez.classroom.counterexample;

import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.Preview;
import java.util.List;
import java.util.stream.Stream;

/** Tells whether an input equals one of a problem's secret cases, ignoring differences of white space. */
public final class SecretInputs {
    private final List<Preview> inputs;

    public SecretInputs(Report.Problem problem) {
        inputs = problem.cases().stream()
                .filter(each -> !each.sample())
                .map(CasePreview::input)
                .flatMap(Stream::ofNullable)
                .map(input -> new Preview(singleSpaced(input.text()), input.truncated()))
                .toList();
    }

    /** The report has only the start of a long case, so any input with that start counts as secret. */
    public boolean contains(String input) {
        var text = singleSpaced(input);
        return inputs.stream()
                .anyMatch(secret -> secret.truncated() ? text.startsWith(secret.text()) : text.equals(secret.text()));
    }

    private static String singleSpaced(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }
}
