package dev.juez.files.text;

import dev.juez.files.Message;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds what a misspelt name was meant to be. */
public final class SpellingSuggestions {
    private SpellingSuggestions() {}

    /** {@code fault} followed by "Did you mean…?" if a known name is close, or else by the list of known names. */
    public static Message withSuggestion(Message fault, String typed, Collection<String> known) {
        if (known.isEmpty()) {
            return fault;
        }
        return known.stream()
                .filter(name -> Math.abs(name.length() - typed.length()) <= 3)
                .filter(name -> distance(typed, name) <= Math.min(3, (typed.length() + 1) / 3))
                .min(Comparator.comparingInt(name -> distance(typed, name)))
                .map(name -> Message.of("files", "did-you-mean", fault, name))
                .orElseGet(() -> Message.of("files", "choices", fault, List.copyOf(known)));
    }

    /** The edits that turn one word into the other, ignoring case; swapping two neighbours is one edit. */
    private static int distance(String first, String second) {
        var a = first.toLowerCase(Locale.ROOT);
        var b = second.toLowerCase(Locale.ROOT);
        var edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
