package dev.juez.checker.run;

import java.nio.file.Path;
import java.util.List;

/**
 * What a contained run may do besides read its input and the system's libraries, and write in its working folder.
 *
 * @param readable files and folders that it may read and execute; those that do not exist are ignored
 * @param mayFork whether it may start processes, as a compiler must
 */
public record SandboxPermissions(List<Path> readable, boolean mayFork) {
    public SandboxPermissions {
        readable = List.copyOf(readable);
    }
}
