package dev.juez.problem.verify;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.problem.Verification.Finding;
import dev.juez.problem.Verification.Severity;
import java.util.ArrayList;
import java.util.List;

/** Gathers what the checks find. It passes progress on, and keeps the warnings of other steps as findings. */
final class FindingCollector implements Progress {
    private final List<Finding> found = new ArrayList<>();
    private final Progress progress;

    FindingCollector(Progress progress) {
        this.progress = progress;
    }

    /** Adds the finding whose wording is under {@code verify.CODE}. */
    void add(Severity severity, String code, Object... arguments) {
        addWorded(severity, code, Message.of("problem", "verify." + code, arguments));
    }

    synchronized void addWorded(Severity severity, String code, Message message) {
        found.add(new Finding(severity, code, message));
    }

    synchronized List<Finding> all() {
        return List.copyOf(found);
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
        addWorded(Severity.WARNING, "doubt", warning);
    }
}
