package dev.juez.source.java.server;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/** The fork server of programs and functions. Its argument is the fork library. */
final class ProgramServer {
    /** Enough for the JVM to compile its own hottest code. More makes the start longer and the runs no faster. */
    private static final int WARM_UP_ROUNDS = 3;

    private ProgramServer() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        var server = new JavaForkServer(arguments[0]);
        var ownClasses = new File(System.getProperty("java.class.path")).toURI().toURL();
        // Each round loads and links the program anew, as each run will.
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            try (var loader = new URLClassLoader(new URL[] {ownClasses}, ClassLoader.getPlatformClassLoader())) {
                MainMethod.call(loader.loadClass(TypicalProgram.class.getName()), List.of());
            }
        }
        server.startMainClass(server.awaitRun());
    }
}
