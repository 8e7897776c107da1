package dev.juez.problem.handout;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Passes each warning on once, since the test set is read again for the statement. */
final class DistinctWarnings implements Progress {
    private final Progress progress;
    private final Set<Message> given = ConcurrentHashMap.newKeySet();

    DistinctWarnings(Progress progress) {
        this.progress = progress;
    }

    @Override
    public void begin(Message stage, long steps) {
        progress.begin(stage, steps);
    }

    @Override
    public void advance(long steps) {
        progress.advance(steps);
    }

    @Override
    public void warn(Message warning) {
        if (given.add(warning)) {
            progress.warn(warning);
        }
    }
}
