package dev.juez.source.usage;

import static java.util.Objects.requireNonNull;

import dev.juez.source.c.MacroExpander;
import dev.juez.source.tree.TreeParser;
import dev.juez.source.usage.NameReference.Mode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Follows a program's references from where it is entered, and lists what the code that is reached uses. */
public final class UsageFinder {
    private final TreeVocabulary vocabulary;
    private final List<Scope> files = new ArrayList<>();
    private final boolean runsAsProgram;
    private final ClassHierarchy classes;
    private final NameResolver resolver;
    private final Set<Scope> reached = new LinkedHashSet<>();
    private final Deque<Scope> pending = new ArrayDeque<>();
    private final CallGraph calls = new CallGraph();
    private final Map<UsedConstruct, ProgramVariable> globals = new LinkedHashMap<>();
    private final Set<UsedConstruct> usages = new LinkedHashSet<>();

    private UsageFinder(UsageRequest request) {
        vocabulary = new TreeVocabulary(request.languageId());
        runsAsProgram = request.calledNames().isEmpty();
        var parser = TreeParser.forLanguage(request.languageId());
        var macros = new MacroExpander();
        var fields = new HashMap<String, ProgramVariable>();
        // Headers come first, since they define the other files' macros.
        var ordered = request.files().stream()
                .sorted(Comparator.comparing(file -> !vocabulary.matches(TreeKey.HEADERS, file.name())))
                .toList();
        for (var file : ordered) {
            var lines = file.text().replaceAll("\\r\\n?", "\n") + "\n";
            var text = vocabulary.has(TreeFeature.MACROS) ? macros.expand(lines) : lines;
            files.add(
                    new ScopeBuilder(vocabulary, text, fields, files.isEmpty()).build(file.name(), parser.parse(text)));
        }
        if (vocabulary.has(TreeFeature.TOP_LEVEL_CODE)) {
            files.forEach(file -> ReplacedDefinitions.removeFrom(file, runsAsProgram));
        }
        classes = new ClassHierarchy(
                files.stream().flatMap(Scope::withDescendants).toList());
        resolver = new NameResolver(vocabulary, files, classes, fields);
    }

    /**
     * What the program uses, in the order of its files and lines; empty if its entry point is not found. This runs a
     * {@link TreeParser} in this process.
     */
    public static Optional<List<UsedConstruct>> find(UsageRequest request) {
        return new UsageFinder(request).followFromEntry(request);
    }

    private Optional<List<UsedConstruct>> followFromEntry(UsageRequest request) {
        reachEntryPoints(request);
        if (reached.isEmpty()) {
            return Optional.empty();
        }
        while (!pending.isEmpty()) {
            visit(pending.remove());
        }
        reached.forEach(caller -> usages.addAll(calls.recursiveCallsIn(caller)));
        globals.forEach((usage, variable) -> {
            if (varies(variable, new HashSet<>())) {
                usages.add(usage);
            }
        });
        var names = request.files().stream().map(UsageRequest.SourceText::name).toList();
        return Optional.of(usages.stream()
                .sorted(Comparator.comparingInt((UsedConstruct each) -> names.indexOf(each.file()))
                        .thenComparingInt(UsedConstruct::line))
                .toList());
    }

    private void reachEntryPoints(UsageRequest request) {
        if (runsAsProgram && vocabulary.has(TreeFeature.TOP_LEVEL_CODE)) {
            reach(files.get(0));
            return;
        }
        Predicate<String> isCalled =
                name -> runsAsProgram ? vocabulary.lists(TreeKey.ENTRY_POINTS, name) : request.calls(name);
        for (var file : files) {
            file.withDescendants()
                    .filter(each -> !each.name.isEmpty() && isCalled.test(each.name))
                    .forEach(this::reach);
            // A function may be a variable's value, as in `order = sorted`.
            file.variables.forEach((name, variable) -> {
                if (isCalled.test(name)
                        && (!variable.aliases.isEmpty() || !variable.lambdas.isEmpty() || !request.exactNames())) {
                    variable.lambdas.forEach(this::reach);
                    variable.initializers.forEach(this::reach);
                    variable.aliases.forEach(alias -> follow(alias.usedAs(Mode.PASSED, null)));
                }
            });
        }
        if (runsAsProgram && !reached.isEmpty()) {
            files.forEach(this::reach);
        }
    }

    private void reach(Scope scope) {
        // When only a function is called, the top level holds the student's own tests, which do not count.
        if ((scope.kind != Scope.Kind.FILE || runsAsProgram) && reached.add(scope)) {
            pending.add(scope);
        }
    }

    private void visit(Scope scope) {
        usages.addAll(scope.usages);
        scope.fileScope().usages.stream()
                .filter(each ->
                        each.kind() == UsedConstruct.Kind.IMPORT || each.kind() == UsedConstruct.Kind.UNREADABLE)
                .forEach(usages::add);
        if (!scope.name.isEmpty()) {
            usages.add(new UsedConstruct(
                    scope.kind == Scope.Kind.CLASS ? UsedConstruct.Kind.CLASS : UsedConstruct.Kind.FUNCTION,
                    scope.name,
                    scope.file,
                    scope.line));
        }
        classes.ownerOf(scope).ifPresent(this::reach);
        for (var child : classes.declaredIn(scope)) {
            if (child.implicit || (scope.kind == Scope.Kind.CLASS && child.name.equals(scope.name))) {
                reach(child);
                if (scope.kind == Scope.Kind.FUNCTION) {
                    calls.addCall(scope, child, child.line);
                }
            }
        }
        scope.usages.stream()
                .filter(each -> each.kind() == UsedConstruct.Kind.IMPORT)
                .forEach(each -> resolver.ownModule(each.name()).ifPresent(this::reach));
        scope.references.forEach(this::follow);
    }

    private void follow(NameReference reference) {
        var scope = reference.scope();
        var target = resolver.resolve(reference);
        int line = reference.node().line();
        boolean mayCall = reference.mode() == Mode.CALLED || reference.mode() == Mode.PASSED;
        target.possible().forEach(this::reach);
        for (var definition : target.definitions()) {
            reach(definition);
            if (mayCall && definition.kind == Scope.Kind.FUNCTION) {
                calls.addCall(scope, definition, line);
            } else if (reference.mode() == Mode.CALLED) {
                constructorsOf(definition, reference).forEach(each -> calls.addCall(scope, each, line));
            }
        }
        if (callsItselfThroughParameter(reference)) {
            calls.addCall(scope, scope, line);
        }
        target.libraryNames().forEach(name -> addLibraryUsage(reference, name));
        target.variables().stream().findFirst().ifPresent(variable -> recordVariableUse(reference, variable));
    }

    private void recordVariableUse(NameReference reference, ProgramVariable variable) {
        var scope = reference.scope();
        // A script's own top level may use its variables: they are global only once a function does.
        boolean inFunction =
                scope.outwards().anyMatch(each -> each.kind == Scope.Kind.FUNCTION && !each.name.isEmpty());

        variable.varies |= reference.mode() == Mode.CHANGED;
        if (variable.global && inFunction && variable.lambdas.isEmpty()) {
            globals.put(
                    new UsedConstruct(
                            UsedConstruct.Kind.GLOBAL,
                            reference.name(),
                            scope.file,
                            reference.node().line()),
                    variable);
        }
    }

    private Stream<Scope> constructorsOf(Scope type, NameReference call) {
        var arguments = call.arguments();
        var found = classes.declaredIn(type).stream()
                .filter(each -> each.name.equals(type.name) || vocabulary.lists(TreeKey.CONSTRUCTORS, each.name))
                .filter(each ->
                        !vocabulary.has(TreeFeature.OVERLOADS) || (arguments != null && each.accepts(arguments.size())))
                .toList();
        return found.size() == 1 ? found.stream() : Stream.empty();
    }

    /** A lambda with no name recurses as in {@code self(self, n - 1)}. */
    private static boolean callsItselfThroughParameter(NameReference call) {
        var arguments = call.arguments();
        return arguments != null
                && call.receiver() == null
                && call.scope().variables.containsKey(call.name())
                && !call.scope().parameters.isEmpty()
                && arguments.stream().anyMatch(each -> each.path().equals(call.name()))
                && requireNonNull(call.scope().variables.get(call.name())).definedAt
                        < call.node().start();
    }

    private void addLibraryUsage(NameReference reference, String name) {
        var file = reference.scope().file;
        int line = reference.node().line();
        // A field of an unknown object, such as `item.count`, is no function.
        if (reference.mode() == Mode.CALLED
                || (reference.mode() == Mode.PASSED
                        && !name.startsWith(".")
                        && vocabulary.has(TreeFeature.FUNCTIONS_ARE_VALUES))) {
            usages.add(new UsedConstruct(UsedConstruct.Kind.CALL, name, file, line));
            if (vocabulary.matches(TreeKey.SORTING, name)) {
                usages.add(new UsedConstruct(UsedConstruct.Kind.SORT, name, file, line));
            }
        }
        if (vocabulary.has(TreeFeature.QUALIFIED_NAMES_IMPORT) && vocabulary.matches(TreeKey.LIBRARY_PACKAGES, name)) {
            usages.add(new UsedConstruct(UsedConstruct.Kind.IMPORT, name, file, line));
        }
    }

    /** A variable that is computed from one that varies is no constant either. */
    private boolean varies(ProgramVariable variable, Set<ProgramVariable> seen) {
        return seen.add(variable)
                && (variable.varies
                        || variable.initializers.stream()
                                .flatMap(each -> each.references.stream())
                                .flatMap(each -> resolver.resolve(each).variables().stream())
                                .anyMatch(other -> other.global && varies(other, seen)));
    }
}
