package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A case as another tool's list of tests shows it. A secret one has only its number and its verdict.
 *
 * @param detail the input, the answer and the output of a failure that may be shown
 */
record ReportedTest(String name, Verdict verdict, boolean secret, String message, String detail, double seconds) {
    /** The cases of the program that counts. If none was run, one test says why. */
    static List<ReportedTest> allOf(Grade grade, Locale locale, boolean showSecret) {
        var entry = grade.countedOrFirst();
        if (entry.isEmpty() || entry.get().cases().isEmpty()) {
            return List.of(ofProgramNotRun(grade, entry, locale));
        }
        var tests = new ArrayList<ReportedTest>();
        int secrets = 0;
        for (var result : entry.get().cases()) {
            boolean shown = showSecret
                    || result.name().startsWith("sample/")
                    || result.name().startsWith(UnitTests.SHOWN);
            tests.add(shown ? ofShownCase(grade.problem(), result, locale) : ofSecretCase(++secrets, result, locale));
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

    private static ReportedTest ofProgramNotRun(Grade grade, Optional<Report.Entry> entry, Locale locale) {
        var verdict = entry.map(Report.Entry::verdict).orElse(Verdict.NOT_GRADED);
        var why = grade.gap().map(gap -> gap.message().in(locale)).orElseGet(() -> wording(verdict, locale));
        var log = entry.map(Report.Entry::compile).map(Report.Compile::log).orElse("");
        return new ReportedTest(text(locale, "results.program"), verdict, false, why, log, 0);
    }

    private static ReportedTest ofSecretCase(int number, Report.CaseResult result, Locale locale) {
        var name = text(locale, "results.secret", String.valueOf(number));
        return new ReportedTest(name, result.verdict(), true, wording(result.verdict(), locale), "", secondsOf(result));
    }

    private static ReportedTest ofShownCase(Report.Problem problem, Report.CaseResult result, Locale locale) {
        var verdict = wording(result.verdict(), locale);
        // The reason for a judge's error is the teacher's to read.
        boolean explained = result.verdict() != Verdict.JE;
        var message = result.message()
                .filter(any -> explained)
                .map(why -> verdict + ": " + why.in(locale))
                .orElse(verdict);
        var detail = explained && result.reason() != null ? detail(problem, result, locale) : "";
        return new ReportedTest(result.name(), result.verdict(), false, message, detail, secondsOf(result));
    }

    private static double secondsOf(Report.CaseResult result) {
        return result.timeMs().orElse(0.0) / 1000;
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
