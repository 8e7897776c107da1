package dev.juez.checker.local;

import dev.juez.checker.Reason;
import dev.juez.checker.Ruling;
import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;

/**
 * One run of a unit test. Its launcher reads a new secret before it loads the submission, and prints it only once the
 * test has passed, so that no exit code and no printed words can stand for a pass.
 */
final class UnitTestRun {
    private static final int REPORT_BYTES = 64 << 10;

    private final String secret = UUID.randomUUID().toString();

    RunInput inputFor(TestSet.Case test) {
        return new RunInput(Content.of(secret + "\n"), test.arguments(), test.files());
    }

    Ruling ruling(FinishedRun run) throws IOException {
        if (run.failure().isPresent()) {
            return run.failure().get().ruling();
        }
        String last;
        try (var in = Files.newInputStream(run.output())) {
            last = TextFiles.decode(in.readNBytes(REPORT_BYTES)).strip().lines().reduce("", (earlier, later) -> later);
        }
        if (last.equals(secret)) {
            return Ruling.ACCEPTED;
        }
        var fields = List.of((last + "\t\t\t").split("\t", -1));
        var words = fields.get(1);
        return switch (fields.get(0)) {
            case "failed" -> Ruling.of(Verdict.WA, Reason.of("test-failed").withDetail(words));
            case "example" ->
                Ruling.of(
                        Verdict.WA,
                        new Reason("test-example", null, fields.get(2), fields.get(3), words, null, null, null));
            case "missing" -> Ruling.of(Verdict.WA, Reason.of("test-needs", words));
            case "skipped" -> Ruling.of(Verdict.WA, Reason.of("test-skipped"));
            case "error" -> Ruling.of(Verdict.RTE, Reason.of("exception").withDetail(words));
            default -> Ruling.of(Verdict.RTE, Reason.of("test-unfinished"));
        };
    }
}
