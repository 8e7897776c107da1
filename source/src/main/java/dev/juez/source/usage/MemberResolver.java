package dev.juez.source.usage;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The part of a {@link NameResolver} that decides what {@code receiver.name} refers to. */
final class MemberResolver {
    private final NameResolver names;
    private final TreeVocabulary vocabulary;
    private final OverloadSelector overloads;
    private final List<Scope> files;
    private final List<Scope> scopes;
    private final ClassHierarchy classes;
    private final Map<String, ProgramVariable> fields;

    MemberResolver(
            NameResolver names,
            TreeVocabulary vocabulary,
            List<Scope> files,
            ClassHierarchy classes,
            Map<String, ProgramVariable> fields) {
        this.names = names;
        this.vocabulary = vocabulary;
        this.files = files;
        this.classes = classes;
        this.fields = fields;
        overloads = new OverloadSelector(vocabulary);
        scopes = files.stream().flatMap(Scope::withDescendants).toList();
    }

    ResolvedName resolve(NameReference reference, NameReference receiver) {
        var enclosing = reference
                .scope()
                .outwards()
                .flatMap(each -> classes.ownerOf(each).stream())
                .findFirst();
        if (vocabulary.matches(TreeKey.SUPER, receiver.name())) {
            return enclosing.flatMap(type -> inBasesOf(type, reference)).orElseGet(() -> libraryMember(reference));
        }
        if (vocabulary.lists(TreeKey.SELF, receiver.name()) && enclosing.isPresent()) {
            return names.findInClass(enclosing.get(), reference).orElseGet(() -> byNameAlone(reference));
        }
        var owner = names.resolve(receiver);
        var ownScopes = Stream.concat(owner.definitions().stream(), owner.possible().stream())
                .filter(each -> each.kind == Scope.Kind.CLASS || each.kind == Scope.Kind.FILE)
                .toList();
        if (!ownScopes.isEmpty()) {
            return inOwnClassOrFile(ownScopes, reference);
        }
        var modules = owner.libraryNames().stream()
                .filter(name -> !name.startsWith(".") && !vocabulary.lists(TreeKey.SELF, name))
                .toList();
        return modules.isEmpty()
                ? inObjectOf(names.typesOf(receiver), reference)
                : inModules(modules, reference, receiver);
    }

    private Optional<ResolvedName> inBasesOf(Scope type, NameReference reference) {
        return classes.basesOf(type).stream()
                .map(base -> classes.membersOf(base, reference.name(), each -> overloads.fits(each, reference)))
                .filter(members -> !members.isEmpty())
                .findFirst()
                .map(ResolvedName::own);
    }

    /** Java's {@code Type::new} names the class itself. */
    private ResolvedName inOwnClassOrFile(List<Scope> owners, NameReference reference) {
        return owners.stream()
                .flatMap(owner -> names.findInScope(owner, reference).stream())
                .findFirst()
                .orElseGet(() -> reference.name().equals("new") ? ResolvedName.own(owners) : byNameAlone(reference));
    }

    /** The receiver may also be one of the student's namespaces, whose members are kept in their files' scopes. */
    private ResolvedName inModules(List<String> modules, NameReference reference, NameReference receiver) {
        boolean mayBeOwnNamespace = vocabulary.has(TreeFeature.NAMESPACES)
                && !vocabulary.matches(TreeKey.LIBRARY_PACKAGES, receiver.path());
        return files.stream()
                .filter(file -> mayBeOwnNamespace)
                .flatMap(file -> names.findInScope(file, reference).stream())
                .findFirst()
                .orElseGet(() -> modules.stream()
                        .map(module -> ResolvedName.library(module + "." + reference.name()))
                        .reduce(ResolvedName.NONE, ResolvedName::and));
    }

    /** @param types those that the receiver is known to have; none if they are unknown */
    private ResolvedName inObjectOf(Set<String> types, NameReference reference) {
        var own = types.stream()
                .flatMap(type -> classes.named(type).stream())
                .flatMap(type -> names.findInClass(type, reference).stream())
                .reduce(ResolvedName::and);
        if (own.isPresent()) {
            return own.get();
        }
        if (types.stream().noneMatch(this::isLibraryType)) {
            return byNameAlone(reference);
        }
        return types.stream()
                .map(type -> ResolvedName.possibly(classes.overridesOf(type, reference.name())))
                .reduce(libraryMember(reference), ResolvedName::and);
    }

    /** The languages with overloads are those that declare types, so there any type that is not the student's is a library's. */
    private boolean isLibraryType(String type) {
        return vocabulary.has(TreeFeature.OVERLOADS)
                ? classes.named(type).isEmpty() && !vocabulary.matches(TreeKey.INDIRECT_TYPES, type)
                : vocabulary.lists(TreeKey.LIBRARY_TYPES, type);
    }

    /** A library's member whose class is unknown is named with a leading dot. */
    private static ResolvedName libraryMember(NameReference reference) {
        return ResolvedName.library("." + reference.name());
    }

    /**
     * A member of an object of unknown class is any member of that name. The exception is a method that wraps a library's
     * method of its own name, as a stack's {@code pop} calls a list's.
     */
    private ResolvedName byNameAlone(NameReference reference) {
        var name = reference.name();
        var members = scopes.stream()
                .filter(each -> each.name.equals(name) && overloads.fits(each, reference))
                .filter(each -> classes.ownerOf(each).isPresent() || isObjectMember(each))
                .toList();
        var library = libraryMember(reference);
        var field = fields.get(name);
        if (members.isEmpty()) {
            return field == null || field.aliases.isEmpty() || vocabulary.lists(TreeKey.LIBRARY_METHODS, name)
                    ? library
                    : names.valuesOf(field, reference);
        }
        var receiver = reference.receiver();
        boolean onEachItem =
                receiver != null && names.resolve(receiver).variables().stream().anyMatch(each -> each.iterated);
        boolean wraps = !onEachItem
                && vocabulary.lists(TreeKey.LIBRARY_METHODS, name)
                && reference.scope().outwards().anyMatch(members::contains);
        return wraps ? library.and(ResolvedName.possibly(members)) : ResolvedName.own(members);
    }

    private boolean isObjectMember(Scope function) {
        var field = fields.get(function.name);
        return function.objectMember || (field != null && field.lambdas.contains(function));
    }
}
