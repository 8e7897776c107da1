package dev.juez.checker.local;

import dev.juez.checker.Isolation;
import dev.juez.checker.run.PortableRunner;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.checker.sandbox.SandboxRunner;
import dev.juez.checker.sandbox.SandboxUnavailableException;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/** Chooses between the sandbox and the portable runner, by what this machine offers. */
final class RunnerSelection {
    private RunnerSelection() {}

    /** Implements {@link Isolation#probe}. */
    static Isolation probe(Path scratch) {
        try (var folder = ScratchFolder.createIn(scratch);
                var runner = SandboxRunner.open(folder)) {
            return new Isolation(runner.isolation(), OptionalInt.of(runner.landlockVersion()), Optional.empty());
        } catch (SandboxUnavailableException e) {
            return new Isolation("none", OptionalInt.empty(), Optional.of(e.obstacle()));
        }
    }

    /** The runner that the policy asks for. If there is none, {@code scratch} is closed. */
    static Runner open(Isolation.Policy policy, ScratchFolder scratch) {
        try {
            return policy == Isolation.Policy.OFF ? new PortableRunner(scratch) : SandboxRunner.open(scratch);
        } catch (SandboxUnavailableException e) {
            if (policy == Isolation.Policy.IF_AVAILABLE && !e.isCausedByScratchFolder()) {
                return new PortableRunner(scratch);
            }
            scratch.close();
            throw new BadInputException(
                    e.isCausedByScratchFolder()
                            ? e.obstacle()
                            : Message.of("checker", "sandbox.required", e.obstacle()));
        }
    }
}
