package dev.juez.benchmark;

import static java.util.Objects.requireNonNull;

import dev.juez.files.disk.FolderTrees;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** A temporary folder, with a cache of its own, in which shell commands are run and timed. */
final class BenchmarkFolder implements AutoCloseable {
    /** A command prefix that limits the JVM to a small heap. */
    static final String SMALL_HEAP = "JDK_JAVA_OPTIONS=-Xmx256m ";

    private final Path checkout;
    private final Path folder;

    BenchmarkFolder(Path checkout) throws IOException {
        this.checkout = checkout;
        folder = Files.createTempDirectory("juez-benchmark-");
    }

    Path checkout() {
        return checkout;
    }

    Path path(String name) {
        return folder.resolve(name);
    }

    void write(String name, String text) throws IOException {
        Files.createDirectories(requireNonNull(path(name).getParent()));
        Files.writeString(path(name), text);
    }

    /** Compiles a C program to a static executable of this name. */
    void compile(String name, String source) throws IOException {
        write(name + ".c", source);
        runTimed("gcc -O2 -static -o " + name + " " + name + ".c");
    }

    /** Starts a command, whose output goes to this file. It finds {@code juez}, {@code $JAVA} and {@code $CLASSES}. */
    Process start(String command, String log) throws IOException {
        var builder = new ProcessBuilder("sh", "-ec", command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(path(log).toFile());
        var environment = builder.environment();
        environment.put("PATH", checkout + File.pathSeparator + environment.get("PATH"));
        environment.put("XDG_CACHE_HOME", path("cache").toString());
        environment.put(
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString());
        environment.put("CLASSES", System.getProperty("java.class.path"));
        environment.keySet().removeIf(name -> name.startsWith("JUEZ_BROKER"));
        return builder.start();
    }

    /** Runs a shell command, which must succeed, and returns the seconds that it took. */
    double runTimed(String command) throws IOException {
        long start = System.nanoTime();
        int exit = start(command, "log").onExit().join().exitValue();
        double seconds = (double) (System.nanoTime() - start) / 1e9;
        if (exit != 0) {
            throw new IOException(command + " ended with " + exit + ":\n" + Files.readString(path("log")));
        }
        return seconds;
    }

    /** The median time of each command. The commands take turns, so that a change in load affects all alike. */
    double[] medianSeconds(int runs, String... commands) throws IOException {
        var times = new double[commands.length][runs];
        for (int run = 0; run < runs; run++) {
            for (int i = 0; i < commands.length; i++) {
                times[i][run] = runTimed(commands[i]);
            }
        }
        return Arrays.stream(times)
                .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[runs / 2])
                .toArray();
    }

    @Override
    public void close() {
        FolderTrees.delete(folder);
    }
}
