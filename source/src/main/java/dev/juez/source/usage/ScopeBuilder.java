package dev.juez.source.usage;

import dev.juez.source.tree.SyntaxNode;
import dev.juez.source.usage.NameReference.Mode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Walks one file's tree, and collects its scopes with their variables and references. */
final class ScopeBuilder {
    private static final Pattern BRANCH = Pattern.compile("\\b(if|switch|for|while)\\b|\\?|&&|\\|\\|");

    private final TreeVocabulary vocabulary;
    private final ExpressionReader reader;
    private final boolean mainFile;
    /** What is known of the program's fields, by name alone, since a receiver's class is often unknown. */
    private final Map<String, ProgramVariable> fields;

    ScopeBuilder(TreeVocabulary vocabulary, String source, Map<String, ProgramVariable> fields, boolean mainFile) {
        this.mainFile = mainFile;
        this.vocabulary = vocabulary;
        this.fields = fields;
        reader = new ExpressionReader(vocabulary, source);
    }

    Scope build(String fileName, SyntaxNode root) {
        var file = new Scope(Scope.Kind.FILE, "", fileName, 1, null);
        visit(root, file, Mode.READ);
        var definitionLines = root.namedChildren().stream()
                .map(each -> vocabulary.part("decorated", each, 0).orElse(each))
                .filter(each -> vocabulary.lists("functions", each.kind()) || vocabulary.lists("classes", each.kind()))
                .map(SyntaxNode::line)
                .toList();
        file.children.forEach(each -> each.unconditional = definitionLines.contains(each.line));
        return file;
    }

    private void visit(SyntaxNode node, Scope scope, Mode mode) {
        var kind = node.kind();
        if (!node.named() || vocabulary.lists("ignored", kind) || readImport(node, scope)) {
            return;
        }
        if (!mainFile
                && node.child("condition")
                        .filter(each -> vocabulary.matches("main_guards", reader.text(each)))
                        .isPresent()) {
            return;
        }
        if (kind.equals(SyntaxNode.ERROR)) {
            scope.addUsage(Usage.Kind.UNREADABLE, "", node.line());
        } else if (vocabulary.lists("for_loops", kind) || vocabulary.lists("while_loops", kind)) {
            scope.addUsage(vocabulary.lists("for_loops", kind) ? Usage.Kind.FOR : Usage.Kind.WHILE, "", node.line());
        }
        if (vocabulary.lists("functions", kind)) {
            visitFunction(node, scope, "");
        } else if (vocabulary.roles("decorated", node).isPresent()) {
            visitDecorated(node, scope);
        } else if (vocabulary
                .part("properties", node, 1)
                .filter(value -> vocabulary.lists("functions", value.kind()))
                .isPresent()) {
            var name = vocabulary.part("properties", node, 0).map(reader::text).orElse("");
            visitFunction(vocabulary.part("properties", node, 1).orElseThrow(), scope, name).objectMember = true;
        } else if (vocabulary.lists("classes", kind) && node.child("body").isPresent()) {
            visitClass(node, scope);
        } else if (vocabulary.lists("outer_declarations", kind)) {
            for (var name : node.namedChildren()) {
                scope.outerNames.add(reader.text(name));
                if (vocabulary.lists("global_declarations", kind)) {
                    declare(name, name, scope.fileScope(), "");
                }
            }
        } else if (vocabulary.roles("declarations", node).isPresent()) {
            visitDeclaration(node, scope);
        } else if (vocabulary.roles("assignments", node).isPresent()) {
            visitAssignment(node, scope);
        } else if (vocabulary.roles("calls", node).isPresent()) {
            visitCall(node, scope);
        } else if (reader.isName(node) || vocabulary.roles("members", node).isPresent()) {
            var use = vocabulary.lists("method_references", kind) ? Mode.CALLED : mode;
            scope.references.add(reader.reference(node, scope).usedAs(use, null));
            vocabulary
                    .part("members", node, 0)
                    .ifPresent(receiver -> visit(receiver, scope, mode == Mode.CHANGED ? mode : Mode.READ));
        } else {
            var inner = vocabulary
                    .part("wrappers", node, 0)
                    .or(() -> vocabulary.part("elements", node, 0))
                    .orElse(null);
            for (var child : node.children()) {
                if (!vocabulary.lists("ignored", kind + "." + child.field())) {
                    visit(child, scope, child.equals(inner) ? mode : Mode.READ);
                }
            }
        }
    }

    private boolean readImport(SyntaxNode node, Scope scope) {
        return vocabulary.lists("imports", node.kind())
                && ImportReader.read(vocabulary, reader.text(node).strip(), node.line(), scope);
    }

    /** @param givenName that of the variable or the field that a lambda is given to */
    private Scope visitFunction(SyntaxNode node, Scope scope, String givenName) {
        var nameNode = node.child("name")
                .or(() -> reader.findInHeader(node, "function_declarators").flatMap(each -> each.child("declarator")));
        var named = nameNode.map(each -> reader.reference(each, scope));
        var function = scope.addChild(
                Scope.Kind.FUNCTION, named.map(NameReference::name).orElse(givenName), node.line());
        function.ownerName =
                named.map(NameReference::receiver).map(NameReference::name).orElse("");
        function.objectMember = vocabulary.lists("object_methods", node.kind());
        var header = reader.source()
                .substring(
                        node.start(), node.child("body").map(SyntaxNode::start).orElse(node.end()));
        function.branches = BRANCH.matcher(reader.text(node)).find();
        function.implicit = function.name.isEmpty() || vocabulary.matches("called_implicitly", header);
        var parameters = node.child("parameter")
                .or(() -> node.child("parameters"))
                .or(() -> reader.findInHeader(node, "parameter_lists"));
        parameters.stream()
                .flatMap(list -> reader.isName(list) ? Stream.of(list) : list.namedChildren().stream())
                .filter(each -> !reader.text(each).equals("void"))
                .forEach(each -> visitParameter(each, function));
        node.children().stream()
                .filter(each -> each.field().equals("body") || vocabulary.lists("function_parts", each.kind()))
                .forEach(each -> visit(each, function, Mode.READ));
        return function;
    }

    /** Decorators belong to the definition that they wrap, and are reached with it. */
    private void visitDecorated(SyntaxNode node, Scope scope) {
        var definition = vocabulary.part("decorated", node, 0).orElseThrow();
        visit(definition, scope, Mode.READ);
        var defined = scope.children.get(scope.children.size() - 1);
        node.children().stream()
                .filter(each -> !each.equals(definition))
                .forEach(each -> visit(each, defined, Mode.PASSED));
    }

    private void visitParameter(SyntaxNode node, Scope function) {
        var type = reader.declaredType(
                node,
                node.child("declarator")
                        .or(() -> node.child("dimensions"))
                        .orElseGet(() -> node.child("name").orElse(node)));
        var text = reader.text(node);
        function.parameters.add(new Scope.Parameter(type, text.contains("="), text.contains("...")));
        reader.boundNames(node).forEach(name -> declare(name, node, function, type));
        for (var role : List.of("type", "value", "default_value", "right")) {
            node.child(role).ifPresent(part -> visit(part, function, Mode.PASSED));
        }
    }

    private void visitClass(SyntaxNode node, Scope scope) {
        var type = scope.addChild(
                Scope.Kind.CLASS,
                node.child("name")
                        .map(name -> reader.reference(name, scope).name())
                        .orElse(""),
                node.line());
        type.implicit = type.name.isEmpty();
        for (var child : node.children()) {
            if (!child.field().equals("name")) {
                visit(child, type, Mode.READ);
            }
            if (vocabulary.lists("base_lists", child.kind())) {
                type.references.forEach(base -> type.baseNames.add(base.name()));
            }
        }
    }

    private void visitDeclaration(SyntaxNode node, Scope scope) {
        var role = vocabulary.roles("declarations", node).orElseThrow().get(0);
        var targets = node.children().stream()
                .filter(each -> each.field().equals(role) || each.kind().equals(role))
                .toList();
        for (var target : targets) {
            if (readImport(target, scope)) {
                continue;
            }
            var names = isPrototype(node, target, scope) ? List.<SyntaxNode>of() : reader.boundNames(target);
            var modifiers =
                    reader.source().substring(node.start(), targets.get(0).start());
            var variables = names.stream()
                    .map(name -> declare(name, target, scope, reader.declaredType(node, target)))
                    .toList();
            for (var variable : variables) {
                variable.iterated |= vocabulary.lists("for_loops", node.kind());
                variable.global |= scope.kind == Scope.Kind.CLASS && vocabulary.matches("static", modifiers);
                variable.varies |= vocabulary.has("declared_constants") && !vocabulary.matches("constant", modifiers);
            }
            target.child("value")
                    .ifPresent(value ->
                            visitValue(value, scope, variables, names.size() == 1 ? reader.text(names.get(0)) : ""));
            target.children().stream()
                    .filter(each -> !List.of("name", "declarator", "value").contains(each.field())
                            && !names.contains(each)
                            && !names.isEmpty())
                    .forEach(each -> visit(each, scope, Mode.READ));
        }
        node.children().stream().filter(each -> !targets.contains(each)).forEach(each -> visit(each, scope, Mode.READ));
    }

    /** The grammar cannot tell a prototype from an object that is built with one name, as {@code vector<int> v(n)} is. */
    private boolean isPrototype(SyntaxNode declaration, SyntaxNode target, Scope scope) {
        var text = reader.text(declaration);
        return target.child("value").isEmpty()
                && reader.findInHeader(target, "function_declarators").isPresent()
                && (scope.kind == Scope.Kind.FUNCTION
                        ? vocabulary.matches("local_prototypes", text)
                        : !vocabulary.matches("global_objects", text));
    }

    private ProgramVariable declare(SyntaxNode name, SyntaxNode declaration, Scope scope, String type) {
        var variable =
                scope.variables.computeIfAbsent(reader.text(name), unseen -> new ProgramVariable(declaration.end()));
        variable.global |= scope.kind == Scope.Kind.FILE;
        if (!type.isEmpty()) {
            variable.types.add(type);
            if (scope.kind == Scope.Kind.CLASS) {
                field(reader.text(name)).types.add(type);
            }
        }
        return variable;
    }

    private ProgramVariable field(String name) {
        return fields.computeIfAbsent(name, unseen -> new ProgramVariable(0));
    }

    private void visitAssignment(SyntaxNode node, Scope scope) {
        var target =
                vocabulary.part("assignments", node, 0).orElse(node.children().get(0));
        var value = vocabulary.part("assignments", node, 1).orElse(null);
        var names = reader.boundNames(target);
        var variables = new ArrayList<ProgramVariable>();
        for (var name : names) {
            var text = reader.text(name);
            if (vocabulary.has("assignment_declares") && !scope.outerNames.contains(text)) {
                var variable = declare(name, value == null ? target : node, scope, "");
                variable.iterated |= vocabulary.lists("for_loops", node.kind());
                variable.varies |= variable.assigned || value == null;
                variable.assigned = true;
                variables.add(variable);
            } else {
                visit(name, scope, Mode.CHANGED);
                scope.outwards()
                        .flatMap(each -> Stream.ofNullable(each.variables.get(text)))
                        .findFirst()
                        .ifPresent(variables::add);
            }
        }
        var assigned = reader.reference(target, scope);
        if (names.isEmpty()) {
            visit(target, scope, Mode.CHANGED);
            if (assigned.receiver() != null && !assigned.name().isEmpty()) {
                variables.add(field(assigned.name()));
            }
        }
        boolean exported = vocabulary.matches("export_targets", reader.text(target));
        if (value != null && exported) {
            // What a module exports is reached only if another file uses it.
            var exports = scope.addChild(Scope.Kind.INITIALIZER, "", node.line());
            if (vocabulary.lists("functions", value.kind())) {
                visitFunction(value, scope, assigned.name());
            } else {
                visit(value, exports, Mode.READ);
            }
        } else if (value != null) {
            visitValue(value, scope, variables, assigned.name());
        }
        node.children().stream()
                .filter(each -> !each.equals(target) && !each.equals(value))
                .forEach(each -> visit(each, scope, Mode.READ));
    }

    private void visitValue(SyntaxNode value, Scope scope, List<ProgramVariable> variables, String name) {
        if (vocabulary.lists("functions", value.kind())) {
            var lambda = visitFunction(value, scope, name);
            variables.forEach(each -> each.lambdas.add(lambda));
            return;
        }
        var given = reader.reference(value, scope);
        var within = scope.kind == Scope.Kind.FILE ? scope.addChild(Scope.Kind.INITIALIZER, "", value.line()) : scope;
        for (var variable : variables) {
            variable.varies |= vocabulary.matches("varying_values", reader.text(value));
            if (scope.kind == Scope.Kind.FILE) {
                variable.initializers.add(within);
            }
            if (!given.name().isEmpty()) {
                variable.aliases.add(given);
            } else if (!given.type().isEmpty() && (variable.types.isEmpty() || !vocabulary.has("overloads"))) {
                variable.types.add(given.type());
            }
        }
        within.implicit |= scope.kind == Scope.Kind.FILE;
        visit(value, within, Mode.READ);
    }

    private void visitCall(SyntaxNode node, Scope scope) {
        var callee = vocabulary.part("calls", node, 0).orElse(node.children().get(0));
        var argumentList = node.child("arguments");
        var arguments = argumentList
                .filter(list -> vocabulary.lists("argument_lists", list.kind()))
                .map(SyntaxNode::namedChildren)
                .orElse(argumentList.stream().toList());
        var called = reader.reference(callee, scope);
        var separateReceiver = vocabulary.part("calls", node, 1);
        var receiver =
                separateReceiver.map(each -> reader.reference(each, scope)).orElse(called.receiver());
        scope.references.add(new NameReference(
                scope,
                callee,
                called.name(),
                receiver,
                Mode.CALLED,
                arguments.stream().map(each -> reader.reference(each, scope)).toList(),
                ""));
        if (called.name().isEmpty()) {
            visit(callee, scope, Mode.READ);
        } else if (receiver != null && !receiver.node().equals(called.node())) {
            var mode = vocabulary.lists("changing_methods", called.name())
                    ? Mode.CHANGED
                    : vocabulary.lists("invoking_methods", called.name()) ? Mode.PASSED : Mode.READ;
            visit(receiver.node(), scope, mode);
        }
        arguments.forEach(each -> visit(each, scope, Mode.PASSED));
        node.child("class_body").ifPresent(body -> {
            var anonymous = scope.addChild(Scope.Kind.CLASS, "", body.line());
            visit(body, anonymous, Mode.READ);
            anonymous
                    .withDescendants()
                    .filter(each -> each.equals(anonymous) || anonymous.equals(each.parent))
                    .forEach(each -> each.implicit = true);
        });
    }
}
