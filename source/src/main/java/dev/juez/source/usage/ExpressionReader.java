package dev.juez.source.usage;

import dev.juez.source.tree.SyntaxNode;
import java.util.List;
import java.util.Optional;

/** Reads names and types from the nodes of one file. */
record ExpressionReader(TreeVocabulary vocabulary, String source) {
    String text(SyntaxNode node) {
        return node.textIn(source);
    }

    boolean isName(SyntaxNode node) {
        return vocabulary.lists(TreeKey.NAMES, node.kind());
    }

    /** The expression within any brackets, pointers and template arguments. */
    private SyntaxNode unwrapped(SyntaxNode node) {
        return vocabulary.part(TreeKey.WRAPPERS, node, 0).map(this::unwrapped).orElse(node);
    }

    /** An expression as a name that is read. */
    NameReference reference(SyntaxNode expression, Scope scope) {
        var node = unwrapped(expression);
        var member = vocabulary.part(TreeKey.MEMBERS, node, 1);
        var receiver = vocabulary
                .part(TreeKey.MEMBERS, node, 0)
                .map(each -> reference(each, scope))
                .orElse(null);
        var name = member.map(each -> memberPath(each, scope))
                .orElseGet(() -> isName(node) || vocabulary.matches(TreeKey.SUPER, text(node)) ? text(node) : "");
        int dot = member.isPresent() ? name.lastIndexOf('.') : -1;
        if (dot >= 0) {
            // C++ nests `a::b::c` to the right.
            receiver =
                    new NameReference(scope, node, name.substring(0, dot), receiver, NameReference.Mode.READ, null, "");
        }
        return new NameReference(
                scope, node, name.substring(dot + 1), receiver, NameReference.Mode.READ, null, typeOf(node, scope));
    }

    private String memberPath(SyntaxNode member, Scope scope) {
        var reference = reference(member, scope);
        return reference.name().isEmpty() ? text(member) : reference.path();
    }

    private String typeOf(SyntaxNode node, Scope scope) {
        return vocabulary
                .roles(TreeKey.LITERALS, node)
                .map(roles -> roles.get(0))
                .or(() -> vocabulary
                        .part(TreeKey.CREATIONS, node, 0)
                        .map(type -> reference(type, scope).name()))
                .orElse("");
    }

    /** A declaration's type without qualifiers or type arguments, and with {@code []} if it is an array or a pointer. */
    String declaredType(SyntaxNode declaration, SyntaxNode target) {
        var type = declaration
                .child("type")
                .map(this::text)
                .orElse("")
                .replaceAll("(?s)<.*>|\\{.*", "")
                .replaceFirst("(?s).*(::|\\.|struct )", "")
                .strip();
        boolean indirect = text(target).matches("(?s)[^=(]*[*\\[].*");
        if (type.isEmpty() || vocabulary.lists(TreeKey.INFERRED_TYPES, type)) {
            return "";
        }
        return indirect ? type + "[]" : type;
    }

    /** The names that a parameter, a declarator or the left side of an assignment binds. */
    List<SyntaxNode> boundNames(SyntaxNode target) {
        if (isName(target)) {
            return List.of(target);
        }
        return vocabulary.lists(TreeKey.PATTERN_LISTS, target.kind())
                ? target.namedChildren().stream()
                        .flatMap(each -> boundNames(each).stream())
                        .toList()
                : vocabulary
                        .part(TreeKey.PATTERNS, target, 0)
                        .map(this::boundNames)
                        .orElse(List.of());
    }

    /** The first node of one of a key's kinds, at or below this one and outside its body. */
    Optional<SyntaxNode> findInHeader(SyntaxNode node, TreeKey key) {
        return vocabulary.lists(key, node.kind()) || vocabulary.roles(key, node).isPresent()
                ? Optional.of(node)
                : node.children().stream()
                        .filter(each ->
                                !each.field().equals("body") && !each.field().equals("type"))
                        .flatMap(each -> findInHeader(each, key).stream())
                        .findFirst();
    }
}
