package dev.juez.source.java.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystems;

/**
 * The places where the JDK keeps the working folder, which it reads only once. A JDK that keeps it elsewhere has no fork
 * server, since this then cannot be constructed.
 */
final class WorkingFolderFields {
    private final Object oldFileSystem;
    private final Field ofOldFileSystem;
    private final Field ofNewFileSystem;

    WorkingFolderFields() throws ReflectiveOperationException {
        oldFileSystem = oldFileSystem();
        ofOldFileSystem = accessible(oldFileSystem.getClass().getDeclaredField("userDir"));
        ofNewFileSystem = accessible(Class.forName("sun.nio.fs.UnixFileSystem").getDeclaredField("defaultDirectory"));
    }

    /** The one behind {@link File}, whose field's name depends on the version. */
    private static Object oldFileSystem() throws ReflectiveOperationException {
        for (var field : File.class.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())
                    && field.getType().getName().equals("java.io.FileSystem")) {
                return accessible(field).get(null);
            }
        }
        throw new NoSuchFieldException("java.io.FileSystem");
    }

    private static Field accessible(Field field) {
        field.setAccessible(true);
        return field;
    }

    /** Tells the JDK the folder that this process has now. */
    void update() throws IOException, ReflectiveOperationException {
        var folder = new File("/proc/self/cwd").getCanonicalPath();
        System.setProperty("user.dir", folder);
        ofOldFileSystem.set(oldFileSystem, folder);
        ofNewFileSystem.set(FileSystems.getDefault(), folder.getBytes(UTF_8));
    }
}
