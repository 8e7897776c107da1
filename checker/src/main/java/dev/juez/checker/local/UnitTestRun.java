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
 * test has passed, so that no exit code and no printed message can stand for a pass.
 */
final class UnitTestRun {
    private static final int MAX_REPORT_BYTES = 64 << 10;

    private final String secret = UUID.randomUUID().toString();

    RunInput inputFor(TestSet.Case test) {
        return new RunInput(Content.of(secret + "\n"), test.arguments(), test.files());
    }

    Ruling ruling(FinishedRun run) throws IOException {
        if (run.failure().isPresent()) {
            return run.failure().get().ruling();
        }
        String lastLine;
        try (var in = Files.newInputStream(run.output())) {
            lastLine = TextFiles.decode(in.readNBytes(MAX_REPORT_BYTES))
                    .strip()
                    .lines()
                    .reduce("", (earlier, later) -> later);
        }
        if (lastLine.equals(secret)) {
            return Ruling.ACCEPTED;
        }
        return failureIn(lastLine);
    }

    /** The launcher's last line has up to four fields, between tabs: the kind, a message, and the expected and found values. */
    private static Ruling failureIn(String line) {
        var fields = List.of((line + "\t\t\t").split("\t", -1));
        var message = fields.get(1);
        return switch (fields.get(0)) {
            case "failed" -> Ruling.of(Verdict.WA, Reason.of("test-failed").withDetail(message));
            case "example" ->
                Ruling.of(
                        Verdict.WA,
                        new Reason("test-example", null, fields.get(2), fields.get(3), message, null, null, null));
            case "missing" -> Ruling.of(Verdict.WA, Reason.of("test-needs", message));
            case "skipped" -> Ruling.of(Verdict.WA, Reason.of("test-skipped"));
            case "error" -> Ruling.of(Verdict.RTE, Reason.of("exception").withDetail(message));
            default -> Ruling.of(Verdict.RTE, Reason.of("test-unfinished"));
        };
    }
}
