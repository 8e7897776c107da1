package dev.juez.problem.handout;

import dev.juez.source.tree.SyntaxNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Cuts the secret tests out of a source that also has shown ones, with its comments and whatever only they use. */
final class SecretTestRemover {
    private static final Pattern WORD = Pattern.compile("(?U)\\w+");
    private static final Set<String> CLASSES = Set.of("class_definition", "class_declaration");
    private static final Set<String> METHODS = Set.of("function_definition", "method_declaration");

    private final String source;
    private final Collection<String> shown;
    private final Collection<String> secret;
    private final List<Definition> definitions = new ArrayList<>();
    private final boolean[] cut;

    /** @param path the names of the classes around it, and its own, each between dots */
    private record Definition(SyntaxNode node, String name, String path) {}

    /** Both lists have names such as {@code StackTest.popsLast[2]}. */
    SecretTestRemover(String source, Collection<String> shown, Collection<String> secret) {
        this.source = source;
        this.shown = shown;
        this.secret = secret;
        cut = new boolean[source.length()];
    }

    String remove(SyntaxNode tree) {
        collect(tree, ".");
        cutComments(tree);
        boolean changed = true;
        while (changed) {
            var removedWords = wordsIn(textWhere(true, 0, source.length()));
            var unused = definitions.stream()
                    .filter(each -> !cut[each.node().start()] && !definesAny(each.path(), shown))
                    .filter(each -> removedWords.contains(each.name()) && !isUsed(each))
                    .toList();
            unused.forEach(each -> cut(each.node()));
            changed = !unused.isEmpty();
        }
        return textWhere(false, 0, source.length())
                .replace("\r\n", "\n")
                .replaceAll("(?m)^[ \t]+$", "")
                .replaceAll("\n{4,}", "\n\n\n");
    }

    private void collect(SyntaxNode scope, String enclosingPath) {
        for (var node : scope.namedChildren()) {
            var inner = node.child("definition").orElse(node);
            var name = nameOf(inner);
            if (name.isEmpty()) {
                continue;
            }
            var path = enclosingPath + name + ".";
            boolean isClass = CLASSES.contains(inner.kind());
            if (isClass
                    ? holdsOnlySecretTests(path)
                    : METHODS.contains(inner.kind()) && isSecretMethod(enclosingPath, name)) {
                cut(node);
            } else {
                definitions.add(new Definition(node, name, path));
                inner.child("body").filter(any -> isClass).ifPresent(body -> collect(body, path));
            }
        }
    }

    private boolean holdsOnlySecretTests(String classPath) {
        return definesAny(classPath, secret) && !definesAny(classPath, shown);
    }

    private boolean isSecretMethod(String enclosingPath, String name) {
        var path = enclosingPath + name + ".";
        // A method may be a test of a class that inherits it, so its name alone counts too.
        boolean secretByName = definesAny("." + name + ".", secret) && !definesAny(path, shown);
        return secretByName || (definesAny(path, secret) && !enclosingPath.equals(".")) || isTopLevelSecret(path);
    }

    /** A parameterized function is removed whole if any of its tests is secret. */
    private boolean isTopLevelSecret(String path) {
        return secret.stream().anyMatch(test -> asPath(test).matches("\\.[^.]*" + Pattern.quote(path)));
    }

    private String nameOf(SyntaxNode node) {
        return node.child("name")
                .or(() -> node.child("declarator").flatMap(field -> field.child("name")))
                .or(() -> node.child("assignment").orElse(node).child("left"))
                .filter(any -> !node.kind().contains("import"))
                .map(name -> name.textIn(source))
                .orElse("");
    }

    /** Whether the definition at this path is one of these tests, or holds one. */
    private static boolean definesAny(String path, Collection<String> tests) {
        return tests.stream().anyMatch(test -> asPath(test).contains(path));
    }

    /** A test's name in the form of a definition's path, without its parameters or its number. */
    private static String asPath(String test) {
        return "." + test.replaceFirst("(?s)(\\[.*|-\\d+)$", "").replace('$', '.') + ".";
    }

    private boolean isUsed(Definition definition) {
        var node = definition.node();
        return wordsIn(textWhere(false, 0, node.start()) + " " + textWhere(false, node.end(), source.length()))
                        .contains(definition.name())
                // The framework calls these by their names or their annotations.
                || node.textIn(source)
                        .matches("(?s)(def (setUp|tearDown|setup_|teardown_|__)|@(Before|After)|@[^\n]*autouse).*");
    }

    private void cutComments(SyntaxNode node) {
        if (node.kind().endsWith("comment")) {
            cut(node);
        } else {
            if (node.kind().equals("module")) {
                cutDocstring(node);
            } else if (node.kind().equals("function_definition")) {
                node.child("body").ifPresent(this::cutDocstring);
            }
            node.children().forEach(this::cutComments);
        }
    }

    /** A docstring stays if it is the whole body, which may not be empty. */
    private void cutDocstring(SyntaxNode body) {
        var statements = body.namedChildren().stream()
                .filter(each -> !each.kind().endsWith("comment"))
                .toList();
        if (statements.size() > 1) {
            var first = statements.get(0);
            var inner = first.kind().equals("expression_statement") ? first.namedChildren() : List.of(first);
            if (inner.size() == 1 && inner.get(0).kind().equals("string")) {
                cut(first);
            }
        }
    }

    private void cut(SyntaxNode node) {
        Arrays.fill(cut, node.start(), node.end(), true);
    }

    /** The part of a stretch that was cut, with spaces for the rest; or else the part that was kept. */
    private String textWhere(boolean isCut, int start, int end) {
        var text = new StringBuilder();
        for (int i = start; i < end; i++) {
            if (cut[i] == isCut) {
                text.append(source.charAt(i));
            } else if (isCut) {
                text.append(' ');
            }
        }
        return text.toString();
    }

    static Set<String> wordsIn(String text) {
        return WORD.matcher(text).results().map(found -> found.group()).collect(Collectors.toSet());
    }
}
