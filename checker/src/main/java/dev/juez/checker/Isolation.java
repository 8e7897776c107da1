package dev.juez.checker;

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

/**
 * What this machine can do to contain programs.
 *
 * @param name as the report gives it: {@code landlock}, or {@code none}
 * @param obstacle why there is no sandbox, and how to get one
 */
public record Isolation(String name, OptionalInt landlockVersion, Optional<Message> obstacle) {
    /** Whether programs are contained. */
    public enum Policy {
        /** Always: where that cannot be done, nothing runs. */
        REQUIRED,
        /** Where that can be done, which suits programs that the user trusts. */
        IF_AVAILABLE,
        /** Never. */
        OFF
    }

    /**
     * Starts a supervisor and asks it.
     *
     * @param scratch the folder in which a judge would make its own
     * @throws BadInputException if nothing can be made there
     */
    public static Isolation probe(Path scratch) {
        try (var folder = ScratchFolder.in(scratch);
                var runner = SandboxRunner.open(folder)) {
            return new Isolation(runner.isolation(), OptionalInt.of(runner.landlockVersion()), Optional.empty());
        } catch (SandboxUnavailableException e) {
            return new Isolation("none", OptionalInt.empty(), Optional.of(e.obstacle()));
        }
    }

    static Runner runner(Policy policy, ScratchFolder scratch) {
        try {
            return policy == Policy.OFF ? new PortableRunner(scratch) : SandboxRunner.open(scratch);
        } catch (SandboxUnavailableException e) {
            if (policy == Policy.IF_AVAILABLE && !e.isCausedByScratchFolder()) {
                return new PortableRunner(scratch);
            }
            scratch.close();
            throw new BadInputException(
                    e.isCausedByScratchFolder() ? e.obstacle() : Message.of("checker", "sandbox.required", e.obstacle()));
        }
    }
}
