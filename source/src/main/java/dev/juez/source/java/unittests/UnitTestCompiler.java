package dev.juez.source.java.unittests;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a submission with the teacher's tests. A part of a test that does not compile against it is removed, so that only
 * the tests that need that part fail. Its arguments are the folder for the classes, the class path, and the sources.
 */
final class UnitTestCompiler {
    private static final int MOST_ERRORS_SHOWN = 100;

    private UnitTestCompiler() {}

    public static void main(String[] arguments) throws IOException {
        var classes = Files.createDirectories(Path.of(arguments[0]));
        var options = List.of(
                "-d", arguments[0], "-cp", arguments[1], "-proc:none", "-nowarn", "-parameters", "-Xmaxerrs", "9999");
        var sources = new ArrayList<EditableSource>();
        for (var file : List.of(arguments).subList(2, arguments.length)) {
            sources.add(new EditableSource(file));
        }
        var compiler = ToolProvider.getSystemJavaCompiler();
        var files = compiler.getStandardFileManager(null, Locale.ROOT, null);
        var remover = new TestPartRemover();
        while (true) {
            var diagnostics = new DiagnosticCollector<JavaFileObject>();
            var task = (JavacTask) compiler.getTask(null, files, diagnostics, options, null, sources);
            var units = task.parse();
            exitIfAny(errorsIn(diagnostics));
            task.analyze();
            var errors = errorsIn(diagnostics);
            if (errors.isEmpty()) {
                task.generate();
                exitIfAny(errorsIn(diagnostics));
                Files.write(classes.resolve("missing"), remover.notes());
                return;
            }
            exitIfAny(errors.stream().filter(error -> !isInTest(error)).toList());
            if (!remover.removePartsWith(locate(errors, units, task))) {
                exitIfAny(errors);
            }
        }
    }

    private static List<Diagnostic<? extends JavaFileObject>> errorsIn(DiagnosticCollector<JavaFileObject> found) {
        return found.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .toList();
    }

    private static boolean isInTest(Diagnostic<? extends JavaFileObject> error) {
        return error.getSource() instanceof EditableSource source && source.isTeachers();
    }

    private static List<ErrorInTest> locate(
            List<Diagnostic<? extends JavaFileObject>> errors,
            Iterable<? extends CompilationUnitTree> units,
            JavacTask task) {
        var positions = Trees.instance(task).getSourcePositions();
        var located = new ArrayList<ErrorInTest>();
        for (var error : errors) {
            var source = (EditableSource) error.getSource();
            for (var unit : units) {
                if (unit.getSourceFile().toUri().equals(source.toUri())) {
                    located.add(new ErrorInTest(error, source, unit, positions));
                }
            }
        }
        return located;
    }

    private static void exitIfAny(List<Diagnostic<? extends JavaFileObject>> errors) {
        if (!errors.isEmpty()) {
            errors.stream().limit(MOST_ERRORS_SHOWN).forEach(System.err::println);
            System.exit(1);
        }
    }
}
