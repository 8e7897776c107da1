package dev.juez.problem.harden;

import dev.juez.checker.LocalJudge;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.generator.Condition;
import dev.juez.problem.Hardening;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.stress.AnsweredInput;
import dev.juez.problem.stress.Deadline;
import dev.juez.problem.stress.InputPool;
import dev.juez.problem.stress.RepeatabilityCheck;
import dev.juez.problem.stress.SearchCursor;
import dev.juez.problem.stress.StressTester;
import dev.juez.problem.stress.TimedParallelLoop;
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
 * Searches for inputs on which the target programs fail. Targets take short turns, and the target that has had the
 * least time goes next. Each is first graded on the test set, then tried on the inputs that exposed other targets, and
 * then on new inputs.
 */
final class CounterexampleSearch {
    /** A set needs large cases as much as small ones. */
    private static final SearchCursor.SizeBalance BALANCE = new SearchCursor.SizeBalance(24, 1);

    private static final Duration TURN = Duration.ofMillis(50);

    /** A mutant is compiled only after the targets before it have been searched for this long. */
    private static final Duration TIME_BEFORE_NEXT_MUTANT = Duration.ofMillis(150);

    /** A person's program gets this many times a mutant's time: mutants are many, and their faults matter less. */
    private static final int PROGRAM_TO_MUTANT_TIME = 3;

    private final StressTester tester;
    private final LocalJudge judge;
    private final TestSetGrader grader;
    private final long seed;
    private final Map<Condition, InputPool> pools = new ConcurrentHashMap<>();
    private final List<ExposingInput> exposingInputs = new CopyOnWriteArrayList<>();

    /** An input on which a target failed, with the conditions of the subtasks that it would count in. */
    record ExposingInput(AnsweredInput answered, List<Condition> meets) {
        /** Whether this input belongs to a subtask that the target passes now. */
        boolean concerns(TargetProgram target) {
            return target.searchState
                    .filter(searchState -> !Collections.disjoint(searchState.conditions(), meets))
                    .isPresent();
        }
    }

    CounterexampleSearch(StressTester tester, LocalJudge judge, TestSetGrader grader, long seed) {
        this.tester = tester;
        this.judge = judge;
        this.grader = grader;
        this.seed = seed;
    }

    List<ExposingInput> exposingInputs() {
        return List.copyOf(exposingInputs);
    }

    /** Grades a target on the test set, and prepares to search the subtasks that it passes. */
    void examine(TargetProgram target, Deadline deadline) {
        var graded = grader.grade(
                target.submission, target.isMutant() ? grader.asOneGroup() : grader.quickestForSubtasks(), deadline);
        if (graded.isEmpty()) {
            return;
        }
        var entry = graded.get();
        if (entry.cases().isEmpty() || entry.verdict() == Verdict.JE) {
            FullDiskCheck.throwIfDiskFull(entry);
            target.fate = Hardening.Fate.BROKEN;
            target.remark = target.isMutant() ? target.remark : entry.message();
            return;
        }
        target.entry = graded;
        var passed = tester.settings.subtasks().stream()
                .filter(subtask -> entry.verdict() == Verdict.AC
                        || entry.groups().stream()
                                .anyMatch(group -> group.name().equals(subtask.group())
                                        && group.score() != null
                                        && group.score().signum() > 0))
                .toList();
        if (passed.isEmpty() && entry.verdict() != Verdict.AC) {
            target.fate = Hardening.Fate.CAUGHT;
            return;
        }
        var conditions = tester.conditionsOf(passed);
        var cursor = new SearchCursor(
                conditions.stream()
                        .map(where -> pools.computeIfAbsent(
                                where, unused -> new InputPool(tester, tester.inputs(where, seed), true)))
                        .toList(),
                BALANCE);
        target.searchState = Optional.of(new TargetProgram.SearchState(
                judge.build(
                        target.submission, grader.actual().id(), grader.actual().setup()),
                conditions,
                cursor));
    }

    /** Searches until each target is exposed or has been tried on every input, or the time is up. */
    void run(List<TargetProgram> targets, TimedParallelLoop loop, Deadline deadline) {
        var order = new IdentityHashMap<TargetProgram, Integer>();
        targets.forEach(target -> order.put(target, order.size()));
        var waiting = new PriorityBlockingQueue<TargetProgram>(
                targets.size() + 1,
                Comparator.comparingLong(CounterexampleSearch::priority)
                        .thenComparing(target -> order.getOrDefault(target, 0)));
        targets.stream()
                .filter(target -> target.fate == Hardening.Fate.UNREACHED)
                .forEach(waiting::add);
        loop.repeat(Message.of("problem", "harden.searching", targets.size()), deadline, () -> {
            var target = waiting.poll();
            if (target != null && takeTurn(target, deadline)) {
                waiting.add(target);
            }
            return target != null;
        });
    }

    /** The target with the lowest value goes next. */
    private static long priority(TargetProgram target) {
        if (target.searchState.isEmpty()) {
            return target.isMutant() ? TIME_BEFORE_NEXT_MUTANT.toNanos() : 0;
        }
        return target.isMutant() ? target.nanos : target.nanos / PROGRAM_TO_MUTANT_TIME;
    }

    /** Gives a target one turn, and returns whether it needs another. */
    private boolean takeTurn(TargetProgram target, Deadline deadline) {
        if (target.searchState.isEmpty()) {
            examine(target, deadline);
            return target.searchState.isPresent();
        }
        var searchState = target.searchState.get();
        long start = System.nanoTime();
        for (var turn = Deadline.after(TURN); !turn.hasPassed() && target.fate == Hardening.Fate.UNREACHED; ) {
            var known = exposingInputs.stream()
                    .filter(exposingInput ->
                            exposingInput.concerns(target) && !target.results.containsKey(exposingInput.answered))
                    .findFirst();
            if (known.isPresent()) {
                confirm(target, known.get().answered, target.resultOn(known.get().answered, tester));
            } else if (searchState.cursor().isOver()) {
                return false;
            } else {
                searchState
                        .cursor()
                        .step(answered -> tester.judge(searchState.program(), answered))
                        .ifPresent(failingRun -> confirm(target, failingRun.answered(), failingRun.result()));
            }
        }
        target.nanos += System.nanoTime() - start;
        return target.fate == Hardening.Fate.UNREACHED;
    }

    /** Reruns a failure. An input that the program fails only sometimes is of no use, so the search goes on. */
    private void confirm(TargetProgram target, AnsweredInput answered, Report.CaseResult result) {
        if (result.verdict() == Verdict.AC) {
            return;
        }
        var passingRerun = RepeatabilityCheck.findDifferingRun(
                        tester, target.searchState.orElseThrow().program(), answered, result)
                .filter(again -> again.verdict() == Verdict.AC);
        // An accepted solution's failure stands, so that the input stays out of the set if it exposes another.
        target.results.put(answered, target.isAccepted() ? result : passingRerun.orElse(result));
        target.flaky = target.flaky || passingRerun.isPresent();
        if (passingRerun.isEmpty()) {
            target.fate = Hardening.Fate.EXPOSED;
            addExposingInput(answered);
        }
        if (!target.isMutant()) {
            var key = result.verdict() == Verdict.TLE ? "harden.near-the-limit" : "harden.not-repeatable";
            target.remark = passingRerun.map(again -> Message.of("problem", key));
        }
    }

    private synchronized void addExposingInput(AnsweredInput answered) {
        if (exposingInputs.stream().noneMatch(exposingInput -> exposingInput.answered.equals(answered))) {
            var input = tester.read(answered);
            var conditions = Stream.concat(
                    Stream.of(Condition.ALWAYS),
                    tester.settings.subtasks().stream().map(Subtask::where));
            exposingInputs.add(
                    new ExposingInput(answered, conditions.filter(input::meets).toList()));
        }
    }
}
