package dev.juez.source.usage;

import dev.juez.source.tree.SyntaxNode;
import dev.juez.source.usage.NameReference.Mode;
import java.util.Map;

/** Walks one file's tree, and collects its scopes with their variables and references. */
final class ScopeBuilder {
    private final TreeVocabulary vocabulary;
    private final ExpressionReader reader;
    private final boolean mainFile;
    private final DefinitionVisitor definitions;
    private final VariableVisitor variables;

    /** @param fields the whole program's, to which this file's are added */
    ScopeBuilder(TreeVocabulary vocabulary, String source, Map<String, ProgramVariable> fields, boolean mainFile) {
        this.mainFile = mainFile;
        this.vocabulary = vocabulary;
        reader = new ExpressionReader(vocabulary, source);
        var table = new VariableTable(reader, fields);
        definitions = new DefinitionVisitor(this, reader, table);
        variables = new VariableVisitor(this, definitions, table);
    }

    Scope build(String fileName, SyntaxNode root) {
        var file = new Scope(Scope.Kind.FILE, "", fileName, 1, null);
        visit(root, file, Mode.READ);
        var definitionLines = root.namedChildren().stream()
                .map(each -> vocabulary.part(TreeKey.DECORATED, each, 0).orElse(each))
                .filter(each -> vocabulary.lists(TreeKey.FUNCTIONS, each.kind())
                        || vocabulary.lists(TreeKey.CLASSES, each.kind()))
                .map(SyntaxNode::line)
                .toList();
        file.children.forEach(each -> each.unconditional = definitionLines.contains(each.line));
        return file;
    }

    void visit(SyntaxNode node, Scope scope, Mode mode) {
        var kind = node.kind();
        if (!node.named()
                || vocabulary.lists(TreeKey.IGNORED, kind)
                || readImport(node, scope)
                || isSkippedOnImport(node)) {
            return;
        }
        recordLoopOrError(node, scope);
        if (vocabulary.lists(TreeKey.FUNCTIONS, kind)) {
            definitions.visitFunction(node, scope, "");
        } else if (vocabulary.roles(TreeKey.DECORATED, node).isPresent()) {
            definitions.visitDecorated(node, scope);
        } else if (definitions.isFunctionProperty(node)) {
            definitions.visitFunctionProperty(node, scope);
        } else if (vocabulary.lists(TreeKey.CLASSES, kind) && node.child("body").isPresent()) {
            definitions.visitClass(node, scope);
        } else if (vocabulary.lists(TreeKey.OUTER_DECLARATIONS, kind)) {
            variables.visitOuterDeclaration(node, scope);
        } else if (vocabulary.roles(TreeKey.DECLARATIONS, node).isPresent()) {
            variables.visitDeclaration(node, scope);
        } else if (vocabulary.roles(TreeKey.ASSIGNMENTS, node).isPresent()) {
            variables.visitAssignment(node, scope);
        } else if (vocabulary.roles(TreeKey.CALLS, node).isPresent()) {
            visitCall(node, scope);
        } else if (reader.isName(node)
                || vocabulary.roles(TreeKey.MEMBERS, node).isPresent()) {
            visitName(node, scope, mode);
        } else {
            visitChildren(node, scope, mode);
        }
    }

    /** Code under a guard such as {@code if __name__ == "__main__"} runs only in the main file. */
    private boolean isSkippedOnImport(SyntaxNode node) {
        return !mainFile
                && node.child("condition")
                        .filter(each -> vocabulary.matches(TreeKey.MAIN_GUARDS, reader.text(each)))
                        .isPresent();
    }

    private void recordLoopOrError(SyntaxNode node, Scope scope) {
        if (node.kind().equals(SyntaxNode.ERROR)) {
            scope.addUsage(UsedConstruct.Kind.UNREADABLE, "", node.line());
        } else if (vocabulary.lists(TreeKey.FOR_LOOPS, node.kind())) {
            scope.addUsage(UsedConstruct.Kind.FOR, "", node.line());
        } else if (vocabulary.lists(TreeKey.WHILE_LOOPS, node.kind())) {
            scope.addUsage(UsedConstruct.Kind.WHILE, "", node.line());
        }
    }

    /** Changing a member changes its receiver too. */
    private void visitName(SyntaxNode node, Scope scope, Mode mode) {
        var use = vocabulary.lists(TreeKey.METHOD_REFERENCES, node.kind()) ? Mode.CALLED : mode;
        scope.references.add(reader.reference(node, scope).usedAs(use, null));
        vocabulary
                .part(TreeKey.MEMBERS, node, 0)
                .ifPresent(receiver -> visit(receiver, scope, mode == Mode.CHANGED ? mode : Mode.READ));
    }

    /** In {@code (a)[i] = 0} the mode passes on to {@code a}, while {@code i} is only read. */
    private void visitChildren(SyntaxNode node, Scope scope, Mode mode) {
        var inner = vocabulary
                .part(TreeKey.WRAPPERS, node, 0)
                .or(() -> vocabulary.part(TreeKey.ELEMENTS, node, 0))
                .orElse(null);
        for (var child : node.children()) {
            if (!vocabulary.lists(TreeKey.IGNORED, node.kind() + "." + child.field())) {
                visit(child, scope, child.equals(inner) ? mode : Mode.READ);
            }
        }
    }

    /** Adds the node to the scope if it is an import, and returns whether it is. */
    boolean readImport(SyntaxNode node, Scope scope) {
        return vocabulary.lists(TreeKey.IMPORTS, node.kind())
                && ImportReader.read(vocabulary, reader.text(node).strip(), node.line(), scope);
    }

    private void visitCall(SyntaxNode node, Scope scope) {
        var callee =
                vocabulary.part(TreeKey.CALLS, node, 0).orElse(node.children().get(0));
        var argumentList = node.child("arguments");
        var arguments = argumentList
                .filter(list -> vocabulary.lists(TreeKey.ARGUMENT_LISTS, list.kind()))
                .map(SyntaxNode::namedChildren)
                .orElse(argumentList.stream().toList());
        var called = reader.reference(callee, scope);
        var separateReceiver = vocabulary.part(TreeKey.CALLS, node, 1);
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
            visit(receiver.node(), scope, modeOfReceiver(called.name()));
        }
        arguments.forEach(each -> visit(each, scope, Mode.PASSED));
        node.child("class_body").ifPresent(body -> definitions.visitAnonymousClass(body, scope));
    }

    private Mode modeOfReceiver(String methodName) {
        if (vocabulary.lists(TreeKey.CHANGING_METHODS, methodName)) {
            return Mode.CHANGED;
        }
        return vocabulary.lists(TreeKey.INVOKING_METHODS, methodName) ? Mode.PASSED : Mode.READ;
    }
}
