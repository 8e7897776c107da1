package dev.juez.source.java;

import dev.juez.files.path.PathNames;
import dev.juez.source.grouping.SubmittedFiles;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the {@code main} methods of compiled classes, without loading a student's class into this JVM. */
final class ClassFiles {
    private static final int CLASS_VERSION_OF_JAVA_25 = 69;

    /** The kinds of {@code main} that a class may have, from the least preferred. */
    enum MainKind {
        NONE,
        /** A {@code main} that only Java 25 can start, but compiled by an older JDK. */
        TOO_NEW,
        /** A {@code main} that is not static or takes no arguments, as Java 25 allows. */
        SIMPLE,
        CLASSIC
    }

    private ClassFiles() {}

    /** The kind of {@code main} in each class under a build's folder, by the class's full name. */
    static Map<String, MainKind> mainMethods(Path buildFolder) throws IOException {
        var classes = buildFolder.resolve("classes");
        var mains = new LinkedHashMap<String, MainKind>();
        for (var file : Files.isDirectory(classes) ? SubmittedFiles.files(classes) : List.<Path>of()) {
            if (!PathNames.extension(file).equals("class")) {
                continue;
            }
            mains.put(
                    PathNames.nameOf(classes, file)
                            .replaceFirst("\\.class$", "")
                            .replace('/', '.'),
                    mainOf(new DataInputStream(new ByteArrayInputStream(Files.readAllBytes(file)))));
        }
        return mains;
    }

    /** Reads a class file as chapter 4 of the JVM's specification lays it out. */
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
