package dev.juez.cluster.protocol;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.checker.remote.RemoteSubmission;
import java.util.List;
import java.util.Map;

/**
 * Every kind of message between graders and workers. The type names and the records' component names are sent as they
 * are, so changing one needs a new {@link WireProtocol#VERSION}.
 */
public sealed interface ClusterMessage {
    /**
     * Broadcast repeatedly by a live grader: this queue has jobs in these languages. The queue's name is checked, so
     * that a forged offer cannot point workers at another application's queue.
     *
     * @param languages the fingerprint of the grader's rules for each language, by id
     */
    @JsonTypeName("Offer")
    record Offer(String queue, Map<String, String> languages) implements ClusterMessage {
        public Offer {
            WireProtocol.requireJuezQueue(queue);
            languages = Map.copyOf(languages);
        }
    }

    /** From a worker that declines an offer, because its rules for this language differ from the grader's. */
    @JsonTypeName("Unlike")
    record RulesMismatch(String worker, String language) implements ClusterMessage {
        public RulesMismatch {
            requireNonNull(worker);
            requireNonNull(language);
        }
    }

    /** From a grader: one submission to grade. The number is unique within that grader. */
    @JsonTypeName("Job")
    record Job(long number, Work work) implements ClusterMessage {
        public Job {
            requireNonNull(work);
        }
    }

    /**
     * Everything that determines a job's outcome.
     *
     * @param testSet the test set as {@link BlobJson}
     * @param code the submission as {@link BlobJson}
     * @param fresh whether the worker must ignore its cached results
     * @param diagnose whether a failed submission is to be diagnosed
     */
    record Work(Blob testSet, Blob code, List<Verdict> stopAt, boolean fresh, boolean diagnose) {
        public Work {
            requireNonNull(testSet);
            requireNonNull(code);
            stopAt = List.copyOf(stopAt);
        }
    }

    /**
     * From a worker that needs a chunk of a blob. The reply is the bytes, or is empty if the grader has no such chunk.
     */
    @JsonTypeName("Want")
    record ChunkRequest(Blob blob, long offset) implements ClusterMessage {
        public ChunkRequest {
            requireNonNull(blob);
        }
    }

    /** From a worker that starts running a job. A job that was only delivered is not blamed if the worker dies. */
    @JsonTypeName("Begun")
    record JobStarted(long number) implements ClusterMessage {}

    /**
     * From a worker that got a redelivered job, asking whether to run it. The reply is one byte for yes, empty for no.
     */
    @JsonTypeName("Retry")
    record RetryRequest(long number) implements ClusterMessage {}

    /** From a worker that stops for a fault of its own machine. The broker redelivers the job. */
    @JsonTypeName("Quit")
    record WorkerFailed(long number, String worker, Reason why) implements ClusterMessage {
        public WorkerFailed {
            requireNonNull(worker);
            requireNonNull(why);
        }
    }

    /** From a worker: a job's outcome. */
    @JsonTypeName("Done")
    record JobDone(long number, WorkerInfo machine, RemoteSubmission.Outcome outcome) implements ClusterMessage {
        public JobDone {
            requireNonNull(machine);
            requireNonNull(outcome);
        }
    }
}
