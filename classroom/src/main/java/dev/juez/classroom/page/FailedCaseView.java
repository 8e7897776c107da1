package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Preview;
import dev.juez.checker.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failed case as a page shows it, with its input, the answer and the program's output. */
public record FailedCaseView(String title, Verdict verdict, String message, List<TextPane> panes) {
    static FailedCaseView of(
            String title, @Nullable Preview input, @Nullable Preview answer, CaseResult result, PageText text) {
        return new FailedCaseView(
                title,
                result.verdict(),
                result.message().map(text::of).orElse(""),
                TextPane.of(input, answer, result, text));
    }

    static FailedCaseView of(String title, Report.@Nullable CasePreview preview, CaseResult result, PageText text) {
        return preview == null
                ? of(title, null, null, result, text)
                : of(title, preview.input(), preview.answer(), result, text);
    }

    /** The entry's counterexample. The case's name is left out, as it may be the name of a secret case. */
    public static Optional<FailedCaseView> counterexample(Report.Entry entry, PageText text) {
        return Optional.ofNullable(entry.counterexample())
                .map(found -> of(text.of("counterexample"), found.input(), found.answer(), found.result(), text));
    }

    /** A unit test has no input or output to show. Its case's input holds its name, and the teacher's words for it. */
    static FailedCaseView ofUnitTest(
            String name, Report.@Nullable CasePreview preview, CaseResult result, PageText text) {
        var input = preview == null ? null : preview.input();
        var title = input == null ? name : input.text().strip().replace("\n", ": ");
        return new FailedCaseView(
                title, result.verdict(), result.message().map(text::of).orElse(""), List.of());
    }

    static boolean isFailure(CaseResult result) {
        return result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIPPED;
    }
}
