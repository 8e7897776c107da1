package dev.juez.source.usage;

import dev.juez.source.usage.NameReference.Mode;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides what a name refers to: the program's own definitions, a variable, or something in a library. */
final class NameResolver {
    private final TreeVocabulary vocabulary;
    private final List<Scope> files;
    private final OverloadSelector overloads;
    private final MemberResolver members;
    private final ClassHierarchy classes;
    private final Map<String, ProgramVariable> fields;
    /** The variables whose aliases are being followed, since {@code a = b} and {@code b = a} may both occur. */
    private final Set<ProgramVariable> following = new HashSet<>();

    NameResolver(
            TreeVocabulary vocabulary, List<Scope> files, ClassHierarchy classes, Map<String, ProgramVariable> fields) {
        this.vocabulary = vocabulary;
        this.files = files;
        this.classes = classes;
        this.fields = fields;
        overloads = new OverloadSelector(vocabulary);
        members = new MemberResolver(this, vocabulary, files, classes, fields);
    }

    ResolvedName resolve(NameReference reference) {
        if (reference.name().isEmpty()) {
            return ResolvedName.NONE;
        }
        var receiver = reference.receiver();
        var target = receiver == null ? resolvePlain(reference) : members.resolve(reference, receiver);
        return target.definitions().size() < 2 ? target : overloads.withBestOverloads(target, reference, this::typesOf);
    }

    private ResolvedName resolvePlain(NameReference reference) {
        for (var scope : reference.scope().outwards().toList()) {
            if (scope.kind == Scope.Kind.CLASS
                    && !vocabulary.has(TreeFeature.IMPLICIT_THIS)
                    && !scope.equals(reference.scope())) {
                continue;
            }
            var found = findInScope(scope, reference)
                    .or(() -> classes.named(scope.ownerName).stream()
                            .flatMap(owner -> findInClass(owner, reference).stream())
                            .findFirst());
            if (found.isPresent()) {
                return found.get();
            }
        }
        return resolveOutsideFile(reference);
    }

    /** A name that its own file does not define comes from another file, a wildcard import or a library. */
    private ResolvedName resolveOutsideFile(NameReference reference) {
        var name = reference.name();
        var wildcards = reference.scope().fileScope().wildcardImports;
        var visible = Stream.concat(
                files.stream().filter(file -> vocabulary.has(TreeFeature.SHARED_TOP_LEVEL)),
                wildcards.stream().flatMap(module -> ownModule(module).stream()));
        return visible.flatMap(file -> findInFileOrFunction(file, reference).stream())
                .reduce(ResolvedName::and)
                .or(() -> wildcards.stream()
                        .flatMap(module -> classes.named(lastPart(module)).stream())
                        .flatMap(type -> findInClass(type, reference).stream())
                        .findFirst())
                .orElseGet(() -> wildcards.stream()
                        .map(module -> ResolvedName.library(module + "." + name))
                        .reduce(ResolvedName.library(name), ResolvedName::and));
    }

    Optional<ResolvedName> findInScope(Scope scope, NameReference reference) {
        return scope.kind == Scope.Kind.CLASS ? findInClass(scope, reference) : findInFileOrFunction(scope, reference);
    }

    private Optional<ResolvedName> findInFileOrFunction(Scope scope, NameReference reference) {
        var name = reference.name();
        var variable = findVariable(scope, reference);
        var definitions = scope.children.stream()
                .filter(each -> each.name.equals(name)
                        && classes.named(each.ownerName).isEmpty()
                        && overloads.fits(each, reference))
                .toList();
        if (variable.isPresent() || !definitions.isEmpty()) {
            return Optional.of(variable.orElse(ResolvedName.NONE).and(ResolvedName.own(definitions)));
        }
        return Optional.ofNullable(scope.imports.get(name)).map(qualified -> resolveImport(qualified, reference));
    }

    private Optional<ResolvedName> findVariable(Scope scope, NameReference reference) {
        var variable = scope.variables.get(reference.name());
        if (variable == null
                || (reference.mode() == Mode.CALLED && !vocabulary.has(TreeFeature.FUNCTIONS_ARE_VALUES))) {
            return Optional.empty();
        }
        // In `sorted = sorted(values)` the variable does not exist yet.
        var from = reference.scope();
        boolean sameCode = from.equals(scope) || (from.kind == Scope.Kind.INITIALIZER && scope.equals(from.parent));
        if (sameCode && reference.mode() == Mode.CALLED && reference.node().start() < variable.definedAt) {
            return Optional.empty();
        }
        return Optional.of(valuesOf(variable, reference));
    }

    ResolvedName valuesOf(ProgramVariable variable, NameReference reference) {
        var target = new ResolvedName(variable.lambdas, variable.initializers, List.of(variable), List.of());
        if (following.add(variable)) {
            for (var alias : variable.aliases) {
                target = target.and(resolve(alias.usedAs(reference.mode(), reference.arguments())));
            }
            following.remove(variable);
        }
        return target;
    }

    Optional<ResolvedName> findInClass(Scope type, NameReference reference) {
        var found = classes.membersOf(type, reference.name(), each -> overloads.fits(each, reference));
        return found.isEmpty()
                ? classes.withAncestors(type).stream()
                        .flatMap(each -> findVariable(each, reference).stream())
                        .findFirst()
                : Optional.of(ResolvedName.own(found)
                        .and(ResolvedName.possibly(classes.overridesOf(type.name, reference.name()))));
    }

    private ResolvedName resolveImport(String qualified, NameReference reference) {
        return ownModule(qualified)
                .map(file -> importedFrom(file, lastPart(qualified), reference))
                .orElseGet(() -> ResolvedName.library(qualified));
    }

    private ResolvedName importedFrom(Scope file, String name, NameReference reference) {
        var named =
                file.withDescendants().filter(each -> each.name.equals(name)).toList();
        var variable = file.variables.get(name);
        // A module's default export is called by a name of the importer's choosing.
        boolean mayBeDefaultExport = named.isEmpty() && variable == null && reference.mode() == Mode.CALLED;
        var target = ResolvedName.own(named)
                .and(ResolvedName.possibly(List.of(file)))
                .and(ResolvedName.possibly(mayBeDefaultExport ? file.children : List.of()));
        return variable == null ? target : target.and(valuesOf(variable, reference));
    }

    /** The student's file that a qualified name leads into. */
    Optional<Scope> ownModule(String qualified) {
        return vocabulary.matches(TreeKey.LIBRARY_PACKAGES, qualified)
                ? Optional.empty()
                : files.stream()
                        .filter(file ->
                                ("." + qualified + ".").contains("." + file.file.replaceAll(".*/|\\.\\w+$", "") + "."))
                        .filter(file -> !file.equals(files.get(0)) || vocabulary.has(TreeFeature.SHARED_TOP_LEVEL))
                        .findFirst();
    }

    Set<String> typesOf(NameReference expression) {
        if (!expression.type().isEmpty()) {
            return Set.of(expression.type());
        }
        var variables = expression.receiver() == null
                ? resolve(expression).variables().stream().limit(1)
                : Stream.ofNullable(fields.get(expression.name()));
        return variables.flatMap(each -> each.types.stream()).collect(Collectors.toSet());
    }

    private static String lastPart(String qualified) {
        return qualified.substring(qualified.lastIndexOf('.') + 1);
    }
}
