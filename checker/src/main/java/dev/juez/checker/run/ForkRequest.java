package dev.juez.checker.run;

import java.time.Duration;
import java.util.List;

/**
 * How a run differs when a server forks it.
 *
 * @param command the words of the run's command that the server's does not have
 * @param cpu the time after which it is stopped, in place of the run's own limit
 * @param extraMemoryBytes how much more memory than its server it may have, in place of the run's own limit
 */
public record ForkRequest(ForkServer server, List<String> command, Duration cpu, long extraMemoryBytes) {}
