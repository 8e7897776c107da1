package dev.juez.web.folder;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.juez.checker.Marking;

/** Compares two sets of rules by value. {@link Marking#equals} tells 1E+2 from the 100 that a saved report gives back. */
final class MarkingComparison {
    private static final ObjectMapper JSON = new ObjectMapper();

    private MarkingComparison() {}

    static boolean same(Marking one, Marking other) {
        return one.equals(other) || treeOf(one).equals(treeOf(other));
    }

    /** In a JSON tree, decimal numbers are equal whatever their scale. */
    private static JsonNode treeOf(Marking marking) {
        return JSON.valueToTree(marking);
    }
}
