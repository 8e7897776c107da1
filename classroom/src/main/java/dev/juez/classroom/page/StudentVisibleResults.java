package dev.juez.classroom.page;

import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Report.GroupResult;
import dev.juez.checker.UnitTests;
import dev.juez.checker.Verdict;
import dev.juez.classroom.counterexample.SecretInputs;
import dev.juez.classroom.grading.CaseCount;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a submission's results that its student may see. A secret case shows only its number and its verdict,
 * because a program can copy the input into its output, its error output or its exit code, and from there into the
 * verdict's reason.
 */
public final class StudentVisibleResults {
    private static final int LISTED = 6;

    /** A subtask's result. The note says why it earned nothing although cases passed, and is otherwise empty. */
    public record Subtask(
            String name, Verdict verdict, @Nullable BigDecimal score, BigDecimal maxScore, String note) {}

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
            boolean shownTest = result.name().startsWith(UnitTests.SHOWN);
            if (sample || shownTest || showSecret) {
                var title = shownTest
                        ? result.name().substring(UnitTests.SHOWN.length())
                        : sample
                                ? text.of("sample", number)
                                : text.of("secret-named", number, text.shortName(result.name()));
                var view = shownTest || UnitTests.areCasesOf(problem)
                        ? FailedCaseView.ofUnitTest(title, preview, result, text)
                        : FailedCaseView.of(title, preview, result, text);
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
                            ? text.of(wordedForCases("secret"), numbers.size(), numbers, name)
                            : text.of(wordedForCases("secret-many"), numbers.size(), numbers.subList(0, LISTED), name));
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

    /** The subtasks that are worth points; empty if there is only one. */
    public List<Subtask> subtasks() {
        var groups = entry.groups().stream()
                .filter(group -> group.maxScore().signum() > 0)
                .toList();
        var names = groups.stream().map(GroupResult::name).toList();
        if (groups.size() < 2 || entry.cases().isEmpty()) {
            return List.of();
        }
        return groups.stream()
                .map(group -> new Subtask(
                        nameOf(group.name(), names),
                        group.verdict(),
                        group.score(),
                        group.maxScore(),
                        note(group, names)))
                .toList();
    }

    /** A subtask may be named after its cases, so its name is hidden whenever theirs are. */
    private String nameOf(String group, List<String> names) {
        var numbered = text.of("subtask", names.indexOf(group) + 1);
        return showSecret ? numbered + " (" + text.shortName(group) + ")" : numbered;
    }

    /** Whether the problem's only subtask earned nothing although some of its cases passed. */
    public boolean needsEveryCase() {
        var scored = entry.groups().stream()
                .filter(group -> group.maxScore().signum() > 0)
                .toList();
        return scored.size() == 1 && scored.get(0).reason() == null && isAllOrNothing(scored.get(0));
    }

    /** The report does not say how a subtask is scored, but a failed one that adds up its cases has some points. */
    private boolean isAllOrNothing(GroupResult group) {
        var score = group.score();
        return score != null
                && score.signum() == 0
                && group.verdict() != Verdict.AC
                && entry.brokenRules().isEmpty()
                && entry.cases().stream()
                        .anyMatch(each ->
                                each.verdict() == Verdict.AC && each.name().startsWith(group.name() + "/"));
    }

    private String note(GroupResult group, List<String> names) {
        var reason = group.reason();
        if (reason == null) {
            return isAllOrNothing(group) ? text.of("all-or-nothing") : "";
        }
        int required = reason.subject() == null ? -1 : names.indexOf(reason.subject());
        return required < 0 ? text.of("requires-other") : text.of("requires", required + 1);
    }
}
