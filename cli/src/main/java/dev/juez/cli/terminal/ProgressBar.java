package dev.juez.cli.terminal;

import java.io.PrintWriter;

/** One line of a terminal that shows how far a stage has come, and is erased before anything else is printed. */
final class ProgressBar {
    private static final int CELLS = 20;
    private static final int LONGEST_STAGE = 50;
    private static final String ERASE = "\r\033[K";

    private final PrintWriter terminal;
    private final boolean enabled;
    private String stage = "";
    private long steps;
    private long done;
    private String shown = "";

    ProgressBar(PrintWriter terminal, boolean enabled) {
        this.terminal = terminal;
        this.enabled = enabled;
    }

    void begin(String name, long total) {
        stage = name.length() > LONGEST_STAGE ? name.substring(0, LONGEST_STAGE - 1) + "…" : name;
        steps = Math.max(1, total);
        done = 0;
        advance(0);
    }

    void advance(long more) {
        if (enabled) {
            done = Math.min(steps, done + more);
            int full = (int) (done * CELLS / steps);
            show(stage + " " + "█".repeat(full) + "░".repeat(CELLS - full) + " " + done * 100 / steps + "%");
        }
    }

    void erase() {
        show("");
    }

    private void show(String line) {
        if (!line.equals(shown)) {
            shown = line;
            terminal.print(ERASE + line);
            terminal.flush();
        }
    }
}
