package dev.juez.checker.language;

import dev.juez.files.Names;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Lets Java be written as an IDE saves it: any package, any file name, and {@code main} in any class. */
final class JavaClasses {
    private static final Pattern PUBLIC_TYPE = Pattern.compile(
            "(?U)[{}]|\\b(public)\\s+(?:[\\w-]+\\s+){0,3}?(?:class|interface|enum|record)\\s+([\\w$]+)");

    private JavaClasses() {}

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
    static Optional<String> mainClass(Path classes, Sources sources) throws IOException {
        var names = new ArrayList<String>();
        for (var file : Files.isDirectory(classes) ? SubmittedFiles.files(classes) : List.<Path>of()) {
            if (hasMain(new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file))))) {
                names.add(Names.of(classes, file).replaceFirst("\\.class$", "").replace('/', '.'));
            }
        }
        var code = sources.language().syntax().code(sources.texts().get(0).text());
        Comparator<String> preference = Comparator.<String, Boolean>comparing(
                        name -> declares(code, "public\\s+(\\w+\\s+)?", name))
                .thenComparing(name -> declares(code, "", name))
                .thenComparing(name -> simple(name).equals(Names.stem(sources.main())))
                .thenComparing(name -> simple(name).equals("Main"));
        return names.stream().max(preference);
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
    private static boolean hasMain(DataInputStream in) throws IOException {
        in.skipNBytes(8);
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
        boolean amongFields = nextMembersHaveMain(in, texts);
        return amongFields || nextMembersHaveMain(in, texts);
    }

    private static boolean nextMembersHaveMain(DataInputStream in, String[] texts) throws IOException {
        boolean found = false;
        for (int members = in.readUnsignedShort(); members > 0; members--) {
            int access = in.readUnsignedShort();
            var signature = texts[in.readUnsignedShort()] + texts[in.readUnsignedShort()];
            found |= Modifier.isStatic(access) && signature.equals("main([Ljava/lang/String;)V");
            for (int attributes = in.readUnsignedShort(); attributes > 0; attributes--) {
                in.skipNBytes(2);
                in.skipNBytes(in.readInt());
            }
        }
        return found;
    }
}
