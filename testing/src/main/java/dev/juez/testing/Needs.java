package dev.juez.testing;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Skips a test, with the reason, on a machine that lacks what it needs. In CI the test fails instead. */
public final class Needs {
    private Needs() {}

    /** Needs each of these programs on the {@code PATH}. */
    public static void programs(String... names) {
        for (var name : names) {
            program(name);
        }
    }

    /** Needs this program on the {@code PATH}, and says where it is. */
    public static Path program(String name) {
        var found = onPath(name);
        that(found.isPresent(), "`" + name + "` is not installed");
        return found.orElseThrow();
    }

    /** Needs a condition of the machine; {@code otherwise} says what is missing. */
    public static void that(boolean available, String otherwise) {
        if (Boolean.parseBoolean(System.getenv("CI"))) {
            Assertions.assertTrue(available, otherwise);
        }
        Assumptions.assumeTrue(available, otherwise);
    }

    private static Optional<Path> onPath(String name) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .flatMap(folder -> Stream.of(Path.of(folder, name), Path.of(folder, name + ".exe")))
                .filter(Files::isExecutable)
                .findFirst();
    }

    /**
     * Returns a command prefix that mounts a private tmpfs with these options at {@code folder}, for that command only.
     */
    public static List<String> smallDiskPrefix(Path folder, String options) throws IOException, InterruptedException {
        programs("unshare", "mount");
        var script = "mount -t tmpfs -o %s none '%s' && exec \"$@\"".formatted(options, folder);
        var start = List.of("unshare", "-rm", "sh", "-c", script, "sh");
        that(new ProcessBuilder(start).start().waitFor() == 0, "this user may not mount a small disk");
        return start;
    }

    /** Needs a real package. These are not ours to publish, so where none lies beside the checkout even CI skips. */
    public static Path realPackage(String name) {
        var root = Checkout.path("../shared/outside/" + name);
        Assumptions.assumeTrue(Files.isDirectory(root), root + " is missing");
        return root;
    }
}
