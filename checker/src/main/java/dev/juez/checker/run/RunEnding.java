package dev.juez.checker.run;

/** How a run ended. */
public sealed interface RunEnding {
    /** By itself. */
    record Exited(int code) implements RunEnding {}

    /** By a signal that the runner did not send. */
    record Signalled(int signal) implements RunEnding {}

    /** Past a limit, whether or not it had to be stopped. */
    record OverLimit(Resource resource) implements RunEnding {}

    /** What a runner limits. */
    enum Resource {
        TIME,
        /** Time spent asleep. */
        WAITING,
        MEMORY,
        OUTPUT,
        /** What the working folder holds. */
        FILES,
        THREADS
    }
}
