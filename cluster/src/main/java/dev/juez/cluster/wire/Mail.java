package dev.juez.cluster.wire;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.checker.remote.RemoteSubmission;
import java.util.List;
import java.util.Map;

/** Every kind of message. A queue's name is checked as it is read, so that nobody can aim another at a foreign queue. */
public sealed interface Mail {
    /**
     * From a grader to all workers, again and again while it is there: this queue has jobs in these languages.
     *
     * @param languages the fingerprint of the grader's rules for each, by its id
     */
    record Offer(String queue, Map<String, String> languages) implements Mail {
        public Offer {
            Wire.requireOurs(queue);
            languages = Map.copyOf(languages);
        }
    }

    /** From a worker that has a language of an offer, but by other rules, and so takes none of its jobs. */
    record Unlike(String worker, String language) implements Mail {
        public Unlike {
            requireNonNull(worker);
            requireNonNull(language);
        }
    }

    /** One submission to grade. The number is the grader's own. */
    record Job(long number, Work work) implements Mail {
        public Job {
            requireNonNull(work);
        }
    }

    /**
     * All that decides a job's outcome.
     *
     * @param testSet one in JSON, with blobs for its files
     * @param code the same for the submission
     * @param fresh whether results that a worker remembers are to be ignored
     */
    record Work(Blob testSet, Blob code, List<Verdict> stopAt, boolean fresh) {
        public Work {
            requireNonNull(testSet);
            requireNonNull(code);
            stopAt = List.copyOf(stopAt);
        }
    }

    /** From a worker: a part of a blob, please. The reply is its bytes, or none if the grader has no such part. */
    record Want(Blob blob, long offset) implements Mail {
        public Want {
            requireNonNull(blob);
        }
    }

    /** From a worker that starts on a job. One that it had only been dealt is not to blame if it dies. */
    record Begun(long number) implements Mail {}

    /** From a worker that was dealt a job which another left: may it be tried again? The reply is a byte if so. */
    record Retry(long number) implements Mail {}

    /** From a worker that failed by its own fault, and stops. The broker deals the job again. */
    record Quit(long number, String worker, Reason why) implements Mail {
        public Quit {
            requireNonNull(worker);
            requireNonNull(why);
        }
    }

    /** From a worker: how a job went. */
    record Done(long number, Machine machine, RemoteSubmission.Outcome outcome) implements Mail {
        public Done {
            requireNonNull(machine);
            requireNonNull(outcome);
        }
    }
}
