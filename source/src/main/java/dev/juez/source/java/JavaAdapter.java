package dev.juez.source.java;

import dev.juez.source.java.ClassFiles.MainKind;
import dev.juez.source.language.LanguageAdapter;
import dev.juez.source.language.SourcePatterns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Lets Java be written as an IDE saves it: any package, any file name, and {@code main} in any class. */
public final class JavaAdapter extends LanguageAdapter {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(?U)[{}]|\\b(public)\\s+(?:[\\w-]+\\s+){0,3}?(?:class|interface|enum|record)\\s+([\\w$]+)");

    private static final Pattern BRACE_CLASS_OR_MAIN =
            Pattern.compile("(?U)[{}]|\\b(?:class|interface|enum|record)\\s++(\\w++)|\\bvoid\\s++(main)\\s*+\\(");

    /** How a compiler before Java 25 refuses a method outside any class. */
    private static final Pattern NO_COMPACT_FILES =
            Pattern.compile("class, interface, (?:enum, or record|or enum) expected|classes are a preview feature");

    private static final Pattern NO_IO_CLASS =
            Pattern.compile("\\bIO\\.(?:print|readln).*\\n.*\\n\\s*symbol:\\s+variable IO\\b");

    public JavaAdapter(SourcePatterns patterns) {
        super(patterns);
    }

    /** The top-level class that holds the first {@code main} of this code. */
    static Optional<String> classAroundMain(String code) {
        return enclosingMain(code).filter(name -> !name.isEmpty());
    }

    /** The top-level class around the first {@code main}; an empty name if it has none, as in a compact source file. */
    private static Optional<String> enclosingMain(String code) {
        var found = BRACE_CLASS_OR_MAIN.matcher(code);
        var name = "";
        int depth = 0;
        while (found.find() && depth >= 0) {
            if (found.group(2) != null) {
                return Optional.of(depth == 0 ? "" : name);
            } else if (found.group(1) == null) {
                depth += found.group().equals("{") ? 1 : -1;
            } else if (depth == 0) {
                name = found.group(1);
            }
        }
        return Optional.empty();
    }

    private boolean isCompact(String text) {
        var code = patterns.codeOnly(text);
        return enclosingMain(code).filter(String::isEmpty).isPresent()
                && code.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum() == 0;
    }

    /** A compact source file's stem becomes the name of its class, so it must be an identifier. */
    @Override
    public String fileStem(String stem, String text) {
        return isCompact(text) ? stem.replaceAll("\\W", "_").replaceFirst("^\\d", "_$0") : stem;
    }

    @Override
    public List<String> fitToSuppliedCode(
            List<String> submitted, Collection<String> supplied, Optional<String> driver) {
        return new JavaPackages(patterns).moveToSuppliedPackages(submitted, supplied, driver);
    }

    /** Before Java 25, {@code main} must be a static method of a class. */
    @Override
    public Optional<String> newerCompilerNeeded(Path buildFolder, List<String> texts, String compilerLog)
            throws IOException {
        boolean needed = ClassFiles.mainMethods(buildFolder).containsValue(MainKind.TOO_NEW)
                || NO_IO_CLASS.matcher(compilerLog).find()
                || (NO_COMPACT_FILES.matcher(compilerLog).find() && isCompact(texts.get(0)));
        return needed ? Optional.of("needs-java-25") : Optional.empty();
    }

    /** The source without {@code public} on a top-level type that is not named like its file, which javac refuses. */
    @Override
    public String fitToFile(String text, String stem) {
        var fitted = new StringBuilder(text);

        var found = PUBLIC_TYPE.matcher(patterns.codeOnly(text));
        int depth = 0;
        while (found.find()) {
            if (found.group(1) == null) {
                depth += found.group().equals("{") ? 1 : -1;
            } else if (depth == 0 && !found.group(2).equals(stem)) {
                fitted.replace(
                        found.start(1), found.end(1), " ".repeat(found.group(1).length()));
            }
        }
        return fitted.toString();
    }

    /** Among several classes with a {@code main}, prefers those of the main file: its public class or its namesake. */
    @Override
    public Optional<String> mainClass(Path buildFolder, String mainStem, String mainText) throws IOException {
        var mains = ClassFiles.mainMethods(buildFolder);
        var code = patterns.codeOnly(mainText);
        var stem = fileStem(mainStem, mainText);
        Comparator<String> preference = Comparator.<String, Boolean>comparing(
                        name -> declares(code, "", name) || simple(name).equals(stem))
                .thenComparing(name -> mains.get(name) == MainKind.CLASSIC)
                .thenComparing(name -> declares(code, "public\\s+(\\w+\\s+)?", name))
                .thenComparing(name -> declares(code, "", name))
                .thenComparing(name -> simple(name).equals(stem))
                .thenComparing(name -> simple(name).equals("Main"));
        return mains.keySet().stream()
                .filter(name -> mains.get(name) == MainKind.CLASSIC || mains.get(name) == MainKind.SIMPLE)
                .max(preference);
    }

    private static boolean declares(String code, String modifiers, String name) {
        return Pattern.compile("(?U)" + modifiers + "class\\s+" + Pattern.quote(simple(name)) + "\\b")
                .matcher(code)
                .find();
    }

    private static String simple(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    @Override
    public String withoutUncalledCode(String code) {
        return UncalledMethods.removeFrom(code);
    }
}
