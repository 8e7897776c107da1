package dev.juez.problem.harden;

import dev.juez.checker.Program;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.generator.Condition;
import dev.juez.problem.Hardening;
import dev.juez.problem.stress.AnsweredInput;
import dev.juez.problem.stress.RepeatabilityCheck;
import dev.juez.problem.stress.SearchCursor;
import dev.juez.problem.stress.StressTester;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A program or mutant that hardening tries to catch, and what is known of it. Used by one thread at a time. */
final class TargetProgram {
    /** How the problem's author has labelled the program. */
    enum Role {
        ACCEPTED,
        KNOWN_WRONG,
        UNKNOWN,
        MUTANT
    }

    final Submission submission;
    final Role role;

    /** The results on inputs that the program failed, or that came from another target's search. */
    final Map<AnsweredInput, Report.CaseResult> results = new ConcurrentHashMap<>();

    volatile Hardening.Fate fate = Hardening.Fate.UNREACHED;
    volatile Optional<Message> remark;

    /** The program's grading on the test set, once that is done. */
    volatile Optional<Report.Entry> entry = Optional.empty();

    /** Present if the program passed the test set or some subtask. */
    volatile Optional<SearchState> searchState = Optional.empty();

    /** Whether the program has failed an input that it passed on another run. */
    volatile boolean flaky;

    /** The time spent so far on searching against this program. */
    long nanos;

    /** The search against one target, among the inputs that meet any of these conditions. */
    record SearchState(Program program, List<Condition> conditions, SearchCursor cursor) {}

    TargetProgram(Submission submission, Role role, Optional<Message> remark) {
        this.submission = submission;
        this.role = role;
        this.remark = remark;
    }

    boolean isMutant() {
        return role == Role.MUTANT;
    }

    boolean isAccepted() {
        return role == Role.ACCEPTED;
    }

    boolean passedTheSet() {
        return entry.filter(each -> each.verdict() == Verdict.AC).isPresent();
    }

    boolean failsOn(AnsweredInput answered) {
        var result = results.get(answered);
        return result != null && result.verdict() != Verdict.AC;
    }

    /**
     * The program's result on an input. Unless it is an accepted solution, it gets extra time and a second chance, so
     * that only a clear failure counts.
     */
    Report.CaseResult resultOn(AnsweredInput answered, StressTester tester) {
        var known = results.get(answered);
        if (known == null) {
            var program = searchState.orElseThrow().program;
            known = tester.judge(program, answered, isAccepted() ? 1 : RepeatabilityCheck.CLEARLY_SLOW);
            if (!isAccepted() && known.verdict() != Verdict.AC && known.verdict() != Verdict.TLE) {
                known = tester.judge(program, answered);
            }
            results.put(answered, known);
        }
        return known;
    }

    Hardening.Outcome outcome(StressTester tester) {
        return new Hardening.Outcome(
                submission.name(),
                isAccepted() || tester.isReference(submission),
                fate == Hardening.Fate.UNREACHED ? fateIfUnexposed() : fate,
                remark,
                searchState.map(each -> each.cursor.effort().inputs()).orElse(0));
    }

    private Hardening.Fate fateIfUnexposed() {
        if (entry.isEmpty()) {
            return Hardening.Fate.UNTRIED;
        }

        if (flaky && isMutant()) {
            return Hardening.Fate.WITHHELD;
        }
        if (searchState.filter(each -> each.cursor.hasTriedEverySize()).isEmpty()) {
            return Hardening.Fate.UNREACHED;
        }
        // The test set already denies it full marks, and nothing new was found.
        return passedTheSet() ? Hardening.Fate.PASSES : Hardening.Fate.CAUGHT;
    }
}
