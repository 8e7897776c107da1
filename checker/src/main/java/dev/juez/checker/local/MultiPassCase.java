package dev.juez.checker.local;

import dev.juez.checker.Reason;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.CannotRunException;
import dev.juez.checker.protocol.PassFeedback;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.Content;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a program on one case for as long as the checker accepts its output and asks for another pass. Each pass is a run
 * of its own, with a new working folder and the whole of the limits.
 */
record MultiPassCase(int maxPasses, ScratchFolder scratch) {
    /** Runs and judges one pass. */
    interface Pass {
        CaseResult run(RunInput input, PassFeedback feedback);
    }

    /** The result of the last pass, with the greatest time and memory of any. */
    CaseResult run(RunInput first, Pass pass) {
        try (var feedback = new PassFeedback(scratch)) {
            var result = pass.run(first, feedback);
            int done = 1;
            for (; result.verdict() == Verdict.AC; done++) {
                var next = feedback.nextPass();
                if (next.isEmpty()) {
                    break;
                } else if (done == maxPasses) {
                    return CaseResult.notRun(result.name(), Verdict.JE, Reason.of("too-many-passes", maxPasses));
                }
                var input = new RunInput(Content.of(next.get()), first.arguments(), first.files(), first.answer());
                result = withGreatestUsage(result, pass.run(input, feedback));
            }
            return withPassInReason(result, done);
        } catch (IOException e) {
            throw CannotRunException.machineFailed(e);
        }
    }

    private static CaseResult withPassInReason(CaseResult result, int pass) {
        var reason = result.reason();
        return reason == null
                ? result
                : new CaseResult(
                        result.name(),
                        result.verdict(),
                        result.share(),
                        result.cpuMs(),
                        result.wallMs(),
                        result.memoryKiB(),
                        result.exitCode(),
                        reason.inPass(pass),
                        result.output(),
                        result.errorOutput(),
                        result.difference(),
                        result.takenAsAnswer(),
                        result.cached());
    }

    private static CaseResult withGreatestUsage(CaseResult earlier, CaseResult last) {
        return new CaseResult(
                last.name(),
                last.verdict(),
                last.share(),
                greater(earlier.cpuMs(), last.cpuMs()),
                greater(earlier.wallMs(), last.wallMs()),
                greater(earlier.memoryKiB(), last.memoryKiB()),
                last.exitCode(),
                last.reason(),
                last.output(),
                last.errorOutput(),
                last.difference(),
                null,
                false);
    }

    private static <T extends Comparable<T>> @Nullable T greater(@Nullable T one, @Nullable T other) {
        return one == null || (other != null && other.compareTo(one) > 0) ? other : one;
    }
}
