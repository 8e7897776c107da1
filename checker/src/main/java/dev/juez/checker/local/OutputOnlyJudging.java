package dev.juez.checker.local;

import dev.juez.checker.OutputFileNames;
import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.build.SubmittedOutputs;
import dev.juez.checker.text.NormalizedTextStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Judges the output files that were handed in for an output-only problem. Nothing of the submission is run. */
record OutputOnlyJudging(TestSet testSet, OutputChecker outputChecker) {
    /** @throws CannotRunException if the files cannot be matched to the cases, or a checker cannot be built */
    List<CaseResult> judge(Submission submission) {
        try {
            var folder = outputChecker.scratch().newFolder();
            try {
                var outputs = new SubmittedOutputs(testSet, folder).byCase(submission);
                var results = new ArrayList<CaseResult>();
                for (var each : testSet.cases()) {
                    var output = outputs.get(each.name());
                    results.add(output == null ? withoutOutput(each) : judge(each, output, folder.resolve("output")));
                }
                return results;
            } finally {
                outputChecker.scratch().discard(folder);
            }
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    /** A sample's answer is public, so nobody has to hand it in. */
    private static CaseResult withoutOutput(TestSet.Case each) {
        return each.sample()
                ? CaseResult.notRun(each.name(), Verdict.AC, null)
                : CaseResult.notRun(
                        each.name(), Verdict.WA, Reason.of("output-not-sent", OutputFileNames.exampleFor(each)));
    }

    private CaseResult judge(TestSet.Case each, Path submitted, Path copy) throws IOException {
        // The file was saved on the student's machine, so it may have CRLF or be in UTF-16.
        try (var in = NormalizedTextStream.open(submitted)) {
            Files.copy(in, copy, StandardCopyOption.REPLACE_EXISTING);
        }
        var caseData = new OutputChecker.CaseData(
                CaseRunner.inputOf(each).input(), () -> NormalizedTextStream.open(each.answer()), "");
        var ruling = outputChecker.judgeAlone(each.comparison(), caseData, copy);
        try (var in = Files.newInputStream(copy)) {
            var preview = ruling.reason() == null ? null : Report.Preview.of(in, CaseRunner.PREVIEW_BYTES);
            return new CaseResult(
                    each.name(),
                    ruling.verdict(),
                    ruling.share(),
                    null,
                    null,
                    null,
                    null,
                    ruling.reason(),
                    preview,
                    null,
                    ruling.difference(),
                    null,
                    false);
        }
    }
}
