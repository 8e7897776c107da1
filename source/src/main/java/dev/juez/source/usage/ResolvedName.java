package dev.juez.source.usage;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a name refers to.
 *
 * @param definitions the functions, classes or files that it names
 * @param possible those that it may name, which is enough to reach them but not to prove recursion
 * @param libraryNames qualified as far as is known
 */
record ResolvedName(
        List<Scope> definitions, List<Scope> possible, List<ProgramVariable> variables, List<String> libraryNames) {
    static final ResolvedName NONE = own(List.of());

    static ResolvedName own(List<Scope> definitions) {
        return new ResolvedName(definitions, List.of(), List.of(), List.of());
    }

    static ResolvedName possibly(List<Scope> definitions) {
        return new ResolvedName(List.of(), definitions, List.of(), List.of());
    }

    static ResolvedName library(String name) {
        return new ResolvedName(List.of(), List.of(), List.of(), List.of(name));
    }

    ResolvedName and(ResolvedName other) {
        return new ResolvedName(
                both(definitions, other.definitions),
                both(possible, other.possible),
                both(variables, other.variables),
                both(libraryNames, other.libraryNames));
    }

    private static <T> List<T> both(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
