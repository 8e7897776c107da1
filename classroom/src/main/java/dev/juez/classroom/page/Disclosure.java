package dev.juez.classroom.page;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Report.GroupResult;
import dev.juez.checker.Verdict;
import dev.juez.classroom.mark.CaseCount;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a student may know of her program's runs. Of a secret case that is its number and its verdict alone: a program
 * can copy its input into its output, its error output or its exit code, and so into a reason.
 */
public final class Disclosure {
    private static final int LISTED = 6;

    /** Its note says which other subtask kept it from scoring, and is empty if none did. */
    public record Subtask(
            String name, Verdict verdict, @Nullable BigDecimal score, BigDecimal maxScore, String note) {}

    private final Report.Problem problem;
    private final Entry entry;
    private final Words words;
    private final boolean showSecret;
    private final List<Mishap> shown = new ArrayList<>();
    private final Map<Verdict, List<Integer>> hidden = new EnumMap<>(Verdict.class);

    Disclosure(Report.Problem problem, Entry entry, Words words, boolean showSecret) {
        this.problem = problem;
        this.entry = entry;
        this.words = words;
        this.showSecret = showSecret;
        var previews = problem.cases().stream()
                .collect(Collectors.toMap(CasePreview::name, each -> each, (first, again) -> first));
        int samples = 0;
        int secrets = 0;
        for (var result : entry.cases()) {
            var preview = previews.get(result.name());
            boolean sample = preview != null && preview.sample();
            int number = sample ? ++samples : ++secrets;
            if (!Mishap.isFailure(result) || result.verdict() == Verdict.JE) {
                continue;
            }
            if (sample) {
                shown.add(Mishap.of(words.of("sample", number), preview, result, words));
            } else if (showSecret) {
                var title = words.of("secret-named", number, words.brief(result.name()));
                shown.add(Mishap.of(title, preview, result, words));
            } else {
                hidden.computeIfAbsent(result.verdict(), unseen -> new ArrayList<>())
                        .add(number);
            }
        }
    }

    /** The small input on which her program fails. A saved report may hold one that is a secret case. */
    public Optional<Mishap> counterexample() {
        var found = entry.counterexample();
        boolean secret = found != null
                && new SecretInputs(problem).contains(found.input().text());
        return secret && !showSecret ? Optional.empty() : Mishap.counterexample(entry, words);
    }

    /** The failures that she may see in full. */
    public List<Mishap> shown() {
        return shown;
    }

    /** A sentence on the other failed cases of each verdict. */
    public Map<Verdict, String> hidden() {
        var sentences = new EnumMap<Verdict, String>(Verdict.class);
        hidden.forEach((verdict, numbers) -> {
            var name = words.of(verdict).toLowerCase(words.locale());
            sentences.put(
                    verdict,
                    numbers.size() <= LISTED
                            ? words.of("secret", numbers.size(), numbers, name)
                            : words.of("secret-many", numbers.size(), numbers.subList(0, LISTED), name));
        });
        return sentences;
    }

    /** Why it did not compile, unless the compiler's output says so. Any other reason of the entry's is a case's. */
    public Optional<String> whyNotRun() {
        return Optional.ofNullable(entry.reason())
                .filter(reason ->
                        entry.verdict() == Verdict.CE && !reason.code().equals("compile-error"))
                .map(reason -> words.of(reason.message()));
    }

    /** How many cases she passed, in words. */
    public String passed() {
        return words.of(CaseCount.of(problem, entry, Verdict.AC::equals).worded("page.passed"));
    }

    public long skipped() {
        return CaseCount.of(problem, entry, Verdict.SKIPPED::equals).cases();
    }

    /** What to try. That for a compilation error is about the compiler's messages, and so needs some. */
    public List<String> advice() {
        var compile = entry.compile();
        boolean noLog = compile == null || compile.log().isBlank();
        return entry.verdict() == Verdict.AC || (entry.verdict() == Verdict.CE && noLog)
                ? List.of()
                : words.of("try." + entry.verdict().name()).lines().toList();
    }

    /** Those that are worth points, unless there is only one. */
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
                        note(group.reason(), names)))
                .toList();
    }

    /** A group may be named after its cases, so its name is as secret as theirs. */
    private String nameOf(String group, List<String> names) {
        var numbered = words.of("subtask", names.indexOf(group) + 1);
        return showSecret ? numbered + " (" + words.brief(group) + ")" : numbered;
    }

    private String note(@Nullable Reason reason, List<String> names) {
        if (reason == null) {
            return "";
        }
        int required = reason.subject() == null ? -1 : names.indexOf(reason.subject());
        return required < 0 ? words.of("requires-other") : words.of("requires", required + 1);
    }
}
