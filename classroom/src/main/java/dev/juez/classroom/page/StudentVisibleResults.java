package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.classroom.counterexample.SecretInputs;
import dev.juez.classroom.grading.CaseCount;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The part of a submission's results that its student may see. A secret case shows only its number and its verdict,
 * because a program can copy the input into its output, its error output or its exit code, and from there into the
 * verdict's reason.
 */
public final class StudentVisibleResults {
    private static final int LISTED = 6;

    private final Report.Problem problem;
    private final Entry entry;
    private final PageText text;
    private final boolean showSecret;
    private final List<FailedCaseView> shown = new ArrayList<>();
    private final Map<Verdict, List<Integer>> hidden = new EnumMap<>(Verdict.class);
    private @Nullable FailedCaseView diagnosedCase;

    StudentVisibleResults(Report.Problem problem, Entry entry, PageText text, boolean showSecret) {
        this.problem = problem;
        this.entry = entry;
        this.text = text;
        this.showSecret = showSecret;
        var previews = problem.cases().stream()
                .collect(Collectors.toMap(CasePreview::name, each -> each, (first, again) -> first));
        var diagnosis = entry.diagnosis();
        int samples = 0;
        int secrets = 0;
        for (var result : entry.cases()) {
            var preview = previews.get(result.name());
            boolean sample = preview != null && preview.sample();
            int number = sample ? ++samples : ++secrets;
            if (!FailedCaseView.isFailure(result) || result.verdict() == Verdict.JE) {
                continue;
            }
            if (sample || showSecret || result.name().startsWith(UnitTests.SHOWN)) {
                var view = viewOf(result, preview, number);
                if (diagnosis != null && result.name().equals(diagnosis.caseName())) {
                    diagnosedCase = view;
                } else {
                    shown.add(view);
                }
            } else {
                hidden.computeIfAbsent(result.verdict(), unseen -> new ArrayList<>())
                        .add(number);
            }
        }
    }

    /** @param number the case's position among the samples, or among the secret cases */
    private FailedCaseView viewOf(Report.CaseResult result, @Nullable CasePreview preview, int number) {
        if (result.name().startsWith(UnitTests.SHOWN)) {
            return FailedCaseView.ofUnitTest(result.name().substring(UnitTests.SHOWN.length()), preview, result, text);
        }
        var title = preview != null && preview.sample()
                ? text.of("sample", number)
                : text.of("secret-named", number, text.shortName(result.name()));
        return UnitTests.areCasesOf(problem)
                ? FailedCaseView.ofUnitTest(title, preview, result, text)
                : FailedCaseView.of(title, preview, result, text);
    }

    /**
     * The small input on which the program fails, unless it is a secret case, as it may be in an older saved report.
     */
    public Optional<FailedCaseView> counterexample() {
        var found = entry.counterexample();
        boolean secret = found != null
                && new SecretInputs(problem).contains(found.input().text());
        return secret && !showSecret ? Optional.empty() : FailedCaseView.counterexample(entry, text);
    }

    /** The case on which the program was diagnosed, if the student may see it. */
    public Optional<FailedCaseView> diagnosedCase() {
        return Optional.ofNullable(diagnosedCase);
    }

    /** The other failed cases that the student may see in full. */
    public List<FailedCaseView> shown() {
        return shown;
    }

    /** For each verdict, a sentence that lists the numbers of the secret cases that got it. */
    public Map<Verdict, String> hidden() {
        var sentences = new EnumMap<Verdict, String>(Verdict.class);
        hidden.forEach((verdict, numbers) -> {
            var name = text.of(verdict).toLowerCase(text.locale());
            sentences.put(
                    verdict,
                    numbers.size() <= LISTED
                            ? text.of(explanation().wordedForCases("secret"), numbers.size(), numbers, name)
                            : text.of(
                                    explanation().wordedForCases("secret-many"),
                                    numbers.size(),
                                    numbers.subList(0, LISTED),
                                    name));
        });
        return sentences;
    }

    /** Why the program did not compile, unless the compiler's output says so. Other reasons could reveal a case. */
    public Optional<String> whyNotRun() {
        return Optional.ofNullable(entry.reason())
                .filter(reason ->
                        entry.verdict() == Verdict.CE && !reason.code().equals("compile-error"))
                .map(reason -> text.of(reason.message()));
    }

    /** A sentence that says how many cases passed. */
    public String passed() {
        return text.of(CaseCount.of(problem, entry, Verdict.AC::equals).toMessage("page.passed"));
    }

    public long skipped() {
        return CaseCount.of(problem, entry, Verdict.SKIPPED::equals).cases();
    }

    public VerdictExplanation explanation() {
        return new VerdictExplanation(problem, entry, text);
    }

    public StudentVisibleSubtasks subtasks() {
        return new StudentVisibleSubtasks(entry, text, showSecret);
    }
}
