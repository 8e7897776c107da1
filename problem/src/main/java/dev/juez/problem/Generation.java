package dev.juez.problem;

import dev.juez.files.Message;
import java.util.List;

/**
 * The result of {@code generate}, or of its preview.
 *
 * @param cases how many different secret inputs the set has
 * @param account what the set covers; with no parts if there are faults
 * @param rejected how many of the generator's candidates a validator rejected
 * @param changes in the order of their paths; empty if the set was up to date
 * @param generatorChanged whether the stored set differs because another version of juez made it; it is still valid
 * @param kept the inputs of the author's own secret cases, as paths within the problem folder
 * @param faults what is wrong with the author's own files; if there is any, nothing is written
 */
public record Generation(
        String problem,
        int cases,
        Account account,
        int rejected,
        List<Change> changes,
        boolean generatorChanged,
        List<String> kept,
        List<Message> faults) {
    public Generation {
        changes = List.copyOf(changes);
        kept = List.copyOf(kept);
        faults = List.copyOf(faults);
    }

    /** What happens to one file, named by its path within the problem folder. */
    public record Change(Kind kind, String path) {}

    /** The kinds of change. */
    public enum Kind {
        ADDED,
        CHANGED,
        REMOVED
    }

    /** Whether the folder already held exactly what its spec gives. */
    public boolean wasUpToDate() {
        return changes.isEmpty() && faults.isEmpty();
    }
}
