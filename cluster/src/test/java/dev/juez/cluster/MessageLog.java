package dev.juez.cluster;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;

/** Collects the warnings that it is given, in English. */
public final class MessageLog implements Progress {
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    @Override
    public void warn(Message warning) {
        warnings.add(warning.in(Locale.ROOT));
    }

    @Override
    public void begin(Message stage, long steps) {}

    @Override
    public void advance(long steps) {}
}
