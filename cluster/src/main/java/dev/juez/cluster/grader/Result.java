package dev.juez.cluster.grader;

import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.wire.Machine;
import org.jspecify.annotations.Nullable;

/**
 * The end of a job.
 *
 * @param machine null if the grader gave up on it
 */
public record Result(
        RemoteSubmission.Outcome outcome, @Nullable Machine machine) {}
