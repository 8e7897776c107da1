package dev.juez.checker.lenient;

import java.util.List;

/**
 * A part of a line that ends with the line, with a sentence, or with the sign that ends a prompt or a label.
 *
 * @param isPrompt whether it has words and ends in {@code :}, {@code ?} or {@code >}, as a prompt or a label does
 */
record Clause(List<TextToken> tokens, boolean isPrompt) {
    List<TextToken> words() {
        return tokens.stream().filter(TextToken::isWord).toList();
    }

    /** The keys of its words. Clauses that differ only in their numbers and punctuation have the same wording. */
    List<String> wording() {
        return tokens.stream().filter(TextToken::isWord).map(TextToken::key).toList();
    }
}
