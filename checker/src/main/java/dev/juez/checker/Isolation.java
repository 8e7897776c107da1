package dev.juez.checker;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Which sandbox this machine offers.
 *
 * @param name as the report gives it: {@code landlock}, or {@code none}
 * @param obstacle why there is no sandbox, and how to get one
 */
public record Isolation(String name, OptionalInt landlockVersion, Optional<Message> obstacle) {
    /** Whether programs run in the sandbox. */
    public enum Policy {
        /** Always. Without a sandbox, nothing runs. */
        REQUIRED,
        /** If the machine has a sandbox. This suits programs that the user trusts. */
        IF_AVAILABLE,
        /** Never. */
        OFF
    }

    /**
     * Tests the sandbox by starting its supervisor.
     *
     * @param scratch the folder in which a judge would create its temporary folder
     * @throws BadInputException if nothing can be written there
     */
    public static Isolation probe(Path scratch) {
        return CheckerProvider.get().probeIsolation(scratch);
    }
}
