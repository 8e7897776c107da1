package dev.juez.classroom.grading;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CasePreview;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Report.Preview;
import dev.juez.checker.Verdict;
import dev.juez.classroom.similarity.SourceTokens;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the cases whose answer may be wrong, because most programs print the same output and it is not the answer. */
public final class DoubtfulAnswers {
    /** Two programs often make the same mistake, so their agreement is not enough. */
    private static final int LEAST_PROGRAMS = 3;

    private static final int CASES_IN_FULL = 5;
    private static final int CHARACTERS_SHOWN = 60;
    private static final Set<Verdict> ANSWERED = Set.of(Verdict.AC, Verdict.PA, Verdict.WA);

    private final Report.Problem problem;
    private final Map<String, CasePreview> cases = new LinkedHashMap<>();
    private final Map<String, List<ProgramResult>> runsByCase = new HashMap<>();

    /** @param program a number that copies of one program share */
    private record ProgramResult(int program, CaseResult result) {}

    /** @param entries one program of each student, for this problem */
    public DoubtfulAnswers(Report.Problem problem, List<Report.Entry> entries) {
        this.problem = problem;
        problem.cases().forEach(each -> cases.put(each.name(), each));
        var programs = new HashMap<SourceTokens, Integer>();
        for (var entry : entries) {
            var answered = new LinkedHashMap<String, CaseResult>();
            entry.cases().stream()
                    .filter(each -> ANSWERED.contains(each.verdict()))
                    .filter(each ->
                            each.verdict() == Verdict.AC || !text(each.output()).isEmpty())
                    .forEach(each -> answered.put(each.name(), each));
            if (!ignoresInput(List.copyOf(answered.values()))) {
                int program = programs.computeIfAbsent(SourceTokens.of(entry), unseen -> programs.size());
                answered.forEach((name, result) -> runsByCase
                        .computeIfAbsent(name, unseen -> new ArrayList<>())
                        .add(new ProgramResult(program, result)));
            }
        }
    }

    /** Detects starter code that nobody completed: it is wrong, and prints the same short text for every input. */
    private boolean ignoresInput(List<CaseResult> results) {
        var outputs = new HashSet<String>();
        for (var result : results) {
            var preview = cases.get(result.name());
            var output = result.verdict() == Verdict.AC && preview != null ? preview.answer() : result.output();
            if (output == null || output.truncated()) {
                return false;
            }
            outputs.add(text(output));
        }
        return results.size() > 1
                && outputs.size() == 1
                && results.stream().anyMatch(result -> result.verdict() != Verdict.AC);
    }

    /** Why each doubtful case is in doubt, by its name. */
    public Map<String, Message> byCase() {
        var found = new LinkedHashMap<String, Message>();
        cases.forEach((name, preview) -> {
            var runs = runsByCase.getOrDefault(name, List.of());
            majorityAmong(runs).ifPresent(agreeing -> found.put(name, describe(preview, agreeing, runs.size())));
        });
        return found;
    }

    /** A message for each of the first doubtful cases, and one that lists the rest. */
    public List<Message> messages() {
        var found = byCase();
        var messages =
                new ArrayList<>(found.values().stream().limit(CASES_IN_FULL).toList());
        var rest = found.keySet().stream().skip(CASES_IN_FULL).toList();
        if (!rest.isEmpty()) {
            messages.add(Message.of("classroom", "notice.doubtful-more", problem.id(), rest.size(), rest));
        }
        return messages;
    }

    /** The wrong runs that share one output, if they are a majority both of the runs and of the distinct programs. */
    private static Optional<List<ProgramResult>> majorityAmong(List<ProgramResult> runs) {
        var wrong = runs.stream()
                .filter(programResult -> programResult.result().verdict() == Verdict.WA)
                .toList();
        // The report truncates long outputs at varying lengths, so compare only as far as the shortest.
        int known = wrong.stream()
                .map(programResult -> programResult.result().output())
                .filter(output -> output != null && output.truncated())
                .mapToInt(output -> text(output).length())
                .min()
                .orElse(Integer.MAX_VALUE);
        return wrong.stream()
                .collect(Collectors.groupingBy(programResult -> outputKey(programResult.result(), known)))
                .values()
                .stream()
                .filter(same -> 2 * same.size() > runs.size()
                        && 2 * programsIn(same) > programsIn(runs)
                        && programsIn(same) >= LEAST_PROGRAMS)
                .findFirst();
    }

    /** Truncated outputs count as equal if they start alike and have the same first difference from the answer. */
    private static List<@Nullable String> outputKey(CaseResult result, int length) {
        var text = text(result.output());
        var reason = result.reason();
        return text.length() < length || reason == null
                ? Arrays.asList(text)
                : Arrays.asList(text.substring(0, length), reason.expected(), reason.found(), reason.detail());
    }

    private static long programsIn(List<ProgramResult> runs) {
        return runs.stream().mapToInt(ProgramResult::program).distinct().count();
    }

    private Message describe(CasePreview preview, List<ProgramResult> agreeing, int answering) {
        var result = agreeing.get(0).result();
        var output = shortened(result.output());
        var answer = shortened(preview.answer());
        var message = Message.of(
                "classroom",
                "notice.doubtful",
                problem.id(),
                preview.name(),
                agreeing.size(),
                answering,
                output,
                answer);
        boolean plainToSee = !output.equals(answer) && !output.endsWith("…") && !answer.endsWith("…");
        return Optional.ofNullable(result.reason())
                .filter(reason -> !plainToSee)
                .map(Reason::message)
                .map(difference -> Message.of("classroom", "remark.because", message, difference))
                .orElse(message);
    }

    private static String shortened(@Nullable Preview preview) {
        var text = text(preview);
        if (text.codePointCount(0, text.length()) > CHARACTERS_SHOWN) {
            return text.substring(0, text.offsetByCodePoints(0, CHARACTERS_SHOWN)) + "…";
        }
        return preview == null || preview.truncated() ? text + "…" : text;
    }

    private static String text(@Nullable Preview preview) {
        return preview == null ? "" : preview.text().strip().replaceAll("\\s+", " ");
    }
}
