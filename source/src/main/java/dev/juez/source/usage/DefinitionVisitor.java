package dev.juez.source.usage;

import dev.juez.source.tree.SyntaxNode;
import dev.juez.source.usage.NameReference.Mode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The part of a {@link ScopeBuilder}'s walk that opens a scope for each function and class. */
final class DefinitionVisitor {
    private static final Pattern BRANCH = Pattern.compile("\\b(if|switch|for|while)\\b|\\?|&&|\\|\\|");

    private final ScopeBuilder builder;
    private final TreeVocabulary vocabulary;
    private final ExpressionReader reader;
    private final VariableTable variables;

    DefinitionVisitor(ScopeBuilder builder, ExpressionReader reader, VariableTable variables) {
        this.builder = builder;
        this.reader = reader;
        this.variables = variables;
        vocabulary = reader.vocabulary();
    }

    /** @param givenName the name of the variable or field to which a lambda is assigned; otherwise empty */
    Scope visitFunction(SyntaxNode node, Scope scope, String givenName) {
        var nameNode = node.child("name")
                .or(() -> reader.findInHeader(node, TreeKey.FUNCTION_DECLARATORS)
                        .flatMap(each -> each.child("declarator")));
        var named = nameNode.map(each -> reader.reference(each, scope));
        var function = scope.addChild(
                Scope.Kind.FUNCTION, named.map(NameReference::name).orElse(givenName), node.line());
        function.ownerName =
                named.map(NameReference::receiver).map(NameReference::name).orElse("");
        function.objectMember = vocabulary.lists(TreeKey.OBJECT_METHODS, node.kind());
        var header = reader.source()
                .substring(
                        node.start(), node.child("body").map(SyntaxNode::start).orElse(node.end()));
        function.branches = BRANCH.matcher(reader.text(node)).find();
        function.implicit = function.name.isEmpty() || vocabulary.matches(TreeKey.CALLED_IMPLICITLY, header);
        var parameters = node.child("parameter")
                .or(() -> node.child("parameters"))
                .or(() -> reader.findInHeader(node, TreeKey.PARAMETER_LISTS));
        parameters.stream()
                .flatMap(list -> reader.isName(list) ? Stream.of(list) : list.namedChildren().stream())
                .filter(each -> !reader.text(each).equals("void"))
                .forEach(each -> visitParameter(each, function));
        node.children().stream()
                .filter(each -> each.field().equals("body") || vocabulary.lists(TreeKey.FUNCTION_PARTS, each.kind()))
                .forEach(each -> builder.visit(each, function, Mode.READ));
        return function;
    }

    /** Decorators belong to the definition that they wrap, and are reached with it. */
    void visitDecorated(SyntaxNode node, Scope scope) {
        var definition = vocabulary.part(TreeKey.DECORATED, node, 0).orElseThrow();
        builder.visit(definition, scope, Mode.READ);
        var defined = scope.children.get(scope.children.size() - 1);
        node.children().stream()
                .filter(each -> !each.equals(definition))
                .forEach(each -> builder.visit(each, defined, Mode.PASSED));
    }

    private void visitParameter(SyntaxNode node, Scope function) {
        var type = reader.declaredType(
                node,
                node.child("declarator")
                        .or(() -> node.child("dimensions"))
                        .orElseGet(() -> node.child("name").orElse(node)));
        var text = reader.text(node);
        function.parameters.add(new Scope.Parameter(type, text.contains("="), text.contains("...")));
        reader.boundNames(node).forEach(name -> variables.declare(name, node, function, type));
        for (var role : List.of("type", "value", "default_value", "right")) {
            node.child(role).ifPresent(part -> builder.visit(part, function, Mode.PASSED));
        }
    }

    void visitClass(SyntaxNode node, Scope scope) {
        var type = scope.addChild(
                Scope.Kind.CLASS,
                node.child("name")
                        .map(name -> reader.reference(name, scope).name())
                        .orElse(""),
                node.line());
        type.implicit = type.name.isEmpty();
        for (var child : node.children()) {
            if (!child.field().equals("name")) {
                builder.visit(child, type, Mode.READ);
            }
            if (vocabulary.lists(TreeKey.BASE_LISTS, child.kind())) {
                type.references.forEach(base -> type.baseNames.add(base.name()));
            }
        }
    }

    /** Whether it is an object literal's property whose value is a function. */
    boolean isFunctionProperty(SyntaxNode node) {
        return vocabulary
                .part(TreeKey.PROPERTIES, node, 1)
                .filter(value -> vocabulary.lists(TreeKey.FUNCTIONS, value.kind()))
                .isPresent();
    }

    void visitFunctionProperty(SyntaxNode node, Scope scope) {
        var name =
                vocabulary.part(TreeKey.PROPERTIES, node, 0).map(reader::text).orElse("");
        var function =
                visitFunction(vocabulary.part(TreeKey.PROPERTIES, node, 1).orElseThrow(), scope, name);
        function.objectMember = true;
    }

    /** Its methods are taken to run, since they are usually called by a library, as a comparator's are. */
    void visitAnonymousClass(SyntaxNode body, Scope scope) {
        var anonymous = scope.addChild(Scope.Kind.CLASS, "", body.line());
        builder.visit(body, anonymous, Mode.READ);
        anonymous.implicit = true;
        anonymous.children.forEach(member -> member.implicit = true);
    }
}
