package dev.juez.generator.ctd;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The text of a script as it is being written. Commands have no value there, so what may fail sets a flag instead. */
final class Script {
    private static final Pattern LOCAL = Pattern.compile("\\$([a-z]+)");

    private final List<Slot> lines = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private int depth;
    private @Nullable Attempt attempt;

    /** A line, to which more commands may be added later. */
    static final class Slot {
        private final int depth;
        private final List<String> commands = new ArrayList<>();

        private Slot(int depth) {
            this.depth = depth;
        }

        void add(String command) {
            commands.add(command);
        }
    }

    /** Commands that are skipped from the first unmet need on. */
    private static final class Attempt {
        private String failed = "";
        private int open;
    }

    /** A name that nothing has yet, like this one. */
    String fresh(String hint) {
        var plain = Normalizer.normalize(hint, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]", "")
                .replaceFirst("^(?![a-z])", "v");
        var name = plain;
        for (int number = 2; !names.add(name); number++) {
            name = plain + number;
        }
        return name;
    }

    Slot slot() {
        var slot = new Slot(depth);
        lines.add(slot);
        return slot;
    }

    void add(String command) {
        slot().add(command);
    }

    void set(String variable, String value) {
        add("SET(" + variable + " = " + value + ")");
    }

    /** A new variable with this value. */
    String let(String hint, String value) {
        var name = fresh(hint);
        set(name, value);
        return name;
    }

    /** Adds lines in which each {@code $name} is the given text, or else a new variable. */
    void paste(String template, Map<String, String> given) {
        var meanings = new HashMap<>(given);
        LOCAL.matcher(template)
                .replaceAll(found -> meanings.computeIfAbsent(found.group(1), this::fresh))
                .lines()
                .forEach(this::add);
    }

    /** What follows holds only if this test does. Outside any attempt, the input is invalid otherwise. */
    void need(String test) {
        if (attempt == null) {
            add("ASSERT(" + test + ")");
            return;
        }
        attempt.failed = attempt.failed.isEmpty() ? fresh("failed") : attempt.failed;
        attempt.open++;
        add("IF(" + test + ")");
        depth++;
    }

    /** A loop or an {@code IF}. */
    void block(String head, Runnable body) {
        int before = attempt == null ? 0 : attempt.open;
        add(head);
        depth++;
        body.run();
        var current = attempt;
        boolean mayFail = current != null && close(current, before);
        depth--;
        add("END");
        if (current != null && mayFail) {
            need(current.failed + " == 0");
        }
    }

    /** Parts an {@code IF} whose needs are all assertions. */
    void otherwise() {
        depth--;
        add("ELSE");
        depth++;
    }

    /** Writes commands whose needs may be unmet. The result is a test of whether all were met, if there were any. */
    Optional<String> attempt(Runnable body) {
        var outer = attempt;
        var inner = new Attempt();
        var start = slot();
        attempt = inner;
        body.run();
        close(inner, 0);
        attempt = outer;
        if (inner.failed.isEmpty()) {
            return Optional.empty();
        }
        start.add("SET(" + inner.failed + " = 0)");
        return Optional.of(inner.failed + " == 0");
    }

    /** Whether the attempt at hand has had a need. */
    boolean mayHaveFailed() {
        return attempt != null && !attempt.failed.isEmpty();
    }

    private boolean close(Attempt current, int leftOpen) {
        boolean any = current.open > leftOpen;
        for (; current.open > leftOpen; current.open--) {
            depth--;
            add("ELSE SET(" + current.failed + " = 1) END");
        }
        return any;
    }

    /** Writes all of something or, if it proves {@link Unsayable}, none of it. */
    boolean ifSayable(Runnable writing) {
        int size = lines.size();
        int level = depth;
        try {
            writing.run();
            return true;
        } catch (Unsayable e) {
            lines.subList(size, lines.size()).clear();
            depth = level;
            attempt = null;
            return false;
        }
    }

    String text() {
        return lines.stream()
                .filter(line -> !line.commands.isEmpty())
                .map(line -> "  ".repeat(line.depth) + String.join(" ", line.commands) + "\n")
                .collect(Collectors.joining());
    }
}
