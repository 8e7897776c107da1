package dev.juez.checker.sandbox;

import dev.juez.files.Message;

/** This machine, or this build of juez, cannot run programs in the sandbox. */
public final class SandboxUnavailableException extends Exception {
    private final transient Message obstacle;

    SandboxUnavailableException(String code, Object... arguments) {
        super(code);
        obstacle = Message.of("checker", "sandbox." + code, arguments);
    }

    /** Whether the scratch folder is at fault, in which case running without a sandbox would not help. */
    public boolean isCausedByScratchFolder() {
        return String.valueOf(getMessage()).startsWith("scratch-");
    }

    /** What is missing, and how to get it. */
    public Message obstacle() {
        return obstacle;
    }
}
