package dev.juez.source.java.server;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;

/**
 * The fork server of {@code javac}, and of a main class that calls the compiler. Its arguments are those with which
 * {@code javac} compiles a sample, and then the fork library.
 */
final class CompilerServer {
    private static final int WARM_UP_ROUNDS = 2;

    private CompilerServer() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        var server = new JavaForkServer(arguments[arguments.length - 1]);
        var sample = new ArrayList<>(List.of("-encoding", "UTF-8", "-proc:none", "-d", "sample"));
        sample.addAll(List.of(arguments).subList(0, arguments.length - 1));
        var javac = ToolProvider.findFirst("javac").orElseThrow();
        var nowhere = new PrintWriter(Writer.nullWriter());
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            javac.run(nowhere, nowhere, sample.toArray(String[]::new));
        }
        var words = server.awaitRun();
        if (isOwnCompiler(words.get(0))) {
            System.exit(javac.run(System.out, System.err, compilerArguments(words)));
        }
        server.startMainClass(words);
    }

    private static boolean isOwnCompiler(String word) throws IOException {
        return word.startsWith("/")
                && Files.isSameFile(Path.of(word), Path.of(System.getProperty("java.home"), "bin", "javac"));
    }

    /** Those that start with {@code -J} are for the JVM, which has started already. */
    private static String[] compilerArguments(List<String> command) {
        return command.stream().skip(1).filter(word -> !word.startsWith("-J")).toArray(String[]::new);
    }
}
