package dev.juez.source.usage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file, class or function: what it defines, and what its own code refers to. */
final class Scope {
    enum Kind {
        FILE,
        CLASS,
        FUNCTION,
        /** The value given to a top-level variable, which is reached if the variable is. */
        INITIALIZER
    }

    /** @param type its declared type; empty in a language that declares none */
    record Parameter(String type, boolean optional, boolean repeated) {}

    final Kind kind;
    final String name;
    final String file;
    final int line;
    final @Nullable Scope parent;
    final List<Scope> children = new ArrayList<>();
    final List<Parameter> parameters = new ArrayList<>();
    final Set<String> baseNames = new HashSet<>();
    final Map<String, ProgramVariable> variables = new HashMap<>();
    /** The qualified name that each imported name stands for. */
    final Map<String, String> imports = new HashMap<>();

    final List<String> wildcardImports = new ArrayList<>();
    /** Names that a statement such as Python's {@code global} leaves to an outer scope. */
    final Set<String> outerNames = new HashSet<>();

    final List<NameReference> references = new ArrayList<>();
    final List<UsedConstruct> usages = new ArrayList<>();

    /** The class of a method that is defined outside it, as in {@code int Tree::size()}. */
    String ownerName = "";

    /** Whether it runs without being named, as a lambda or an operator does, once its parent is reached. */
    boolean implicit;

    /** Whether it is defined by a statement of the file's top level, under no condition. */
    boolean unconditional;

    /** Whether it is a method of an object literal. */
    boolean objectMember;

    /** Whether its code has a condition, without which a recursion could not end. */
    boolean branches;

    Scope(Kind kind, String name, String file, int line, @Nullable Scope parent) {
        this.kind = kind;
        this.name = name;
        this.file = file;
        this.line = line;
        this.parent = parent;
    }

    Scope addChild(Kind childKind, String childName, int childLine) {
        var child = new Scope(childKind, childName, file, childLine, this);
        children.add(child);
        return child;
    }

    void addUsage(UsedConstruct.Kind used, String usedName, int usedLine) {
        usages.add(new UsedConstruct(used, usedName, file, usedLine));
    }

    /** This scope and those around it, from the inside out. */
    Stream<Scope> outwards() {
        return Stream.iterate(this, Objects::nonNull, each -> each.parent);
    }

    /** The innermost variable of this name that has been declared so far. */
    Optional<ProgramVariable> visibleVariable(String variableName) {
        return outwards()
                .flatMap(each -> Stream.ofNullable(each.variables.get(variableName)))
                .findFirst();
    }

    Scope fileScope() {
        return parent == null ? this : parent.fileScope();
    }

    Stream<Scope> withDescendants() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Scope::withDescendants));
    }

    boolean accepts(int argumentCount) {
        long required = parameters.stream()
                .filter(each -> !each.optional() && !each.repeated())
                .count();
        boolean variadic = parameters.stream().anyMatch(Parameter::repeated);
        return argumentCount >= required && (variadic || argumentCount <= parameters.size());
    }
}
