package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells a student what her verdict means, and what to try next. It uses no data of any case. */
public record VerdictExplanation(Report.Problem problem, Entry entry, PageText text) {
    /** Advice for the verdict. The advice for a compilation error refers to the compiler's output, so it needs some. */
    public List<String> advice() {
        var compile = entry.compile();
        boolean noLog = compile == null || compile.log().isBlank();
        if (entry.verdict() == Verdict.AC
                || entry.onlyBreaksRules()
                || entry.score() == null
                || (entry.verdict() == Verdict.CE && noLog)) {
            return List.of();
        }
        if (failsUnitTests()) {
            return List.of(text.of("try.unit-tests"));
        }
        var advice = new ArrayList<>(text.of(adviceKey()).lines().toList());
        var calls = entry.cases().stream()
                .flatMap(each -> Stream.ofNullable(each.reason()))
                .filter(reason -> reason.call() != null)
                .toList();
        if (calls.stream().anyMatch(reason -> reason.code().equals("call-printed"))) {
            advice.add(0, text.of("try.return"));
        }
        // Under lenient comparison, and in a function, a prompt is no mistake.
        if (calls.isEmpty()
                && entry.verdict() == Verdict.WA
                && entry.cases().stream().allMatch(each -> each.takenAsAnswer() == null)) {
            advice.add(0, text.of("try.exact-output"));
        }
        return advice;
    }

    private String adviceKey() {
        var verdict = entry.verdict();
        boolean overLimit = verdict == Verdict.TLE || verdict == Verdict.MLE;
        return (overLimit && UnitTests.areCasesOf(problem) ? "try.unit-tests." : "try.") + verdict.name();
    }

    /** The key of the sentence that explains the verdict. */
    public String meaningKey() {
        var key = "means." + entry.verdict().name();
        return switch (entry.verdict()) {
            case WA, RTE -> failsUnitTests() ? "means.unit-tests" : key;
            case AC, TLE, MLE, OLE ->
                UnitTests.areCasesOf(problem)
                        ? "means.unit-tests." + entry.verdict().name()
                        : key;
            default -> key;
        };
    }

    /** The key of a sentence about cases. Unit tests have their own, which speaks of no inputs or samples. */
    public String wordedForCases(String key) {
        return UnitTests.areCasesOf(problem) ? key + ".unit-tests" : key;
    }

    /** Whether it fails or crashes in the teacher's unit tests, so that words about inputs and outputs do not apply. */
    private boolean failsUnitTests() {
        return (entry.verdict() == Verdict.WA || entry.verdict() == Verdict.RTE) && UnitTests.areCasesOf(problem);
    }
}
