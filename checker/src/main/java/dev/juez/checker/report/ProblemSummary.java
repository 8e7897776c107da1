package dev.juez.checker.report;

import dev.juez.checker.Report;
import dev.juez.checker.TestSet;
import dev.juez.checker.cache.FileDigests;
import dev.juez.checker.cache.Fingerprints;
import dev.juez.checker.function.CaseArguments;
import dev.juez.checker.text.NormalizedTextStream;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the report says of a test set. */
final class ProblemSummary {
    private static final int PREVIEW_BYTES = 1024;

    private ProblemSummary() {}

    static Report.Problem of(TestSet testSet, FileDigests digests) {
        var calls = testSet.setup().exercise().function().map(CaseArguments::new);
        var previews = testSet.cases().stream()
                .map(each -> new Report.CasePreview(
                        each.name(),
                        sha256(digests, prints -> prints.ofInput(each) + prints.ofAnswer(each)),
                        calls.isPresent() ? previewOfCall(calls.get(), each) : preview(each.input()),
                        preview(each.answer())))
                .toList();
        var limits = testSet.limits();
        return new Report.Problem(
                testSet.id(),
                testSet.title(),
                testSet.maxScore(),
                limits.time().toMillis(),
                limits.memoryBytes() >> 20,
                sha256(testSet, previews, digests),
                previews);
    }

    private static Report.@Nullable Preview previewOfCall(CaseArguments calls, TestSet.Case each) {
        try {
            return Report.Preview.of(calls.describe(Content.of(TestSet.Case.read(each.input()))), PREVIEW_BYTES);
        } catch (BadInputException | IOException notACall) {
            return preview(each.input());
        }
    }

    private static Report.@Nullable Preview preview(Path file) {
        try (var in = NormalizedTextStream.open(file)) {
            return Report.Preview.of(in, PREVIEW_BYTES);
        } catch (IOException e) {
            return null;
        }
    }

    /** Covers all that can change a grade but the limits, which the report gives beside it. */
    private static @Nullable String sha256(TestSet testSet, List<Report.CasePreview> cases, FileDigests digests) {
        var lines = new StringJoiner("\n");
        for (var group : testSet.groups()) {
            var weights = group.cases().stream().map(TestSet.Case::weight).toList();
            var points = group.maxScore().stripTrailingZeros().toPlainString();
            lines.add(List.of(group.name(), weights, points, group.aggregation(), group.requires())
                    .toString());
        }
        testSet.setup().exercise().rules().forEach(rule -> lines.add(rule.toString()));
        cases.forEach(each -> lines.add(each.name() + " " + each.sha256()));
        return cases.stream().anyMatch(each -> each.sha256() == null)
                ? null
                : sha256(digests, prints -> lines + prints.of(testSet.setup()));
    }

    /** Null if a file cannot be read. */
    private static @Nullable String sha256(FileDigests digests, Function<Fingerprints, String> text) {
        try {
            return Content.sha256(text.apply(new Fingerprints(file -> {
                try {
                    return digests.sha256(file);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            })));
        } catch (UncheckedIOException e) {
            return null;
        }
    }
}
