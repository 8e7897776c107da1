package dev.juez.source.usage;

import dev.juez.source.usage.NameReference.Mode;
import java.util.stream.Stream;

/** In a script, a later definition replaces an earlier one of its name, as when a notebook keeps a first attempt. */
final class ReplacedDefinitions {
    private ReplacedDefinitions() {}

    /** Removes the file's functions and classes that are replaced before anything can use them. */
    static void removeFrom(Scope file, boolean runsAsProgram) {
        var replaced = file.children.stream()
                .filter(earlier -> !earlier.name.isEmpty())
                .filter(earlier -> file.children.stream()
                        .filter(later -> later.unconditional && later.name.equals(earlier.name))
                        .anyMatch(later -> later.line > earlier.line && !isUsedBefore(earlier, later, runsAsProgram)))
                .toList();
        file.children.removeAll(replaced);
    }

    private static boolean isUsedBefore(Scope earlier, Scope later, boolean runsAsProgram) {
        var file = earlier.fileScope();
        var initializers = file.children.stream().filter(each -> each.kind == Scope.Kind.INITIALIZER);
        return later.baseNames.contains(earlier.name)
                || Stream.concat(Stream.of(file), initializers)
                        .flatMap(each -> each.references.stream())
                        .filter(each ->
                                earlier.line < each.node().line() && each.node().line() < later.line)
                        .anyMatch(each -> mayUse(each, earlier, runsAsProgram));
    }

    /** A top-level call counts only if the file runs as a program, and then it may lead to any definition. */
    private static boolean mayUse(NameReference reference, Scope definition, boolean runsAsProgram) {
        return reference.mode() == Mode.CALLED
                ? runsAsProgram
                        && definition.fileScope().children.stream().anyMatch(each -> each.name.equals(reference.name()))
                : reference.name().equals(definition.name);
    }
}
