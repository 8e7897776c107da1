package dev.juez.source.usage;

import dev.juez.source.tree.SyntaxNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A use of a name. An expression that is no name, such as a literal, has an empty one.
 *
 * @param receiver what stands before the dot
 * @param arguments those of a call; null if they are not known
 * @param type that of a literal or of a new object; otherwise empty
 */
record NameReference(
        Scope scope,
        SyntaxNode node,
        String name,
        @Nullable NameReference receiver,
        Mode mode,
        @Nullable List<NameReference> arguments,
        String type) {
    enum Mode {
        READ,
        /** Assigned to, or changed in place. */
        CHANGED,
        /** Handed to a function, which may call it. */
        PASSED,
        CALLED
    }

    NameReference usedAs(Mode other, @Nullable List<NameReference> otherArguments) {
        return new NameReference(scope, node, name, receiver, other, otherArguments, type);
    }

    /** The name with its receivers, joined by dots. */
    String path() {
        return receiver == null ? name : receiver.path() + "." + name;
    }
}
