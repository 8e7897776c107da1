package dev.juez.problem.harden;

import dev.juez.problem.stress.AnsweredInput;
import dev.juez.problem.stress.RepeatabilityCheck;
import dev.juez.problem.stress.SearchCursor;
import dev.juez.problem.stress.StressTester;

import dev.juez.checker.Program;
import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.generator.Condition;
import dev.juez.problem.Hardening;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A program or a mutant under suspicion, and what is known of it. One thread works on it at a time. */
public final class TargetProgram {
    /** What its author says of it. */
    enum Role {
        ACCEPTED,
        KNOWN_WRONG,
        UNKNOWN,
        MUTANT
    }

    public final Submission submission;
    final Role role;

    /** Its result on each input that it failed, or that was tried on it out of turn. */
    final Map<AnsweredInput, Report.CaseResult> results = new ConcurrentHashMap<>();

    public volatile Hardening.Fate fate = Hardening.Fate.UNREACHED;
    volatile Optional<Message> remark;

    /** Its grading on the set, once that is done. */
    public volatile Optional<Report.Entry> entry = Optional.empty();

    /** Set if it passed the set or some subtask of it. */
    public volatile Optional<SearchState> searchState = Optional.empty();

    /** Whether it has failed an input that it passed on another run. */
    volatile boolean flaky;

    /** The time that it has had since then. */
    long nanos;

    /** A suspect that is being searched, among the inputs that meet any of these conditions. */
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

    /** Its result on an input. Failing only once in two runs, or by only a little time, counts against an accepted one alone. */
    public Report.CaseResult resultOn(AnsweredInput answered, StressTester tester) {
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
        // Short of full marks and with nothing new against it, it is as caught as it was.
        return passedTheSet() ? Hardening.Fate.PASSES : Hardening.Fate.CAUGHT;
    }
}
