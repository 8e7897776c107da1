package dev.juez.checker.sandbox;

import dev.juez.files.Message;

/** This machine, or this build, cannot contain programs. */
public final class SandboxUnavailableException extends Exception {
    private final transient Message obstacle;

    SandboxUnavailableException(String code, Object... arguments) {
        super(code);
        obstacle = Message.of("checker", "sandbox." + code, arguments);
    }

    /** Whether another scratch folder is the remedy, so that running without a sandbox is none. */
    public boolean isCausedByScratchFolder() {
        return String.valueOf(getMessage()).startsWith("scratch-");
    }

    /** What is missing, and how to get it. */
    public Message obstacle() {
        return obstacle;
    }
}
