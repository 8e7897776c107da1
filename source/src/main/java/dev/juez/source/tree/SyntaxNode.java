package dev.juez.source.tree;

import java.util.List;
import java.util.Optional;

/**
 * A node of a syntax tree.
 *
 * @param kind the grammar's name for it; for a keyword or a symbol, its text
 * @param field its role in its parent, such as {@code body}; empty if it has none
 * @param named false for a keyword or a symbol
 * @param line of its start, from 1
 * @param start the offset of its first character, in UTF-16 units
 * @param end the offset after its last character
 */
public record SyntaxNode(
        String kind, String field, boolean named, int line, int start, int end, List<SyntaxNode> children) {
    /** The kind of a part that the grammar could not read. */
    public static final String ERROR = "ERROR";

    public SyntaxNode {
        children = List.copyOf(children);
    }

    /** The first child that has this field, or else the first named one of this kind. */
    public Optional<SyntaxNode> child(String fieldOrKind) {
        return children.stream()
                .filter(each -> each.field.equals(fieldOrKind))
                .findFirst()
                .or(() -> children.stream()
                        .filter(each -> each.named && each.kind.equals(fieldOrKind))
                        .findFirst());
    }

    /** The children but for keywords, symbols and comments. */
    public List<SyntaxNode> namedChildren() {
        return children.stream()
                .filter(each -> each.named && !each.kind.endsWith("comment"))
                .toList();
    }

    /** Its text in the source that it was parsed from. */
    public String textIn(String source) {
        return source.substring(start, end);
    }
}
