package dev.juez.formats.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Checks that an adapted checker agrees with the problem's own, on right and wrong outputs. */
record CheckerAdapterTrial(ExportSource problem, String judge) {
    private static final int CASES_TRIED = 3;

    /** Refuses an adapter whose verdicts differ from the original's. If they cannot be compared here, only warns. */
    void check(CheckerAdapter adapter, Convention convention, boolean whole) {
        if (adapter.interactive() || !System.getProperty("os.name").equals("Linux")) {
            problem.warn(Message.of("formats", "export.untried", judge));
            return;
        }
        var code = Code.of(
                problem.contents().temporaryFile("checker." + adapter.extension(), Content.of(adapter.source())));
        boolean icpc = convention == Convention.ICPC || convention == Convention.ICPC_LEGACY;
        var arguments =
                convention == Convention.OMEGAUP ? List.of("case") : icpc ? List.of("share") : List.<String>of();
        var ported =
                new Comparison.Checker(convention, code, arguments, BigDecimal.ONE, Comparison.Checker.USUAL_LIMITS);
        var cases = problem.testSet().cases();
        boolean tried = false;
        for (int i = 0; i < CASES_TRIED; i++) {
            var each = cases.get(i * (cases.size() - 1) / (CASES_TRIED - 1));
            var answer = new String(TestSet.Case.read(each.answer()), UTF_8);
            for (var output : List.of(answer, "", answer + answer, answer.replaceFirst("\\d", "$01"))) {
                var file = problem.contents().temporaryFile("output", Content.of(output));
                var expected = judgeOutput(each.comparison(), each, file);
                if (expected.verdict() != Verdict.JE) {
                    requireSame(expected, judgeOutput(ported, each, file), whole && !icpc);
                    tried = true;
                }
            }
        }
        if (!tried) {
            problem.warn(Message.of("formats", "export.untried", judge));
        }
    }

    private Ruling judgeOutput(Comparison rule, TestSet.Case each, Path output) {
        try {
            return problem.judge().rule(rule, Content.of(TestSet.Case.read(each.input())), each.answer(), output);
        } catch (IOException e) {
            throw BadInputException.of(output, e);
        }
    }

    private void requireSame(Ruling expected, Ruling found, boolean whole) {
        double due = whole ? Math.floor(share(expected)) : share(expected);
        if (found.verdict() == Verdict.JE || Math.abs(due - share(found)) > 1e-6) {
            var detail = Optional.ofNullable(found.reason()).map(Reason::detail).orElse("");
            throw ExportSource.refusal(
                    judge,
                    Message.of("formats", "export.checker-differs", found.verdict(), expected.verdict(), detail));
        }
    }

    private static double share(Ruling ruling) {
        var share = ruling.share();
        return share != null ? share.doubleValue() : ruling.verdict() == Verdict.AC ? 1 : 0;
    }
}
