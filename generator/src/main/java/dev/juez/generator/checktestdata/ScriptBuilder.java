package dev.juez.generator.checktestdata;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Accumulates the text of a script. Checktestdata's commands cannot be used as expressions, so a check that is allowed
 * to fail, such as one side of an {@code or}, is written as an {@linkplain #attempt attempt} that sets a flag.
 */
final class ScriptBuilder {
    private static final Pattern LOCAL = Pattern.compile("\\$([a-z]+)");

    private final List<ScriptLine> lines = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private int depth;
    private @Nullable Attempt attempt;

    /** A line, to which more commands may be added later. */
    static final class ScriptLine {
        private final int depth;
        private final List<String> commands = new ArrayList<>();

        private ScriptLine(int depth) {
            this.depth = depth;
        }

        void add(String command) {
            commands.add(command);
        }
    }

    /** An open attempt: the name of its failure flag, and how many of its {@code IF} blocks are not yet closed. */
    private static final class Attempt {
        private String failed = "";
        private int open;
    }

    /** An unused variable name that resembles the hint. */
    String newName(String hint) {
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

    ScriptLine newLine() {
        var slot = new ScriptLine(depth);
        lines.add(slot);
        return slot;
    }

    void add(String command) {
        newLine().add(command);
    }

    void set(String variable, String value) {
        add("SET(" + variable + " = " + value + ")");
    }

    /** Declares a new variable with this value, and returns its name. */
    String newVariable(String hint, String value) {
        var name = newName(hint);
        set(name, value);
        return name;
    }

    /**
     * Adds the template's lines. Each {@code $name} is replaced from the map or, if absent there, by a new variable.
     */
    void addTemplate(String template, Map<String, String> given) {
        var meanings = new HashMap<>(given);
        LOCAL.matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(meanings.computeIfAbsent(found.group(1), this::newName)))
                .lines()
                .forEach(this::add);
    }

    /**
     * Requires a test to be true. Inside an attempt, a false test skips the rest of it; outside, it rejects the input.
     */
    void require(String test) {
        if (attempt == null) {
            add("ASSERT(" + test + ")");
            return;
        }
        attempt.failed = attempt.failed.isEmpty() ? newName("failed") : attempt.failed;
        attempt.open++;
        add("IF(" + test + ")");
        depth++;
    }

    /** Writes a loop or an {@code IF}, with its body and its {@code END}. */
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
            require(current.failed + " == 0");
        }
    }

    /** Starts the {@code ELSE} of the current {@code IF}. Only valid outside an attempt. */
    void addElse() {
        depth--;
        add("ELSE");
        depth++;
    }

    /**
     * Writes commands whose requirements may fail without rejecting the input. Returns a test of whether they all held,
     * or empty if the commands had no requirements.
     */
    Optional<String> attempt(Runnable body) {
        var outer = attempt;
        var inner = new Attempt();
        var start = newLine();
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

    /** Whether the current attempt has had any requirement so far. */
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

    /** Runs {@code writing}. If it throws {@link UntranslatableException}, removes what it wrote and returns false. */
    boolean tryWriting(Runnable writing) {
        int size = lines.size();
        int level = depth;
        try {
            writing.run();
            return true;
        } catch (UntranslatableException e) {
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
