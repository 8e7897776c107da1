package dev.juez.source.java.unittests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.SimpleJavaFileObject;

/** A source file whose text can be changed between compilations. The file itself stays as it is. */
final class EditableSource extends SimpleJavaFileObject {
    private static final String TESTS_FOLDER = "juez_unit/tests/";

    private final String file;
    private String text;

    EditableSource(String file) throws IOException {
        super(Path.of(file).toUri(), Kind.SOURCE);
        this.file = file;
        text = Files.readString(Path.of(file));
    }

    boolean isTeachers() {
        return file.startsWith(TESTS_FOLDER);
    }

    /** The name that the teacher gave to a file of tests. */
    String teachersName() {
        return file.substring(TESTS_FOLDER.length());
    }

    String text() {
        return text;
    }

    void replace(int start, int end, String code) {
        text = text.substring(0, start) + code + text.substring(end);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public String getName() {
        return file;
    }
}
