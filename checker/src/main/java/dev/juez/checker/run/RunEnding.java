package dev.juez.checker.run;

/** How a run ended. */
public sealed interface RunEnding {
    /** The program exited by itself. */
    record Exited(int code) implements RunEnding {}

    /** The program was ended by a signal that the runner did not send. */
    record Signalled(int signal) implements RunEnding {}

    /** The program passed a limit, whether or not it had to be stopped. */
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
