package dev.juez.checker.local;

import dev.juez.checker.Comparison;
import dev.juez.checker.Ruling;
import dev.juez.checker.Verdict;
import dev.juez.checker.compare.ImportedComparison;
import dev.juez.checker.run.RunEnding;
import dev.juez.files.text.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/** Judges a run as VPL does: an exit code alone never fails a case, and the error output counts as output. */
final class VplRun {
    private VplRun() {}

    /** Empty if the run's own failure decides. */
    static Optional<Ruling> ruling(Comparison.Imported rule, FinishedRun run, LocalProgram program) throws IOException {
        if (!(run.result().ending() instanceof RunEnding.Exited exited)
                || run.failure()
                        .filter(failure -> failure.verdict() != Verdict.RTE)
                        .isPresent()) {
            return Optional.empty();
        }
        if (rule.exitCode().equals(Optional.of(exited.code()))) {
            return Optional.of(Ruling.ACCEPTED);
        }
        var output = TextFiles.decode(Files.readAllBytes(run.output()));
        var errors = program.plainErrors(run.result());
        var ruling = ImportedComparison.compare(rule, output + errors);
        if (ruling.verdict() == Verdict.AC || errors.isEmpty()) {
            return Optional.of(ruling);
        }
        // The order of the two streams is not known. A crash's message comes last, and a prompt comes first.
        boolean crashed = run.failure().isPresent()
                && program.language().crashMessageIn(errors).isPresent();
        return crashed ? Optional.empty() : Optional.of(ImportedComparison.compare(rule, errors + output));
    }
}
