package dev.juez.source.java.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;

/**
 * What every Java fork server does once it is warm: it waits for a run, and starts that run's main class. Any exception here
 * ends the run with an error, and it is then repeated in a fresh JVM.
 */
final class JavaForkServer {
    private final Method addToClassPath;
    private final WorkingFolderFields workingFolder;

    /** @param library the path of the fork library */
    JavaForkServer(String library) throws ReflectiveOperationException {
        System.load(library);
        workingFolder = new WorkingFolderFields();
        // A run may not read the server's folder, so every class that it needs from there is loaded now.
        Class.forName(MainMethod.class.getName());
        // A class loader of its own for the program would show in its messages, and in how it finds its resources.
        addToClassPath = ClassLoader.getSystemClassLoader()
                .getClass()
                .getDeclaredMethod("appendToClassPathForInstrumentation", String.class);
        addToClassPath.setAccessible(true);
    }

    /** The run's environment, an empty word and its command, each word ending in NUL. */
    private static native byte[] serveRuns();

    /** Returns in a new process for each run, with the words of its command that the server's does not have. */
    List<String> awaitRun() throws IOException, ReflectiveOperationException {
        // These change nothing yet, but a first call by reflection is slow.
        workingFolder.update();
        addToClassPath.invoke(ClassLoader.getSystemClassLoader(), ".");
        // A collection that the warm-up has brought near would otherwise happen in every run.
        System.gc();
        var words = List.of(new String(serveRuns(), UTF_8).split("\0", -1));
        workingFolder.update();
        return words.subList(words.indexOf("") + 1, words.size() - 1);
    }

    /** Does what {@code java} does with the words {@code -cp PATH CLASS ARGUMENT...}, where the class may be {@code @FILE}. */
    void startMainClass(List<String> words) throws IOException, ReflectiveOperationException {
        if (!words.get(0).equals("-cp")) {
            throw new IllegalArgumentException("not a command that this server knows");
        }
        var loader = ClassLoader.getSystemClassLoader();
        System.setProperty("java.class.path", words.get(1));
        for (var entry : words.get(1).split(":", -1)) {
            addToClassPath.invoke(loader, entry);
        }
        var name = words.get(2).startsWith("@") ? textOf(words.get(2).substring(1)) : words.get(2);
        try {
            MainMethod.call(Class.forName(name, false, loader), words.subList(3, words.size()));
        } catch (ReflectiveOperationException | LinkageError failure) {
            // The program's own handler of uncaught exceptions would be given this wrapper, and might exit with 0.
            Runtime.getRuntime().halt(1);
        }
    }

    private static String textOf(String file) throws IOException {
        try (var in = new FileInputStream(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
