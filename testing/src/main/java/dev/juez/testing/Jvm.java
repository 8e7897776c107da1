package dev.juez.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Builds the command for a separate JVM, which a test can kill, limit in memory or give another temporary folder. */
public final class Jvm {
    private Jvm() {}

    /** The command that runs {@code main} with the tests' classes. */
    public static List<String> command(List<String> options, Class<?> main, Object... arguments) {
        var java = Path.of(System.getProperty("java.home"), "bin", "java");
        var command = new ArrayList<>(
                List.of(java.toString(), "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Stream.of(arguments).map(Object::toString).forEach(command::add);
        return command;
    }
}
