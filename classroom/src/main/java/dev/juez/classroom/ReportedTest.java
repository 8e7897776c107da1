package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A case as another tool's list of tests shows it. A secret one has only its number and its verdict.
 *
 * @param detail the input, the answer and the output of a failure that may be shown
 */
record ReportedTest(String name, Verdict verdict, boolean secret, String message, String detail, double seconds) {
    /** The cases of the program that counts. If none was run, one test says why. */
    static List<ReportedTest> allOf(Grade grade, Locale locale, boolean showSecret) {
        var entry = grade.counted().or(() -> grade.entries().stream().findFirst());
        var tests = new ArrayList<ReportedTest>();
        if (entry.isEmpty() || entry.get().cases().isEmpty()) {
            var verdict = entry.map(Report.Entry::verdict).orElse(Verdict.NOT_GRADED);
            var why = grade.gap().map(gap -> gap.message().in(locale)).orElseGet(() -> wording(verdict, locale));
            var log = entry.map(Report.Entry::compile).map(Report.Compile::log).orElse("");
            return List.of(new ReportedTest(text(locale, "results.program"), verdict, false, why, log, 0));
        }
        int secrets = 0;
        for (var result : entry.get().cases()) {
            boolean secret = !showSecret
                    && !result.name().startsWith("sample/")
                    && !result.name().startsWith(UnitTests.SHOWN);
            var verdict = wording(result.verdict(), locale);
            boolean explained = !secret && result.verdict() != Verdict.JE;
            tests.add(new ReportedTest(
                    secret ? text(locale, "results.secret", String.valueOf(++secrets)) : result.name(),
                    result.verdict(),
                    secret,
                    result.message()
                            .filter(any -> explained)
                            .map(why -> verdict + ": " + why.in(locale))
                            .orElse(verdict),
                    explained && result.reason() != null ? detail(grade.problem(), result, locale) : "",
                    result.timeMs().orElse(0.0) / 1000));
        }
        for (var rule : entry.get().brokenRules()) {
            tests.add(new ReportedTest(
                    rule.description().in(locale),
                    Verdict.PA,
                    false,
                    rule.message().in(locale),
                    "",
                    0));
        }
        return tests;
    }

    private static String detail(Report.Problem problem, Report.CaseResult result, Locale locale) {
        return problem.cases().stream()
                .filter(each -> each.name().equals(result.name()) && !UnitTests.areCasesOf(problem))
                .findFirst()
                .map(each -> pane("input", each.input(), locale)
                        + pane("expected", each.answer(), locale)
                        + pane("found", result.output(), locale))
                .orElse("");
    }

    private static String pane(String kind, Report.@Nullable Preview preview, Locale locale) {
        return preview == null
                ? ""
                : text(locale, "page.pane." + kind) + ":\n"
                        + (preview.text() + (preview.truncated() ? "…" : "")).indent(4);
    }

    private static String wording(Verdict verdict, Locale locale) {
        return text(locale, "page.verdict." + verdict.name());
    }

    private static String text(Locale locale, String key, Object... arguments) {
        return Message.of("classroom", key, arguments).in(locale);
    }

    /** Whether juez could not tell if it is right. */
    boolean isUnjudged() {
        return verdict == Verdict.JE || verdict == Verdict.UNDECIDED || verdict == Verdict.NOT_GRADED;
    }
}
