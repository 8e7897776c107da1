package dev.juez.source.usage;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A variable, a parameter or a field, with what is known of its values. */
final class ProgramVariable {
    /** The offset at which its first assignment ends. */
    final int definedAt;
    /** The names of its declared type, or of the classes whose instances it is given. */
    final Set<String> types = new LinkedHashSet<>();
    /** The names that it is given as values, as in {@code s = sorted}. */
    final List<NameReference> aliases = new ArrayList<>();

    final List<Scope> lambdas = new ArrayList<>();
    final List<Scope> initializers = new ArrayList<>();

    /** Whether there is one of it for the whole program. */
    boolean global;

    boolean assigned;

    /** Whether a loop gives it each item of a collection. */
    boolean iterated;

    /** Whether it is not a constant. */
    boolean varies;

    ProgramVariable(int definedAt) {
        this.definedAt = definedAt;
    }
}
