package dev.juez.problem.hunt;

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
final class Suspect {
    /** What its author says of it. */
    enum Standing {
        ACCEPTED,
        KNOWN_WRONG,
        UNKNOWN,
        MUTANT
    }

    final Submission submission;
    final Standing standing;

    /** Its result on each input that it failed, or that was tried on it out of turn. */
    final Map<Probe, Report.CaseResult> results = new ConcurrentHashMap<>();

    volatile Hardening.Fate fate = Hardening.Fate.UNREACHED;
    volatile Optional<Message> remark;

    /** Its grading on the set, once that is done. */
    volatile Optional<Report.Entry> entry = Optional.empty();

    /** Set if it passed the set or some subtask of it. */
    volatile Optional<Pursuit> pursuit = Optional.empty();

    /** Whether it has failed an input that it passed on another run. */
    volatile boolean wavered;

    /** The time that it has had since then. */
    long nanos;

    /** A suspect that is being searched, among the inputs that meet any of these conditions. */
    record Pursuit(Program program, List<Condition> conditions, Trail trail) {}

    Suspect(Submission submission, Standing standing, Optional<Message> remark) {
        this.submission = submission;
        this.standing = standing;
        this.remark = remark;
    }

    boolean isMutant() {
        return standing == Standing.MUTANT;
    }

    boolean isAccepted() {
        return standing == Standing.ACCEPTED;
    }

    boolean passedTheSet() {
        return entry.filter(each -> each.verdict() == Verdict.AC).isPresent();
    }

    boolean failsOn(Probe probe) {
        var result = results.get(probe);
        return result != null && result.verdict() != Verdict.AC;
    }

    /** Its result on an input. Failing only once in two runs, or by only a little time, counts against an accepted one alone. */
    Report.CaseResult resultOn(Probe probe, Rules rules) {
        var known = results.get(probe);
        if (known == null) {
            var program = pursuit.orElseThrow().program;
            known = rules.judge(program, probe, isAccepted() ? 1 : Repeats.CLEARLY_SLOW);
            if (!isAccepted() && known.verdict() != Verdict.AC && known.verdict() != Verdict.TLE) {
                known = rules.judge(program, probe);
            }
            results.put(probe, known);
        }
        return known;
    }

    Hardening.Outcome outcome(Rules rules) {
        return new Hardening.Outcome(
                submission.name(),
                isAccepted() || rules.isReference(submission),
                fate == Hardening.Fate.UNREACHED ? fateIfUnexposed() : fate,
                remark,
                pursuit.map(each -> each.trail.effort().inputs()).orElse(0));
    }

    private Hardening.Fate fateIfUnexposed() {
        if (entry.isEmpty()) {
            return Hardening.Fate.UNTRIED;
        }

        if (wavered && isMutant()) {
            return Hardening.Fate.WITHHELD;
        }
        if (pursuit.filter(each -> each.trail.hasTriedEverySize()).isEmpty()) {
            return Hardening.Fate.UNREACHED;
        }
        // Short of full marks and with nothing new against it, it is as caught as it was.
        return passedTheSet() ? Hardening.Fate.PASSES : Hardening.Fate.CAUGHT;
    }
}
