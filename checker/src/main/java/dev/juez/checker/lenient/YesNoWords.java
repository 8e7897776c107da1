package dev.juez.checker.lenient;

import java.util.Set;

/** The words that affirm or deny, in Spanish and English, as keys. One of them can reverse a sentence, so none is ever a label. */
final class YesNoWords {
    private static final Set<String> DENYING = Set.of(
            "no", "ni", "nunca", "jamas", "tampoco", "falso", "not", "non", "never", "neither", "false", "isn't",
            "isn’t", "doesn't", "doesn’t", "aren't", "aren’t", "can't", "can’t", "cannot");
    private static final Set<String> AFFIRMING = Set.of("si", "yes", "verdadero", "true");

    private YesNoWords() {}

    static boolean has(String key) {
        return DENYING.contains(key) || AFFIRMING.contains(key);
    }

    static boolean denies(String key) {
        return DENYING.contains(key);
    }
}
