package dev.juez.source.usage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The program's own classes, their bases and their members. */
final class ClassHierarchy {
    private final List<Scope> scopes;

    ClassHierarchy(List<Scope> scopes) {
        this.scopes = scopes;
    }

    /** The classes of a type's name. A pointer to a class counts as the class. */
    List<Scope> named(String type) {
        var name = type.replace("[]", "");
        return scopes.stream()
                .filter(each -> each.kind == Scope.Kind.CLASS && !name.isEmpty() && each.name.equals(name))
                .toList();
    }

    /** The class that a scope is directly in, or that it is a method of. */
    Optional<Scope> ownerOf(Scope scope) {
        return named(scope.ownerName).stream()
                .findFirst()
                .or(() -> Optional.ofNullable(scope.parent).filter(parent -> parent.kind == Scope.Kind.CLASS));
    }

    List<Scope> basesOf(Scope type) {
        return type.baseNames.stream()
                .flatMap(name -> named(name).stream())
                .filter(base -> !base.equals(type))
                .toList();
    }

    /** A class and then its bases, nearest first. */
    List<Scope> withAncestors(Scope type) {
        var found = new ArrayList<>(List.of(type));
        for (int i = 0; i < found.size(); i++) {
            basesOf(found.get(i)).stream()
                    .filter(base -> !found.contains(base))
                    .toList()
                    .forEach(found::add);
        }
        return found;
    }

    /** The functions and classes that a class itself defines. */
    List<Scope> declaredIn(Scope type) {
        return scopes.stream()
                .filter(each ->
                        type.equals(each.parent) || (!each.ownerName.isEmpty() && each.ownerName.equals(type.name)))
                .toList();
    }

    /** The members of this name in the nearest class that has one that fits. */
    List<Scope> membersOf(Scope type, String name, Predicate<Scope> fits) {
        return withAncestors(type).stream()
                .map(each -> declaredIn(each).stream()
                        .filter(member -> member.name.equals(name) && fits.test(member))
                        .toList())
                .filter(members -> !members.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** The methods of this name in the classes that extend a type, which may be a library's. */
    List<Scope> overridesOf(String type, String name) {
        var plain = type.replace("[]", "");
        return scopes.stream()
                .filter(each -> each.name.equals(name))
                .filter(method -> ownerOf(method).stream()
                        .flatMap(owner -> withAncestors(owner).stream())
                        .anyMatch(each -> each.baseNames.contains(plain)))
                .toList();
    }
}
