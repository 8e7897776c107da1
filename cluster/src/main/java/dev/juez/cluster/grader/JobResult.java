package dev.juez.cluster.grader;

import dev.juez.checker.remote.RemoteSubmission;
import dev.juez.cluster.protocol.WorkerInfo;
import org.jspecify.annotations.Nullable;

/**
 * A job's outcome, and the worker that produced it.
 *
 * @param machine null if the grader gave up on the job
 */
public record JobResult(
        RemoteSubmission.Outcome outcome, @Nullable WorkerInfo machine) {}
