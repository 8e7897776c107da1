package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Preview;
import dev.juez.checker.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A failed run, shown in full. */
public record Mishap(String title, Verdict verdict, String message, List<Pane> panes) {
    static Mishap of(String title, @Nullable Preview input, @Nullable Preview answer, CaseResult result, Words words) {
        return new Mishap(
                title,
                result.verdict(),
                result.message().map(words::of).orElse(""),
                Pane.of(input, answer, result, words));
    }

    static Mishap of(String title, Report.@Nullable CasePreview preview, CaseResult result, Words words) {
        return preview == null
                ? of(title, null, null, result, words)
                : of(title, preview.input(), preview.answer(), result, words);
    }

    /** The small input on which this entry fails. The name of its run is left out, as it may be a secret case's. */
    public static Optional<Mishap> counterexample(Report.Entry entry, Words words) {
        return Optional.ofNullable(entry.counterexample())
                .map(found -> of(words.of("counterexample"), found.input(), found.answer(), found.result(), words));
    }

    static boolean isFailure(CaseResult result) {
        return result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIPPED;
    }
}
