package dev.juez.checker;

import dev.juez.checker.lenient.CaseExample;
import dev.juez.checker.lenient.LenientComparison;
import dev.juez.checker.lenient.MatchRule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Estimates which programs that failed a strict comparison would pass a lenient one, from the texts that a report has whole. */
final class LenientEstimate {
    private final Map<String, CaseExample> casesByName = new HashMap<>();
    private @Nullable LenientComparison comparison;

    LenientEstimate(Report.Problem problem) {
        problem.cases()
                .forEach(each -> whole(each.input())
                        .ifPresent(input -> whole(each.answer())
                                .ifPresent(answer ->
                                        casesByName.put(each.name(), new CaseExample(input, answer, answer)))));
    }

    private static Optional<String> whole(Report.@Nullable Preview preview) {
        return Optional.ofNullable(preview).filter(any -> !any.truncated()).map(Report.Preview::text);
    }

    /** Whether it fails only by its output, and is right on every failed case that can be read, and on at least one. */
    boolean wouldPass(Report.Entry entry) {
        var examples = new ArrayList<CaseExample>();
        var failed = new ArrayList<CaseExample>();
        for (var result : entry.cases()) {
            var known = Optional.ofNullable(casesByName.get(result.name()));
            if (result.verdict() == Verdict.AC) {
                known.ifPresent(examples::add);
            } else if (result.verdict() != Verdict.SKIPPED && !mayBeChatter(result)) {
                return false;
            } else {
                known.flatMap(each -> whole(result.output())
                                .map(output -> new CaseExample(each.input(), each.answer(), output)))
                        .ifPresent(failed::add);
            }
        }
        if (failed.isEmpty()) {
            return false;
        }
        examples.addAll(failed);
        if (comparison == null) {
            comparison = new LenientComparison(List.copyOf(casesByName.values()), MatchRule.VALUES_ONLY, Map.of());
        }
        var reader = comparison.readerFor(examples);
        return failed.stream().allMatch(each -> reader.assess(each).right());
    }

    /** Not a checker's refusal, nor an output that was read leniently already, nor one whose case or spacing is wrong. */
    private static boolean mayBeChatter(Report.CaseResult result) {
        var reason = result.reason();
        return result.verdict() == Verdict.WA
                && result.takenAsAnswer() == null
                && reason != null
                && reason.code().matches("prompt|wrong-token|wrong-line|extra-output|extra-line")
                && !String.valueOf(reason.expected()).equalsIgnoreCase(reason.found());
    }
}
