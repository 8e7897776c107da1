package dev.juez.problem.harden;

import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.problem.stress.StressTester;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Guards against a wrong reference solution, whose answers would fail right programs, by comparing it with the other
 * programs. The witnesses are all the programs that are not labelled as wrong.
 */
final class ReferenceCrossCheck {
    private final StressTester tester;
    private final List<TargetProgram> witnesses;

    ReferenceCrossCheck(StressTester tester, List<TargetProgram> programs) {
        this.tester = tester;
        witnesses = programs.stream()
                .filter(each -> each.entry.isPresent() && each.role != TargetProgram.Role.KNOWN_WRONG)
                .toList();
    }

    /** A warning if most witnesses first fail the test set on the same case, with the same output. */
    Optional<Message> doubtFromTestSet() {
        var failures = witnesses.stream().flatMap(each -> each.entry.flatMap(Report.Entry::firstFailure).stream());
        return largestAgreement(failures)
                .filter(agreeing -> agreeing.size() >= 3 && 2 * agreeing.size() > witnesses.size())
                .map(agreeing ->
                        doubt(agreeing, witnesses.size(), agreeing.get(0).name()));
    }

    /** A warning if most witnesses that pass the test set agree on a different answer to this input. */
    Optional<Message> doubtFromInput(CounterexampleSearch.ExposingInput exposingInput) {
        var voters = voters().toList();
        if (voters.stream().noneMatch(voter -> voter.failsOn(exposingInput.answered()))) {
            return Optional.empty();
        }
        return largestAgreement(voters.stream().map(voter -> voter.resultOn(exposingInput.answered(), tester)))
                .filter(agreeing -> agreeing.size() >= 2 && 2 * agreeing.size() > voters.size())
                .map(agreeing -> doubt(agreeing, voters.size(), tester.saveForAuthor(exposingInput.answered())));
    }

    /**
     * Why an input must not join the set: an accepted solution is too slow for it, or fails it with no other program to
     * side with the reference.
     */
    Optional<Message> objectionTo(CounterexampleSearch.ExposingInput exposingInput) {
        var answered = exposingInput.answered();
        var failing = voters().filter(voter ->
                        voter.isAccepted() && voter.resultOn(answered, tester).verdict() != Verdict.AC)
                .toList();
        return failing.stream()
                .filter(voter -> voter.resultOn(answered, tester).verdict() != Verdict.WA
                        || voters().filter(other -> !tester.isReference(other.submission)
                                                && other.resultOn(answered, tester)
                                                                .verdict()
                                                        == Verdict.AC)
                                        .count()
                                < failing.size())
                .findFirst()
                .map(voter -> Message.of(
                        "problem",
                        "harden.accepted-fails",
                        voter.submission.name(),
                        voter.resultOn(answered, tester).verdict(),
                        tester.saveForAuthor(exposingInput.answered())));
    }

    private Stream<TargetProgram> voters() {
        return witnesses.stream().filter(each -> each.passedTheSet() && each.searchState.isPresent());
    }

    /** The largest group of results that are wrong with the same output. Empty outputs are ignored. */
    private static Optional<List<Report.CaseResult>> largestAgreement(Stream<Report.CaseResult> results) {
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

    private Message doubt(List<Report.CaseResult> agreeing, int voters, Object input) {
        return Message.of(
                "problem",
                "harden.doubt",
                agreeing.size(),
                voters,
                tester.reference.name(),
                input,
                agreeing.get(0).message().orElseThrow());
    }
}
