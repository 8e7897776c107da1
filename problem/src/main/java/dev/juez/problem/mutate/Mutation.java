package dev.juez.problem.mutate;

import dev.juez.files.Message;
import java.util.Comparator;
import java.util.List;

/** The edits that make one mutant. The first is the mistake; the others keep the program compiling. */
record Mutation(List<Edit> edits) {
    /** New text for the characters from {@code start} up to {@code end}. */
    record Edit(int start, int end, String text) {
        Mutation asMutation() {
            return new Mutation(List.of(this));
        }
    }

    int lineIn(String source) {
        return (int) (source.substring(0, edits.get(0).start()) + ".").lines().count();
    }

    /** Applies the edits, skipping any that starts within an earlier one. */
    Mutant applyTo(String source, Message kind) {
        var text = new StringBuilder();
        int done = 0;
        for (var edit : edits.stream()
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
                .toList()) {
            if (edit.start() >= done) {
                text.append(source, done, edit.start()).append(edit.text());
                done = edit.end();
            }
        }
        var mutated = text.append(source, done, source.length()).toString();
        int line = lineIn(source);
        return new Mutant(line, lineOf(source, line), lineOf(mutated, line), kind, mutated);
    }

    private static String lineOf(String text, int line) {
        return text.lines().skip(line - 1L).findFirst().orElse("").strip();
    }
}
