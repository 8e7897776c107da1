package dev.juez.classroom.regrade;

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

/** How one program's cases differ between two gradings. Cases that differ in the same way are told together. */
final class CaseMoves {
    private static final int NAMES_SHOWN = 3;

    private final Report.Problem before;
    private final Report.Problem after;
    private final List<Run> oldRuns;
    private final List<Run> runs;
    private final Map<Move, List<String>> moves = new LinkedHashMap<>();

    private record Run(String name, @Nullable String sha256, Verdict verdict) {}

    private record Move(String key, Verdict from, Verdict to) {}

    CaseMoves(Report.Problem before, Report.Entry then, Report.Problem after, Report.Entry now) {
        this.before = before;
        this.after = after;
        oldRuns = runs(before, then);
        runs = runs(after, now);
    }

    private static List<Run> runs(Report.Problem problem, Report.Entry entry) {
        var hashes = new HashMap<String, @Nullable String>();
        problem.cases().forEach(each -> hashes.put(each.name(), each.sha256()));
        return entry.cases().stream()
                .map(each -> new Run(each.name(), hashes.get(each.name()), each.verdict()))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    List<Message> reasons() {
        var reasons = new ArrayList<Message>();
        pair(
                (old, run) -> old.name().equals(run.name()) && Objects.equals(old.sha256(), run.sha256()),
                this::unchangedCase);
        // Adding a case renumbers those after it.
        pair((old, run) -> old.sha256() != null && old.sha256().equals(run.sha256()), this::unchangedCase);
        pair((old, run) -> old.name().equals(run.name()), (old, run) -> "change.case-changed");
        runs.forEach(run -> note(new Move("change.case-added", run.verdict(), run.verdict()), run));
        oldRuns.forEach(old -> note(new Move("change.case-removed", old.verdict(), old.verdict()), old));
        if (moves.keySet().stream().anyMatch(move -> move.key().equals("change.case-limits"))) {
            if (before.timeLimitMs() != after.timeLimitMs()) {
                reasons.add(Message.of("classroom", "change.time-limit", before.timeLimitMs(), after.timeLimitMs()));
            }
            if (before.memoryLimitMiB() != after.memoryLimitMiB()) {
                reasons.add(Message.of(
                        "classroom", "change.memory-limit", before.memoryLimitMiB(), after.memoryLimitMiB()));
            }
        }
        moves.forEach((move, names) ->
                reasons.add(Message.of("classroom", move.key(), names.size(), some(names), move.from(), move.to())));
        return reasons;
    }

    /** Takes out the cases that are in both gradings by this test, and notes those whose verdict moved. */
    private void pair(BiPredicate<Run, Run> same, BiFunction<Run, Run, String> key) {
        runs.removeIf(run -> {
            var old = oldRuns.stream().filter(each -> same.test(each, run)).findFirst();
            old.ifPresent(oldRuns::remove);
            old.filter(it -> it.verdict() != run.verdict()
                            && it.verdict() != Verdict.SKIPPED
                            && run.verdict() != Verdict.SKIPPED)
                    .ifPresent(it -> note(new Move(key.apply(it, run), it.verdict(), run.verdict()), run));
            return old.isPresent();
        });
    }

    private String unchangedCase(Run old, Run run) {
        var verdicts = List.of(old.verdict(), run.verdict());
        if (verdicts.contains(Verdict.JE)) {
            return "change.case-limits";
        }
        if (verdicts.contains(Verdict.TLE)) {
            return before.timeLimitMs() != after.timeLimitMs() ? "change.case-limits" : "change.case-timing";
        }
        return before.memoryLimitMiB() != after.memoryLimitMiB() ? "change.case-limits" : "change.case-unsteady";
    }

    private void note(Move move, Run run) {
        moves.computeIfAbsent(move, absent -> new ArrayList<>()).add(run.name());
    }

    private static List<String> some(List<String> names) {
        return Stream.concat(names.stream().limit(NAMES_SHOWN), Stream.of("…"))
                .limit(names.size())
                .toList();
    }
}
