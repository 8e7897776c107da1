package dev.juez.source.usage;

import static java.util.Objects.requireNonNull;

import dev.juez.source.usage.NameReference.Mode;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides what a name refers to: the program's own definitions, a variable, or something in a library. */
final class NameResolver {
    /**
     * @param definitions the functions, classes or files that it names
     * @param possible those that it may name, which is enough to reach them but not to prove recursion
     * @param libraryNames qualified as far as is known
     */
    record Target(
            List<Scope> definitions, List<Scope> possible, List<ProgramVariable> variables, List<String> libraryNames) {
        static final Target NONE = own(List.of());

        static Target own(List<Scope> definitions) {
            return new Target(definitions, List.of(), List.of(), List.of());
        }

        static Target possibly(List<Scope> definitions) {
            return new Target(List.of(), definitions, List.of(), List.of());
        }

        static Target library(String name) {
            return new Target(List.of(), List.of(), List.of(), List.of(name));
        }

        Target and(Target other) {
            return new Target(
                    both(definitions, other.definitions),
                    both(possible, other.possible),
                    both(variables, other.variables),
                    both(libraryNames, other.libraryNames));
        }

        private static <T> List<T> both(List<T> first, List<T> second) {
            return Stream.concat(first.stream(), second.stream()).distinct().toList();
        }
    }

    private final TreeVocabulary vocabulary;
    private final List<Scope> files;
    private final List<Scope> scopes;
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
        scopes = files.stream().flatMap(Scope::withDescendants).toList();
    }

    Target resolve(NameReference reference) {
        if (reference.name().isEmpty()) {
            return Target.NONE;
        }
        var receiver = reference.receiver();
        var target = receiver == null ? resolvePlain(reference) : resolveMember(reference, receiver);
        return target.definitions().size() < 2 ? target : withBestOverloads(target, reference);
    }

    private Target resolvePlain(NameReference reference) {
        var name = reference.name();
        for (var scope : reference.scope().outwards().toList()) {
            if (scope.kind == Scope.Kind.CLASS
                    && !vocabulary.has("implicit_this")
                    && !scope.equals(reference.scope())) {
                continue;
            }
            var found = scope.kind == Scope.Kind.CLASS ? findInClass(scope, reference) : findIn(scope, reference);
            found = found.or(() -> classes.named(scope.ownerName).stream()
                    .flatMap(owner -> findInClass(owner, reference).stream())
                    .findFirst());
            if (found.isPresent()) {
                return found.get();
            }
        }
        var wildcards = reference.scope().fileScope().wildcardImports;
        var visible = Stream.concat(
                files.stream().filter(file -> vocabulary.has("shared_top_level")),
                wildcards.stream().flatMap(module -> ownModule(module).stream()));
        return visible.flatMap(file -> findIn(file, reference).stream())
                .reduce(Target::and)
                .or(() -> wildcards.stream()
                        .flatMap(module -> classes.named(lastPart(module)).stream())
                        .flatMap(type -> findInClass(type, reference).stream())
                        .findFirst())
                .orElseGet(() -> wildcards.stream()
                        .map(module -> Target.library(module + "." + name))
                        .reduce(Target.library(name), Target::and));
    }

    private Optional<Target> findIn(Scope scope, NameReference reference) {
        var name = reference.name();
        var variable = findVariable(scope, reference);
        var definitions = scope.children.stream()
                .filter(each ->
                        each.name.equals(name) && classes.named(each.ownerName).isEmpty() && fits(each, reference))
                .toList();
        if (variable.isPresent() || !definitions.isEmpty()) {
            return Optional.of(variable.orElse(Target.NONE).and(Target.own(definitions)));
        }
        return Optional.ofNullable(scope.imports.get(name)).map(qualified -> resolveImport(qualified, reference));
    }

    private Optional<Target> findVariable(Scope scope, NameReference reference) {
        var variable = scope.variables.get(reference.name());
        if (variable == null || (reference.mode() == Mode.CALLED && !vocabulary.has("functions_are_values"))) {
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

    private Target valuesOf(ProgramVariable variable, NameReference reference) {
        var target = new Target(variable.lambdas, variable.initializers, List.of(variable), List.of());
        if (following.add(variable)) {
            for (var alias : variable.aliases) {
                target = target.and(resolve(alias.usedAs(reference.mode(), reference.arguments())));
            }
            following.remove(variable);
        }
        return target;
    }

    private Optional<Target> findInClass(Scope type, NameReference reference) {
        var members = classes.membersOf(type, reference.name(), each -> fits(each, reference));
        return members.isEmpty()
                ? classes.withAncestors(type).stream()
                        .flatMap(each -> findVariable(each, reference).stream())
                        .findFirst()
                : Optional.of(
                        Target.own(members).and(Target.possibly(classes.overridesOf(type.name, reference.name()))));
    }

    private Target resolveImport(String qualified, NameReference reference) {
        return ownModule(qualified)
                .map(file -> {
                    var named = file.withDescendants()
                            .filter(each -> each.name.equals(lastPart(qualified)))
                            .toList();
                    var variable = Stream.ofNullable(file.variables.get(lastPart(qualified)))
                            .toList();
                    // A module's default export is called by a name of the importer's choosing.
                    boolean unnamed = named.isEmpty() && variable.isEmpty() && reference.mode() == Mode.CALLED;
                    var target = Target.own(named)
                            .and(Target.possibly(List.of(file)))
                            .and(Target.possibly(unnamed ? file.children : List.of()));
                    return variable.stream()
                            .map(each -> valuesOf(each, reference))
                            .reduce(target, Target::and);
                })
                .orElseGet(() -> Target.library(qualified));
    }

    /** The student's file that a qualified name leads into. */
    Optional<Scope> ownModule(String qualified) {
        return vocabulary.matches("library_packages", qualified)
                ? Optional.empty()
                : files.stream()
                        .filter(file ->
                                ("." + qualified + ".").contains("." + file.file.replaceAll(".*/|\\.\\w+$", "") + "."))
                        .filter(file -> !file.equals(files.get(0)) || vocabulary.has("shared_top_level"))
                        .findFirst();
    }

    private Target resolveMember(NameReference reference, NameReference receiver) {
        var enclosing = reference
                .scope()
                .outwards()
                .flatMap(each -> classes.ownerOf(each).stream())
                .findFirst();
        var unknown = Target.library("." + reference.name());
        if (vocabulary.matches("super", receiver.name())) {
            return enclosing.stream()
                    .flatMap(type -> classes.basesOf(type).stream())
                    .map(base -> Target.own(classes.membersOf(base, reference.name(), each -> fits(each, reference))))
                    .filter(target -> !target.definitions().isEmpty())
                    .findFirst()
                    .orElse(unknown);
        }
        if (vocabulary.lists("self", receiver.name()) && enclosing.isPresent()) {
            return findInClass(enclosing.get(), reference).orElseGet(() -> byNameAlone(reference));
        }
        var owner = resolve(receiver);
        var ownScopes = Stream.concat(owner.definitions().stream(), owner.possible().stream())
                .filter(each -> each.kind == Scope.Kind.CLASS || each.kind == Scope.Kind.FILE)
                .toList();
        if (!ownScopes.isEmpty()) {
            return ownScopes.stream()
                    .flatMap(each -> (each.kind == Scope.Kind.CLASS
                                    ? findInClass(each, reference)
                                    : findIn(each, reference))
                            .stream())
                    .findFirst()
                    .orElseGet(() -> reference.name().equals("new") ? Target.own(ownScopes) : byNameAlone(reference));
        }
        var modules = owner.libraryNames().stream()
                .filter(name -> !name.startsWith(".") && !vocabulary.lists("self", name))
                .toList();
        if (!modules.isEmpty()) {
            // The receiver may be one of the student's namespaces, which are not scopes here.
            var inNamespace = vocabulary.has("namespaces") && !vocabulary.matches("library_packages", receiver.path())
                    ? files.stream()
                            .flatMap(file -> findIn(file, reference).stream())
                            .findFirst()
                    : Optional.<Target>empty();
            return inNamespace.orElseGet(() -> modules.stream()
                    .map(module -> Target.library(module + "." + reference.name()))
                    .reduce(Target.NONE, Target::and));
        }
        var types = typesOf(receiver);
        var own = types.stream()
                .flatMap(type -> classes.named(type).stream())
                .flatMap(type -> findInClass(type, reference).stream())
                .reduce(Target::and);
        if (own.isPresent()) {
            return own.get();
        }
        boolean libraryType = vocabulary.has("overloads")
                ? types.stream()
                        .anyMatch(type -> classes.named(type).isEmpty() && !vocabulary.matches("indirect_types", type))
                : types.stream().anyMatch(type -> vocabulary.lists("library_types", type));
        return libraryType
                ? types.stream()
                        .map(type -> Target.possibly(classes.overridesOf(type, reference.name())))
                        .reduce(unknown, Target::and)
                : byNameAlone(reference);
    }

    /**
     * A member of an object of unknown class is any member of that name. The exception is a method that wraps a library's
     * method of its own name, as a stack's {@code pop} calls a list's.
     */
    private Target byNameAlone(NameReference reference) {
        var name = reference.name();
        var members = scopes.stream()
                .filter(each -> each.name.equals(name) && fits(each, reference))
                .filter(each -> classes.ownerOf(each).isPresent() || isObjectMember(each))
                .toList();
        var library = Target.library("." + name);
        var field = fields.get(name);
        if (members.isEmpty()) {
            return field == null || field.aliases.isEmpty() || vocabulary.lists("library_methods", name)
                    ? library
                    : valuesOf(field, reference);
        }
        var receiver = reference.receiver();
        boolean onEachItem =
                receiver != null && resolve(receiver).variables().stream().anyMatch(each -> each.iterated);
        boolean wraps = !onEachItem
                && vocabulary.lists("library_methods", name)
                && reference.scope().outwards().anyMatch(members::contains);
        return wraps ? library.and(Target.possibly(members)) : Target.own(members);
    }

    private boolean isObjectMember(Scope function) {
        var field = fields.get(function.name);
        return function.objectMember || (field != null && field.lambdas.contains(function));
    }

    private Set<String> typesOf(NameReference expression) {
        if (!expression.type().isEmpty()) {
            return Set.of(expression.type());
        }
        var variables = expression.receiver() == null
                ? resolve(expression).variables().stream().limit(1)
                : Stream.ofNullable(fields.get(expression.name()));
        return variables.flatMap(each -> each.types.stream()).collect(Collectors.toSet());
    }

    private boolean fits(Scope definition, NameReference reference) {
        if (definition.kind != Scope.Kind.FUNCTION) {
            return true;
        }
        var arguments = reference.arguments();
        if (reference.mode() != Mode.CALLED) {
            return vocabulary.has("functions_are_values");
        }
        // A default value may be in a prototype, so where there are such, fewer arguments fit too.
        return arguments == null
                || !vocabulary.has("overloads")
                || definition.accepts(arguments.size())
                || (vocabulary.has("default_arguments") && arguments.size() < definition.parameters.size());
    }

    /** Keeps the overloads that suit the arguments best. Among equals, a caller with no condition must be calling another. */
    private Target withBestOverloads(Target target, NameReference reference) {
        var arguments = reference.arguments();
        if (!vocabulary.has("overloads") || arguments == null) {
            return target;
        }
        var types = arguments.stream().map(this::typesOf).toList();
        var byScore = target.definitions().stream().collect(Collectors.groupingBy(each -> suitability(each, types)));
        var best = requireNonNull(byScore.get(Collections.max(byScore.keySet())));
        var caller = reference.scope();
        boolean callsItself = best.contains(caller) && (caller.branches || best.size() == 1);
        var called =
                best.stream().filter(each -> each.equals(caller) == callsItself).toList();
        return new Target(called, target.possible(), target.variables(), target.libraryNames())
                .and(Target.possibly(best));
    }

    private static int suitability(Scope function, List<Set<String>> argumentTypes) {
        int score = function.accepts(argumentTypes.size()) ? 0 : -100;
        for (int i = 0; i < Math.min(argumentTypes.size(), function.parameters.size()); i++) {
            score += argumentTypes.get(i).contains(function.parameters.get(i).type()) ? 1 : 0;
        }
        return score;
    }

    private static String lastPart(String qualified) {
        return qualified.substring(qualified.lastIndexOf('.') + 1);
    }
}
