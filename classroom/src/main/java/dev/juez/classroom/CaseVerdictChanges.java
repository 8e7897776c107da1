package dev.juez.classroom;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes how one program's case verdicts differ between two gradings. Cases that changed alike share a message. */
final class CaseVerdictChanges {
    private static final int NAMES_SHOWN = 3;

    private final Report.Problem before;
    private final Report.Problem after;
    private final List<CaseVerdict> oldRuns;
    private final List<CaseVerdict> runs;
    private final Map<VerdictChange, List<String>> casesByChange = new LinkedHashMap<>();

    private record CaseVerdict(String name, @Nullable String sha256, Verdict verdict) {}

    private record VerdictChange(String key, Verdict from, Verdict to) {}

    CaseVerdictChanges(Report.Problem before, Report.Entry then, Report.Problem after, Report.Entry now) {
        this.before = before;
        this.after = after;
        oldRuns = runs(before, then);
        runs = runs(after, now);
    }

    private static List<CaseVerdict> runs(Report.Problem problem, Report.Entry entry) {
        var hashes = new HashMap<String, @Nullable String>();
        problem.cases().forEach(each -> hashes.put(each.name(), each.sha256()));
        return entry.cases().stream()
                .map(each -> new CaseVerdict(each.name(), hashes.get(each.name()), each.verdict()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    List<Message> reasons() {
        var reasons = new ArrayList<Message>();
        pair(
                (old, caseVerdict) ->
                        old.name().equals(caseVerdict.name()) && Objects.equals(old.sha256(), caseVerdict.sha256()),
                this::unchangedCase);
        // Adding a case renumbers those after it.
        pair(
                (old, caseVerdict) -> old.sha256() != null && old.sha256().equals(caseVerdict.sha256()),
                this::unchangedCase);
        pair((old, caseVerdict) -> old.name().equals(caseVerdict.name()), (old, caseVerdict) -> "change.case-changed");
        runs.forEach(caseVerdict -> note(
                new VerdictChange("change.case-added", caseVerdict.verdict(), caseVerdict.verdict()), caseVerdict));
        oldRuns.forEach(old -> note(new VerdictChange("change.case-removed", old.verdict(), old.verdict()), old));
        if (casesByChange.keySet().stream().anyMatch(change -> change.key().equals("change.case-limits"))) {
            if (before.timeLimitMs() != after.timeLimitMs()) {
                reasons.add(Message.of("classroom", "change.time-limit", before.timeLimitMs(), after.timeLimitMs()));
            }
            if (before.memoryLimitMiB() != after.memoryLimitMiB()) {
                reasons.add(Message.of(
                        "classroom", "change.memory-limit", before.memoryLimitMiB(), after.memoryLimitMiB()));
            }
        }
        casesByChange.forEach((change, names) -> reasons.add(
                Message.of("classroom", change.key(), names.size(), firstFew(names), change.from(), change.to())));
        return reasons;
    }

    /** Removes the cases that {@code same} finds in both gradings, and records those whose verdict changed. */
    private void pair(BiPredicate<CaseVerdict, CaseVerdict> same, BiFunction<CaseVerdict, CaseVerdict, String> key) {
        runs.removeIf(caseVerdict -> {
            var old = oldRuns.stream()
                    .filter(each -> same.test(each, caseVerdict))
                    .findFirst();
            old.ifPresent(oldRuns::remove);
            old.filter(it -> it.verdict() != caseVerdict.verdict()
                            && it.verdict() != Verdict.SKIPPED
                            && caseVerdict.verdict() != Verdict.SKIPPED)
                    .ifPresent(it -> note(
                            new VerdictChange(key.apply(it, caseVerdict), it.verdict(), caseVerdict.verdict()),
                            caseVerdict));
            return old.isPresent();
        });
    }

    private String unchangedCase(CaseVerdict old, CaseVerdict caseVerdict) {
        var verdicts = List.of(old.verdict(), caseVerdict.verdict());
        if (verdicts.contains(Verdict.JE) || verdicts.contains(Verdict.UNDECIDED)) {
            return "change.case-limits";
        }
        if (verdicts.contains(Verdict.TLE)) {
            return before.timeLimitMs() != after.timeLimitMs() ? "change.case-limits" : "change.case-timing";
        }
        return before.memoryLimitMiB() != after.memoryLimitMiB() ? "change.case-limits" : "change.case-unsteady";
    }

    private void note(VerdictChange change, CaseVerdict caseVerdict) {
        casesByChange.computeIfAbsent(change, absent -> new ArrayList<>()).add(caseVerdict.name());
    }

    private static List<String> firstFew(List<String> names) {
        return Stream.concat(names.stream().limit(NAMES_SHOWN), Stream.of("…"))
                .limit(names.size())
                .toList();
    }
}
