package dev.juez.source.tree;

import dev.juez.source.language.LanguageFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Supplier;
import org.treesitter.TSLanguage;
import org.treesitter.TSParser;
import org.treesitter.TSTreeCursor;

/**
 * Parses one language. Deep nesting can abort the JVM and broken text can take long, so students' code must be parsed in
 * a child process.
 */
public final class TreeParser {
    /** The system property that names the folder to which the native libraries are written. */
    public static final String LIBRARY_FOLDER_PROPERTY = "tree-sitter-lib";

    /** The file, in a language's folder, that names its grammar and its node kinds. */
    public static final String SETTINGS_FILE = "tree.yaml";

    private final TSParser parser = new TSParser();

    private TreeParser(String grammarClass) {
        try {
            parser.setLanguage(Class.forName(grammarClass)
                    .asSubclass(TSLanguage.class)
                    .getConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("no grammar " + grammarClass, e);
        }
    }

    /** Whether juez has a grammar for the language. This loads no native code. */
    public static boolean supports(String languageId) {
        return LanguageFolders.readYaml(languageId, SETTINGS_FILE).isPresent();
    }

    /** Runs work that parses in this process, with the native libraries written to a folder if they are not loaded yet. */
    public static synchronized <T> T withLibrariesIn(Path folder, Supplier<T> parsing) {
        System.setProperty(LIBRARY_FOLDER_PROPERTY, folder.toString());
        return parsing.get();
    }

    /** The parser of a language that {@link #supports} accepts. */
    public static TreeParser forLanguage(String languageId) {
        return new TreeParser(LanguageFolders.readYaml(languageId, SETTINGS_FILE)
                .orElseThrow()
                .get("grammar")
                .text());
    }

    /** The tree of a source. What is not valid becomes {@link SyntaxNode#ERROR} nodes. */
    public synchronized SyntaxNode parse(String source) {
        var tree = parser.parseString(null, asAscii(source));
        try {
            return copy(new TSTreeCursor(tree.getRootNode()));
        } finally {
            // The native tree is freed once this object is unreachable.
            java.lang.ref.Reference.reachabilityFence(tree);
        }
    }

    /** Tree-sitter counts bytes, so each other character is replaced by one letter or space to keep the offsets. */
    private static String asAscii(String source) {
        var characters = source.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char each = characters[i];
            if (each == 0 || each >= 0x80) {
                characters[i] = each == 0 || each == 0xFEFF || Character.isSpaceChar(each) ? ' ' : 'Z';
            }
        }
        return new String(characters);
    }

    private static SyntaxNode copy(TSTreeCursor cursor) {
        var node = cursor.currentNode();
        var field = Objects.requireNonNullElse(cursor.currentFieldName(), "");
        var children = new ArrayList<SyntaxNode>();
        if (cursor.gotoFirstChild()) {
            do {
                children.add(copy(cursor));
            } while (cursor.gotoNextSibling());
            cursor.gotoParent();
        }
        return new SyntaxNode(
                node.getType(),
                field,
                node.isNamed(),
                node.getStartPoint().getRow() + 1,
                node.getStartByte(),
                node.getEndByte(),
                children);
    }
}
