package dev.juez.source.usage;

import dev.juez.source.tree.SyntaxNode;
import dev.juez.source.usage.NameReference.Mode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a {@link ScopeBuilder}'s walk that reads declarations and assignments, and notes each variable's values. */
final class VariableVisitor {
    private final ScopeBuilder builder;
    private final DefinitionVisitor definitions;
    private final TreeVocabulary vocabulary;
    private final ExpressionReader reader;
    private final VariableTable table;

    VariableVisitor(ScopeBuilder builder, DefinitionVisitor definitions, VariableTable table) {
        this.builder = builder;
        this.definitions = definitions;
        this.table = table;
        reader = table.reader();
        vocabulary = reader.vocabulary();
    }

    /** A statement such as Python's {@code global} or {@code nonlocal}. */
    void visitOuterDeclaration(SyntaxNode node, Scope scope) {
        for (var name : node.namedChildren()) {
            scope.outerNames.add(reader.text(name));
            if (vocabulary.lists(TreeKey.GLOBAL_DECLARATIONS, node.kind())) {
                table.declare(name, name, scope.fileScope(), "");
            }
        }
    }

    void visitDeclaration(SyntaxNode node, Scope scope) {
        var role = vocabulary.roles(TreeKey.DECLARATIONS, node).orElseThrow().get(0);
        var declarators = node.children().stream()
                .filter(each -> each.field().equals(role) || each.kind().equals(role))
                .toList();
        for (var declarator : declarators) {
            if (!builder.readImport(declarator, scope)) {
                var modifiers = reader.source()
                        .substring(node.start(), declarators.get(0).start());
                visitDeclarator(node, declarator, modifiers, scope);
            }
        }
        node.children().stream()
                .filter(each -> !declarators.contains(each))
                .forEach(each -> builder.visit(each, scope, Mode.READ));
    }

    private void visitDeclarator(SyntaxNode declaration, SyntaxNode declarator, String modifiers, Scope scope) {
        var names = isPrototype(declaration, declarator, scope) ? List.<SyntaxNode>of() : reader.boundNames(declarator);
        var variables = new ArrayList<ProgramVariable>();
        for (var name : names) {
            var variable = table.declare(name, declarator, scope, reader.declaredType(declaration, declarator));
            variable.iterated |= vocabulary.lists(TreeKey.FOR_LOOPS, declaration.kind());
            variable.global |= scope.kind == Scope.Kind.CLASS && vocabulary.matches(TreeKey.STATIC, modifiers);
            variable.varies |=
                    vocabulary.has(TreeFeature.DECLARED_CONSTANTS) && !vocabulary.matches(TreeKey.CONSTANT, modifiers);
            variables.add(variable);
        }
        var onlyName = names.size() == 1 ? reader.text(names.get(0)) : "";
        declarator.child("value").ifPresent(value -> visitValue(value, scope, variables, onlyName));
        if (!names.isEmpty()) {
            declarator.children().stream()
                    .filter(each ->
                            !List.of("name", "declarator", "value").contains(each.field()) && !names.contains(each))
                    .forEach(each -> builder.visit(each, scope, Mode.READ));
        }
    }

    void visitAssignment(SyntaxNode node, Scope scope) {
        var target = vocabulary
                .part(TreeKey.ASSIGNMENTS, node, 0)
                .orElse(node.children().get(0));
        var value = vocabulary.part(TreeKey.ASSIGNMENTS, node, 1).orElse(null);
        var names = reader.boundNames(target);
        var variables = new ArrayList<ProgramVariable>();
        for (var name : names) {
            if (vocabulary.has(TreeFeature.ASSIGNMENT_DECLARES) && !scope.outerNames.contains(reader.text(name))) {
                variables.add(declareByAssignment(name, node, target, value, scope));
            } else {
                builder.visit(name, scope, Mode.CHANGED);
                scope.visibleVariable(reader.text(name)).ifPresent(variables::add);
            }
        }
        var assigned = reader.reference(target, scope);
        if (names.isEmpty()) {
            builder.visit(target, scope, Mode.CHANGED);
            if (assigned.receiver() != null && !assigned.name().isEmpty()) {
                variables.add(table.field(assigned.name()));
            }
        }
        if (value != null && vocabulary.matches(TreeKey.EXPORT_TARGETS, reader.text(target))) {
            visitExport(value, scope, assigned.name(), node.line());
        } else if (value != null) {
            visitValue(value, scope, variables, assigned.name());
        }
        node.children().stream()
                .filter(each -> !each.equals(target) && !each.equals(value))
                .forEach(each -> builder.visit(each, scope, Mode.READ));
    }

    /** @param value null if the assignment has no one value, as a loop's has not */
    private ProgramVariable declareByAssignment(
            SyntaxNode name, SyntaxNode assignment, SyntaxNode target, @Nullable SyntaxNode value, Scope scope) {
        var variable = table.declare(name, value == null ? target : assignment, scope, "");
        variable.iterated |= vocabulary.lists(TreeKey.FOR_LOOPS, assignment.kind());
        variable.varies |= variable.assigned || value == null;
        variable.assigned = true;
        return variable;
    }

    /** What a module exports is reached only if another file uses it. */
    private void visitExport(SyntaxNode value, Scope scope, String name, int line) {
        var exports = scope.addChild(Scope.Kind.INITIALIZER, "", line);
        if (vocabulary.lists(TreeKey.FUNCTIONS, value.kind())) {
            definitions.visitFunction(value, scope, name);
        } else {
            builder.visit(value, exports, Mode.READ);
        }
    }

    /** The grammar cannot tell a prototype from an object that is built with one name, as {@code vector<int> v(n)} is. */
    private boolean isPrototype(SyntaxNode declaration, SyntaxNode target, Scope scope) {
        var text = reader.text(declaration);
        return target.child("value").isEmpty()
                && reader.findInHeader(target, TreeKey.FUNCTION_DECLARATORS).isPresent()
                && (scope.kind == Scope.Kind.FUNCTION
                        ? vocabulary.matches(TreeKey.LOCAL_PROTOTYPES, text)
                        : !vocabulary.matches(TreeKey.GLOBAL_OBJECTS, text));
    }

    private void visitValue(SyntaxNode value, Scope scope, List<ProgramVariable> variables, String name) {
        if (vocabulary.lists(TreeKey.FUNCTIONS, value.kind())) {
            var lambda = definitions.visitFunction(value, scope, name);
            variables.forEach(each -> each.lambdas.add(lambda));
            return;
        }
        var given = reader.reference(value, scope);
        var initializer =
                scope.kind == Scope.Kind.FILE ? scope.addChild(Scope.Kind.INITIALIZER, "", value.line()) : scope;
        for (var variable : variables) {
            variable.varies |= vocabulary.matches(TreeKey.VARYING_VALUES, reader.text(value));
            if (scope.kind == Scope.Kind.FILE) {
                variable.initializers.add(initializer);
            }
            if (!given.name().isEmpty()) {
                variable.aliases.add(given);
            } else if (!given.type().isEmpty()
                    && (variable.types.isEmpty() || !vocabulary.has(TreeFeature.OVERLOADS))) {
                variable.types.add(given.type());
            }
        }
        initializer.implicit |= scope.kind == Scope.Kind.FILE;
        builder.visit(value, initializer, Mode.READ);
    }
}
