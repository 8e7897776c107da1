package dev.juez.checker.build;

import dev.juez.files.path.PathNames;
import dev.juez.source.language.Language;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Lets Java be written as an IDE saves it: any package, any file name, and {@code main} in any class. */
final class JavaClasses {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(?U)[{}]|\\b(public)\\s+(?:[\\w-]+\\s+){0,3}?(?:class|interface|enum|record)\\s+([\\w$]+)");

    private static final Pattern BRACE_CLASS_OR_MAIN =
            Pattern.compile("(?U)[{}]|\\b(?:class|interface|enum|record)\\s++(\\w++)|\\bvoid\\s++(main)\\s*+\\(");

    /** How a compiler before Java 25 refuses a method outside any class. */
    private static final Pattern NO_COMPACT_FILES =
            Pattern.compile("class, interface, (?:enum, or record|or enum) expected|classes are a preview feature");

    private static final Pattern NO_IO_CLASS =
            Pattern.compile("\\bIO\\.(?:print|readln).*\\n.*\\n\\s*symbol:\\s+variable IO\\b");
    private static final int CLASS_VERSION_OF_JAVA_25 = 69;

    /** The kinds of {@code main} that a class may have, from the least preferred. */
    private enum MainKind {
        NONE,
        /** One that only Java 25 starts, compiled by an older JDK. */
        TOO_NEW,
        /** One that is not static, or takes no arguments. */
        SIMPLE,
        CLASSIC
    }

    private JavaClasses() {}

    /** The top-level class that holds the first {@code main} of this code. */
    static Optional<String> classAroundMain(String code) {
        return enclosingMain(code).filter(name -> !name.isEmpty());
    }

    /** The same, but an empty name if that {@code main} is in no class, as in a compact source file. */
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

    private static boolean isCompact(String text, Language language) {
        var code = language.syntax().code(text);
        return enclosingMain(code).filter(String::isEmpty).isPresent()
                && code.chars().map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum() == 0;
    }

    /** The stem under which to compile a file. That of a compact source file names its class, so it must be a name. */
    static String fileStem(String stem, String text, Language language) {
        return isCompact(text, language) ? stem.replaceAll("\\W", "_").replaceFirst("^\\d", "_$0") : stem;
    }

    /** Whether a program has nothing to run only because this JDK is older than its way of writing {@code main}. */
    static boolean needsJava25(Path classes, SubmissionSources sources, String compilerLog) throws IOException {
        return mains(classes).containsValue(MainKind.TOO_NEW)
                || NO_IO_CLASS.matcher(compilerLog).find()
                || (NO_COMPACT_FILES.matcher(compilerLog).find()
                        && isCompact(sources.texts().get(0).text(), sources.language()));
    }

    private static Map<String, MainKind> mains(Path classes) throws IOException {
        var mains = new LinkedHashMap<String, MainKind>();
        for (var file : Files.isDirectory(classes) ? SubmittedFiles.files(classes) : List.<Path>of()) {
            mains.put(
                    PathNames.of(classes, file).replaceFirst("\\.class$", "").replace('/', '.'),
                    mainOf(new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))));
        }
        return mains;
    }

    /** The source without {@code public} on a top-level type that is not named like its file, which javac refuses. */
    static String fitToFile(String text, String stem, Language language) {
        var fitted = new StringBuilder(text);

        var found = PUBLIC_TYPE.matcher(language.syntax().code(text));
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

    /** The compiled class that has {@code main}; of several, the main file's public one or namesake, or else Main. */
    static Optional<String> mainClass(Path classes, SubmissionSources sources) throws IOException {
        var mains = mains(classes);
        var code = sources.language().syntax().code(sources.texts().get(0).text());
        var stem =
                fileStem(PathNames.stem(sources.main()), sources.texts().get(0).text(), sources.language());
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

    /** Reads a class file as chapter 4 of the JVM's specification lays it out, so that none of it is loaded here. */
    private static MainKind mainOf(DataInputStream in) throws IOException {
        in.skipNBytes(6);
        int version = in.readUnsignedShort();
        var texts = new String[in.readUnsignedShort()];
        int index = 1;
        while (index < texts.length) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case 1 -> texts[index] = in.readUTF();
                case 5, 6 -> in.skipNBytes(8);
                case 7, 8, 16, 19, 20 -> in.skipNBytes(2);
                case 15 -> in.skipNBytes(3);
                default -> in.skipNBytes(4);
            }
            index += tag == 5 || tag == 6 ? 2 : 1;
        }
        in.skipNBytes(6);
        in.skipNBytes(2L * in.readUnsignedShort());
        var unusedFields = mainAmongNextMembers(in, texts);
        var kind = mainAmongNextMembers(in, texts);
        return kind == MainKind.SIMPLE && version < CLASS_VERSION_OF_JAVA_25 ? MainKind.TOO_NEW : kind;
    }

    private static MainKind mainAmongNextMembers(DataInputStream in, String[] texts) throws IOException {
        var found = MainKind.NONE;
        for (int members = in.readUnsignedShort(); members > 0; members--) {
            int access = in.readUnsignedShort();
            var signature = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];
            boolean takesArguments = signature.equals("main([Ljava/lang/String;)V");
            if (takesArguments && Modifier.isStatic(access) && Modifier.isPublic(access)) {
                found = MainKind.CLASSIC;
            } else if (found == MainKind.NONE
                    && (takesArguments || signature.equals("main()V"))
                    && !Modifier.isPrivate(access)
                    && !Modifier.isAbstract(access)) {
                found = MainKind.SIMPLE;
            }
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                in.skipNBytes(2);
                in.skipNBytes(in.readInt());
            }
        }
        return found;
    }
}
