package dev.juez.problem.hunt;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Guards against a wrong reference, whose answers would fail the right programs. Its members are the programs that
 * their author does not call wrong.
 */
final class Jury {
    private final Rules rules;
    private final List<Suspect> members;

    Jury(Rules rules, List<Suspect> programs) {
        this.rules = rules;
        members = programs.stream()
                .filter(each -> each.entry.isPresent() && each.standing != Suspect.Standing.KNOWN_WRONG)
                .toList();
    }

    /** The doubt that arises if most members first fail the set on one case, with one output. */
    Optional<Message> doubtOverTheSet() {
        var failures = members.stream().flatMap(each -> each.entry.flatMap(Report.Entry::firstFailure).stream());
        return largestParty(failures)
                .filter(party -> party.size() >= 3 && 2 * party.size() > members.size())
                .map(party -> doubt(party, members.size(), party.get(0).name()));
    }

    /** The doubt that arises if most members that pass the set agree on another answer to an input. */
    Optional<Message> doubtOver(Chase.Find find) {
        var voters = voters().toList();
        if (voters.stream().noneMatch(voter -> voter.failsOn(find.probe()))) {
            return Optional.empty();
        }
        return largestParty(voters.stream().map(voter -> voter.resultOn(find.probe(), rules)))
                .filter(party -> party.size() >= 2 && 2 * party.size() > voters.size())
                .map(party -> doubt(party, voters.size(), rules.evidence(find.probe())));
    }

    /**
     * Why an input must not join the set: an accepted solution is too slow for it, or fails it with no other program to
     * side with the reference.
     */
    Optional<Message> objectionTo(Chase.Find find) {
        var probe = find.probe();
        var failing = voters().filter(voter ->
                        voter.isAccepted() && voter.resultOn(probe, rules).verdict() != Verdict.AC)
                .toList();
        return failing.stream()
                .filter(voter -> voter.resultOn(probe, rules).verdict() != Verdict.WA
                        || voters().filter(other -> !rules.isReference(other.submission)
                                                && other.resultOn(probe, rules).verdict() == Verdict.AC)
                                        .count()
                                < failing.size())
                .findFirst()
                .map(voter -> Message.of(
                        "problem",
                        "harden.accepted-fails",
                        voter.submission.name(),
                        voter.resultOn(probe, rules).verdict(),
                        rules.evidence(find.probe())));
    }

    private Stream<Suspect> voters() {
        return members.stream().filter(each -> each.passedTheSet() && each.pursuit.isPresent());
    }

    /** The most results that are wrong in the very same way. Printing nothing is no opinion. */
    private static Optional<List<Report.CaseResult>> largestParty(Stream<Report.CaseResult> results) {
        return results
                .filter(result ->
                        result.verdict() == Verdict.WA && !printed(result).isEmpty())
                .collect(Collectors.groupingBy(
                        result -> List.of(
                                result.name(),
                                printed(result),
                                result.message().map(Message::toString).orElse("")),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .max(Comparator.comparingInt(List::size));
    }

    private static String printed(Report.CaseResult result) {
        var output = result.output();
        return output == null
                ? ""
                : output.truncated()
                        ? "…"
                        : output.text().strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    }

    private Message doubt(List<Report.CaseResult> party, int voters, Object input) {
        return Message.of(
                "problem",
                "harden.doubt",
                party.size(),
                voters,
                rules.reference.name(),
                input,
                party.get(0).message().orElseThrow());
    }
}
