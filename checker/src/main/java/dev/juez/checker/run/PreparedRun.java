package dev.juez.checker.run;

import java.io.IOException;

/** A run that is ready to begin. It must be either carried out or cancelled, once. */
public interface PreparedRun {
    /** As {@link Runner#run}. */
    RunResult run() throws IOException;

    /** Frees whatever was set aside for the run. */
    default void cancel() {}
}
