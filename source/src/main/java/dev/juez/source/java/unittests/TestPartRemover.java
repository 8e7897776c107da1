package dev.juez.source.java.unittests;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Removes the parts of the teacher's tests that do not compile, and notes why. Every line keeps its number. */
final class TestPartRemover {
    private static final String MISSING_CALL = "juez_unit.UnitTestLauncher.missing";

    private final Map<String, String> causesOfRemovals = new HashMap<>();
    private final List<String> notes = new ArrayList<>();

    /** A stretch of a source, and the code that takes its place. */
    private record Edit(EditableSource source, int start, int end, String code) {
        boolean startsWithin(Edit other) {
            return source.equals(other.source) && start < other.end;
        }
    }

    /** For each error, with tabs between: {@code fault} if it is the teacher's or else {@code missing}, file, line and cause. */
    List<String> notes() {
        return notes;
    }

    /** Removes the parts that hold these errors, and returns whether there were any. */
    boolean removePartsWith(List<ErrorInTest> errors) {
        var edits = new ArrayList<Edit>();
        for (var error : errors) {
            var cause = error.cause(causesOfRemovals);
            // An assertion may also be unknown because the helper that defined it has been removed.
            boolean isTeachersFault =
                    error.isMissingLibrary() || (error.isUnknownAssertion() && causesOfRemovals.isEmpty());
            notes.add(String.join(
                    "\t",
                    isTeachersFault ? "fault" : "missing",
                    error.source().teachersName(),
                    Long.toString(error.error().getLineNumber()),
                    cause));
            error.enclosingPart().ifPresent(part -> {
                causesOfRemovals.putIfAbsent(nameOf(part), cause);
                edits.add(removalOf(part, error, cause));
            });
        }
        applyOutermost(edits);
        return !edits.isEmpty();
    }

    private static String nameOf(Tree part) {
        if (part instanceof ClassTree type) {
            return type.getSimpleName().toString();
        } else if (part instanceof MethodTree method) {
            return method.getName().toString();
        }
        return part instanceof VariableTree field ? field.getName().toString() : "";
    }

    private static Edit removalOf(Tree part, ErrorInTest error, String cause) {
        int start = error.startOf(part);
        int end = error.endOf(part);
        var old = error.source().text().substring(start, end);
        // A body that fails again, as that of a constructor with final fields may, is removed whole.
        var code = part instanceof BlockTree && !old.contains(MISSING_CALL) ? failingBlock(old, cause) : "";
        return new Edit(error.source(), start, end, code + old.replaceAll("[^\n]", ""));
    }

    /** The compiler refuses a static block that can only throw, hence its {@code if}. */
    private static String failingBlock(String old, String cause) {
        var statement = "throw " + MISSING_CALL + "(\"" + cause.replaceAll("[\\\\\"]", "\\\\$0") + "\");";
        return old.startsWith("static") ? "static { if (true) " + statement + " }" : "{ " + statement + " }";
    }

    private static void applyOutermost(List<Edit> edits) {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(edit -> -edit.end()));
        var outermost = new ArrayList<Edit>();
        for (var edit : edits) {
            if (outermost.stream().noneMatch(edit::startsWithin)) {
                outermost.add(edit);
            }
        }
        // From the end, so that the earlier ones keep their positions.
        Collections.reverse(outermost);
        outermost.forEach(edit -> edit.source().replace(edit.start(), edit.end(), edit.code()));
    }
}
