package dev.juez.source.java.unittests;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** A compiler's error in one of the teacher's files: what caused it, and which part of the file holds it. */
record ErrorInTest(Diagnostic<?> error, EditableSource source, CompilationUnitTree unit, SourcePositions positions) {
    private static final Pattern UNKNOWN_SYMBOL = Pattern.compile("symbol:\\s+(\\w+ ([\\p{L}\\w$]+).*)");
    private static final Pattern SYMBOLS_OWNER = Pattern.compile("location: .*(?:type|class) (\\S+)");

    /** Whether the line imports a library that juez lacks. */
    boolean isMissingLibrary() {
        return source.text()
                .lines()
                .skip(Math.max(0, error.getLineNumber() - 1))
                .findFirst()
                .orElse("")
                .matches("\\s*import\\s+(static\\s+)?(org\\.(junit|assertj|mockito|hamcrest)|junit|javax?)\\..*");
    }

    boolean isUnknownAssertion() {
        return error.getMessage(Locale.ROOT).matches("(?s).*symbol:\\s+method assert.*");
    }

    /**
     * The compiler's words on one line.
     *
     * @param causesOfRemovals why each member was removed, by its name. An error that follows from that has the same cause
     */
    String cause(Map<String, String> causesOfRemovals) {
        var words = error.getMessage(Locale.ROOT).replaceAll("\\bjava\\.(lang|util)\\.", "");
        var symbol = UNKNOWN_SYMBOL.matcher(words);
        if (!symbol.find()) {
            boolean isWrongType = error.getCode().contains("prob.found.req");
            return (isWrongType ? enclosingCall() : "") + words.replaceAll("\\s+", " ");
        }
        var name = symbol.group(1)
                .replaceFirst("^variable (?=\\p{Lu}\\p{Ll})", "class ")
                .replaceFirst("^(method|variable) ", "");
        var owner = SYMBOLS_OWNER.matcher(words);
        if (!name.startsWith("class ") && owner.find()) {
            name = owner.group(1).replaceFirst("^(\\p{Ll}\\w*\\.)+", "") + "." + name;
        }
        return causesOfRemovals.getOrDefault(symbol.group(2), name);
    }

    /** The name of the innermost call around the error and a colon, since the compiler's words on a wrong type name none. */
    private String enclosingCall() {
        var called = new ArrayList<Tree>();
        new TreeScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree == null || !holdsError(tree)) {
                    return null;
                }
                if (tree instanceof MethodInvocationTree call) {
                    called.add(call.getMethodSelect());
                } else if (tree instanceof NewClassTree creation) {
                    called.add(creation.getIdentifier());
                }
                return super.scan(tree, null);
            }
        }.scan(unit.getTypeDecls(), null);
        return called.isEmpty() ? "" : called.get(called.size() - 1).toString().replaceFirst("(?s).*\\.", "") + ": ";
    }

    /** The body of the method around the error, or else the whole import, member or class that holds it. */
    Optional<Tree> enclosingPart() {
        var topLevel = new ArrayList<Tree>(unit.getImports());
        topLevel.addAll(unit.getTypeDecls());
        return innermostOf(topLevel);
    }

    private Optional<Tree> innermostOf(List<? extends Tree> parts) {
        return parts.stream()
                .filter(this::holdsError)
                .findFirst()
                .map(part -> innermostOf(partsOf(part)).orElse(part));
    }

    private static List<? extends Tree> partsOf(Tree tree) {
        if (tree instanceof ClassTree type) {
            return type.getMembers();
        }
        return tree instanceof MethodTree method && method.getBody() != null
                ? List.of(method.getBody())
                : List.<BlockTree>of();
    }

    private boolean holdsError(Tree tree) {
        return startOf(tree) <= error.getPosition() && error.getPosition() < endOf(tree);
    }

    int startOf(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int endOf(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
