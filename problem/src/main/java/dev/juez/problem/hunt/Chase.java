package dev.juez.problem.hunt;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.generator.Condition;
import dev.juez.problem.Hardening;
import dev.juez.problem.settings.Subtask;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.stream.Stream;

/**
 * Searches for inputs against many suspects, a short turn at a time, and always for the one that has had the least time.
 * Each first meets the set, then the inputs that have exposed others, and then new ones.
 */
final class Chase {
    /** A set needs large cases as much as small ones. */
    private static final Trail.Pace PACE = new Trail.Pace(24, 1);

    private static final Duration TURN = Duration.ofMillis(50);

    /** A mutant that is yet to be compiled waits until those before it have been searched for this long. */
    private static final Duration FIRST_LOOK = Duration.ofMillis(150);

    /** There are many mutants, and each is less likely than a person's program to be wrong in a way that matters. */
    private static final int MUTANTS_SHARE = 3;

    private final Rules rules;
    private final LocalJudge judge;
    private final Sets sets;
    private final long seed;
    private final Map<Condition, Ground> grounds = new ConcurrentHashMap<>();
    private final List<Find> finds = new CopyOnWriteArrayList<>();

    /** An input that exposed a suspect, with the conditions of the subtasks that it counts in. */
    record Find(Probe probe, List<Condition> meets) {
        /** Whether failing it would cost this suspect something that it has earned. */
        boolean concerns(Suspect suspect) {
            return suspect.pursuit
                    .filter(pursuit -> !Collections.disjoint(pursuit.conditions(), meets))
                    .isPresent();
        }
    }

    Chase(Rules rules, LocalJudge judge, Sets sets, long seed) {
        this.rules = rules;
        this.judge = judge;
        this.sets = sets;
        this.seed = seed;
    }

    List<Find> finds() {
        return List.copyOf(finds);
    }

    /** Grades a suspect on the set, and gets ready to search wherever it passes. */
    void examine(Suspect suspect, Deadline deadline) {
        var graded =
                sets.grade(suspect.submission, suspect.isMutant() ? sets.asOneGroup() : sets.forPassing(), deadline);
        if (graded.isEmpty()) {
            return;
        }
        var entry = graded.get();
        if (entry.cases().isEmpty() || entry.verdict() == Verdict.JE) {
            FullDiskCheck.stopAt(entry);
            suspect.fate = Hardening.Fate.BROKEN;
            suspect.remark = suspect.isMutant() ? suspect.remark : entry.message();
            return;
        }
        suspect.entry = graded;
        var passed = rules.recipe.subtasks().stream()
                .filter(subtask -> entry.verdict() == Verdict.AC
                        || entry.groups().stream()
                                .anyMatch(group -> group.name().equals(subtask.group())
                                        && group.score() != null
                                        && group.score().signum() > 0))
                .toList();
        if (passed.isEmpty() && entry.verdict() != Verdict.AC) {
            suspect.fate = Hardening.Fate.CAUGHT;
            return;
        }
        var conditions = rules.conditionsOf(passed);
        var trail = new Trail(
                conditions.stream()
                        .map(where -> grounds.computeIfAbsent(
                                where, unused -> new Ground(rules, rules.inputs(where, seed), true)))
                        .toList(),
                PACE);
        suspect.pursuit = Optional.of(new Suspect.Pursuit(
                judge.build(suspect.submission, sets.real().id(), sets.real().setup()), conditions, trail));
    }

    /** Goes on until each suspect is exposed or has met every input, or the time is up. */
    void run(List<Suspect> suspects, Crew crew, Deadline deadline) {
        var order = new IdentityHashMap<Suspect, Integer>();
        suspects.forEach(suspect -> order.put(suspect, order.size()));
        var waiting = new PriorityBlockingQueue<Suspect>(
                suspects.size() + 1,
                Comparator.comparingLong(Chase::due).thenComparing(suspect -> order.getOrDefault(suspect, 0)));
        suspects.stream()
                .filter(suspect -> suspect.fate == Hardening.Fate.UNREACHED)
                .forEach(waiting::add);
        crew.repeat(Message.of("problem", "harden.searching", suspects.size()), deadline, () -> {
            var suspect = waiting.poll();
            if (suspect != null && takeTurn(suspect, deadline)) {
                waiting.add(suspect);
            }
            return suspect != null;
        });
    }

    private static long due(Suspect suspect) {
        long own = suspect.pursuit.isEmpty() ? FIRST_LOOK.toNanos() : suspect.nanos;
        return suspect.isMutant() ? own : suspect.pursuit.isEmpty() ? 0 : own / MUTANTS_SHARE;
    }

    /** Whether it needs another. */
    private boolean takeTurn(Suspect suspect, Deadline deadline) {
        if (suspect.pursuit.isEmpty()) {
            examine(suspect, deadline);
            return suspect.pursuit.isPresent();
        }
        var pursuit = suspect.pursuit.get();
        long start = System.nanoTime();
        for (var turn = Deadline.in(TURN); !turn.hasPassed() && suspect.fate == Hardening.Fate.UNREACHED; ) {
            var known = finds.stream()
                    .filter(find -> find.concerns(suspect) && !suspect.results.containsKey(find.probe))
                    .findFirst();
            if (known.isPresent()) {
                confirm(suspect, known.get().probe, suspect.resultOn(known.get().probe, rules));
            } else if (pursuit.trail().isOver()) {
                return false;
            } else {
                pursuit.trail()
                        .step(probe -> rules.judge(pursuit.program(), probe))
                        .ifPresent(hit -> confirm(suspect, hit.probe(), hit.result()));
            }
        }
        suspect.nanos += System.nanoTime() - start;
        return suspect.fate == Hardening.Fate.UNREACHED;
    }

    /** A case that a program fails only now and then is no use, so the search goes on past it. */
    private void confirm(Suspect suspect, Probe probe, Report.CaseResult result) {
        if (result.verdict() == Verdict.AC) {
            return;
        }
        var lucky = Repeats.differing(rules, suspect.pursuit.orElseThrow().program(), probe, result)
                .filter(again -> again.verdict() == Verdict.AC);
        // An accepted solution's failure stands, so that the input stays out of the set if it exposes another.
        suspect.results.put(probe, suspect.isAccepted() ? result : lucky.orElse(result));
        suspect.wavered = suspect.wavered || lucky.isPresent();
        if (lucky.isEmpty()) {
            suspect.fate = Hardening.Fate.EXPOSED;
            note(probe);
        }
        if (!suspect.isMutant()) {
            var key = result.verdict() == Verdict.TLE ? "harden.near-the-limit" : "harden.not-repeatable";
            suspect.remark = lucky.map(again -> Message.of("problem", key));
        }
    }

    private synchronized void note(Probe probe) {
        if (finds.stream().noneMatch(find -> find.probe.equals(probe))) {
            var input = rules.read(probe);
            var conditions = Stream.concat(
                    Stream.of(Condition.ALWAYS),
                    rules.recipe.subtasks().stream().map(Subtask::where));
            finds.add(new Find(probe, conditions.filter(input::meets).toList()));
        }
    }
}
