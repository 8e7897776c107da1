import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles a submission with the teacher's tests. A part of a test that does not compile against it is taken out, so
 * that only the tests that need that part fail. Arguments: the folder of classes, the class path, and the sources.
 */
public class UnitTestCompiler {
    static final String TESTS = "juez_unit/tests/";
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();

    /** Why each field, method or class was taken out, by its name. */
    static final Map<String, String> removed = new HashMap<>();

    static class Source extends SimpleJavaFileObject {
        final String file;
        String text;

        Source(String file) throws Exception {
            super(Path.of(file).toUri(), Kind.SOURCE);
            this.file = file;
            text = Files.readString(Path.of(file));
        }

        @Override
        public CharSequence getCharContent(boolean lenient) {
            return text;
        }

        @Override
        public String getName() {
            return file;
        }
    }

    /** A stretch of a test's source, and what takes its place. */
    record Cut(Source source, int start, int end, String code) {}

    public static void main(String[] args) throws Exception {
        var classes = Files.createDirectories(Path.of(args[0]));
        var options = List.of("-d", args[0], "-cp", args[1], "-proc:none", "-nowarn", "-parameters", "-Xmaxerrs", "9999");
        var sources = new ArrayList<Source>();
        for (var file : List.of(args).subList(2, args.length)) {
            sources.add(new Source(file));
        }
        var files = COMPILER.getStandardFileManager(null, Locale.ROOT, null);
        var notes = new ArrayList<String>();
        while (true) {
            var found = new DiagnosticCollector<JavaFileObject>();
            var task = (JavacTask) COMPILER.getTask(null, files, found, options, null, sources);
            var units = task.parse();
            exitOn(errors(found));
            task.analyze();
            var errors = errors(found);
            if (errors.isEmpty()) {
                task.generate();
                exitOn(errors(found));
                Files.write(classes.resolve("missing"), notes);
                return;
            }
            exitOn(errors.stream().filter(error -> !(error.getSource() instanceof Source s && s.file.startsWith(TESTS))).toList());
            var cuts = new ArrayList<Cut>();
            for (var error : errors) {
                var source = (Source) error.getSource();
                for (var unit : units) {
                    if (unit.getSourceFile().toUri().equals(source.toUri())) {
                        var cause = causeOf(error, unit, Trees.instance(task).getSourcePositions());
                        var kind = isOwnMistake(error, source) ? "fault" : "missing";
                        notes.add(kind + "\t" + source.file.substring(TESTS.length()) + "\t" + error.getLineNumber() + "\t" + cause);
                        cutFor(source, unit, Trees.instance(task).getSourcePositions(), error.getPosition(), cause).ifPresent(cuts::add);
                    }
                }
            }
            if (!apply(cuts)) {
                exitOn(errors);
            }
        }
    }

    static List<Diagnostic<? extends JavaFileObject>> errors(DiagnosticCollector<JavaFileObject> found) {
        return found.getDiagnostics().stream().filter(each -> each.getKind() == Diagnostic.Kind.ERROR).toList();
    }

    static void exitOn(List<Diagnostic<? extends JavaFileObject>> errors) {
        if (!errors.isEmpty()) {
            errors.stream().limit(100).forEach(System.err::println);
            System.exit(1);
        }
    }

    /** Whether no submission could mend the error: a library that juez lacks, or an assertion that does not exist. */
    static boolean isOwnMistake(Diagnostic<?> error, Source source) {
        var line = source.text.lines().skip(Math.max(0, error.getLineNumber() - 1)).findFirst().orElse("");
        return line.matches("\\s*import\\s+(static\\s+)?(org\\.(junit|assertj|mockito|hamcrest)|junit|javax?)\\..*")
                || error.getMessage(Locale.ROOT).matches("(?s).*symbol:\\s+method assert.*") && removed.isEmpty();
    }

    /** The compiler's words on one line. An error that follows from an earlier cut gets the cause of that cut. */
    static String causeOf(Diagnostic<?> error, CompilationUnitTree unit, SourcePositions positions) {
        var words = error.getMessage(Locale.ROOT).replaceAll("\\bjava\\.(lang|util)\\.", "");
        var symbol = java.util.regex.Pattern.compile("symbol:\\s+(\\w+ ([\\p{L}\\w$]+).*)").matcher(words);
        if (!symbol.find()) {
            var called = error.getCode().contains("prob.found.req") ? callAround(error.getPosition(), unit, positions) : "";
            return called + words.replaceAll("\\s+", " ");
        }
        var owner = java.util.regex.Pattern.compile("location: .*(?:type|class) (\\S+)").matcher(words);
        var name = symbol.group(1).replaceFirst("^variable (?=\\p{Lu}\\p{Ll})", "class ").replaceFirst("^(method|variable) ", "");
        boolean isMember = !name.startsWith("class ") && owner.find();
        return removed.getOrDefault(symbol.group(2), isMember ? owner.group(1).replaceFirst("^(\\p{Ll}\\w*\\.)+", "") + "." + name : name);
    }

    /** The innermost call around this position, since the compiler's words on a wrong type name none. */
    static String callAround(long at, CompilationUnitTree unit, SourcePositions positions) {
        var called = new StringBuilder();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                if (tree == null || at < positions.getStartPosition(unit, tree) || at >= positions.getEndPosition(unit, tree)) {
                    return null;
                }
                var name = tree instanceof MethodInvocationTree call ? call.getMethodSelect()
                        : tree instanceof NewClassTree made ? made.getIdentifier() : null;
                if (name != null) {
                    called.replace(0, called.length(), name.toString().replaceFirst("(?s).*\\.", "") + ": ");
                }
                return super.scan(tree, nothing);
            }
        }.scan(unit.getTypeDecls(), null);
        return called.toString();
    }

    /** The body of the method around this position, or else the whole import, member or class that holds it. */
    static Optional<Cut> cutFor(Source source, CompilationUnitTree unit, SourcePositions positions, long at, String cause) {
        List<? extends Tree> level = java.util.stream.Stream.<Tree>concat(unit.getImports().stream(), unit.getTypeDecls().stream()).toList();
        Tree holder = null;
        boolean inBody = false;
        while (true) {
            var inner = level.stream()
                    .filter(tree -> positions.getStartPosition(unit, tree) <= at && at < positions.getEndPosition(unit, tree))
                    .findFirst();
            if (inner.isEmpty()) {
                break;
            }
            holder = inner.get();
            inBody = holder instanceof BlockTree;
            level = holder instanceof ClassTree type ? type.getMembers()
                    : holder instanceof MethodTree method && method.getBody() != null ? List.of(method.getBody())
                    : List.of();
        }
        if (holder == null) {
            return Optional.empty();
        }
        var name = holder instanceof ClassTree type ? type.getSimpleName()
                : holder instanceof MethodTree method ? method.getName()
                : holder instanceof VariableTree field ? field.getName() : "";
        removed.putIfAbsent(name.toString(), cause);
        int start = (int) positions.getStartPosition(unit, holder);
        int end = (int) positions.getEndPosition(unit, holder);
        var old = source.text.substring(start, end);
        // A body that fails again, as that of a constructor with final fields may, is taken out whole.
        var code = !inBody || old.contains("UnitTestLauncher.missing") ? ""
                : (old.startsWith("static") ? "static " : "") + "{ " + (old.startsWith("static") ? "if (true) " : "")
                        + "throw juez_unit.UnitTestLauncher.missing(\"" + cause.replaceAll("[\\\\\"]", "\\\\$0") + "\"); }";
        return Optional.of(new Cut(source, start, end, code + old.replaceAll("[^\n]", "")));
    }

    /** Makes the cuts that lie inside no other, and tells whether there were any. Every line keeps its number. */
    static boolean apply(List<Cut> cuts) {
        cuts.sort(Comparator.comparingInt(Cut::start).thenComparingInt(cut -> -cut.end()));
        var kept = new ArrayList<Cut>();
        for (var cut : cuts) {
            if (kept.stream().noneMatch(other -> other.source() == cut.source() && cut.start() < other.end())) {
                kept.add(cut);
            }
        }
        Collections.reverse(kept);
        for (var cut : kept) {
            cut.source().text = cut.source().text.substring(0, cut.start()) + cut.code() + cut.source().text.substring(cut.end());
        }
        return !kept.isEmpty();
    }
}
