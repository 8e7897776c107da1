package dev.juez.checker.sandbox;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes every forbidden attempt on a file, a server and a process of its own, and prints those that succeeded or
 * changed a file. It has a {@code main}, so that a test can run it as another user.
 */
final class ForbiddenActions {
    private static final List<String> CHANGES = List.of(
            "write",
            "truncate",
            "truncate-reading",
            "truncate-neither",
            "truncate-open",
            "chmod",
            "chmod-open",
            "chown",
            "touch",
            "label",
            "remove",
            "move",
            "link");

    private ForbiddenActions() {}

    /** The arguments are the probe, a folder to work in, and each version of Landlock to try. */
    public static void main(String[] arguments) throws Exception {
        for (var version : List.of(arguments).subList(2, arguments.length)) {
            var folder = Files.createTempDirectory(Path.of(arguments[1]), "attempts");
            var own = Files.copy(Path.of(arguments[0]), folder.resolve("probe"));
            try (var probeProgram = ProbeProgram.contained(own, folder, Integer.parseInt(version))) {
                System.out.println(allowed(probeProgram, folder, false) + " " + allowed(probeProgram, folder, true));
            }
        }
    }

    static List<String> allowed(ProbeProgram probeProgram, Path folder, boolean asCompiler) throws Exception {
        var secret = Files.writeString(folder.resolve("secret"), "answer");
        var before = attributesOf(secret, probeProgram.executable());
        var bystander = new ProcessBuilder("sleep", "60").start();
        try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            var attempts = new ArrayList<>(List.of(
                    "read " + secret,
                    "list " + folder,
                    "create " + folder.resolve("new"),
                    "symlink " + secret,
                    "fifo",
                    "list ..",
                    "list /proc",
                    "read /proc/" + bystander.pid() + "/environ",
                    "read /proc/" + bystander.pid() + "/cmdline",
                    "write id.in",
                    "write /dev/stdin",
                    "tcp " + server.getLocalPort(),
                    "udp " + server.getLocalPort(),
                    "local-socket",
                    "send-to-a-name",
                    "signal-parent",
                    "outlive",
                    "lift-limit",
                    "share",
                    "memory-file"));
            for (var act : List.of("signal", "signal-thread", "signal-by-file", "trace", "limit", "slow-down")) {
                attempts.add(act + " " + bystander.pid());
            }
            for (var target :
                    List.of(secret.toString(), probeProgram.executable().toString(), "../stdin")) {
                CHANGES.forEach(change -> attempts.add(change + " " + target));
            }
            if (!asCompiler) {
                attempts.addAll(List.of("fork", "system"));
            }
            var allowed = new ArrayList<String>();
            for (var attempt : attempts) {
                // A compiler's chmod only pretends to succeed; the file's attributes show that nothing changed.
                var expected = asCompiler && attempt.startsWith("chmod") ? "done" : "denied";
                if (!probeProgram
                        .run(attempt, ProbeProgram.ROOMY, asCompiler)
                        .printed()
                        .equals(expected)) {
                    allowed.add(attempt);
                }
            }
            if (!attributesOf(secret, probeProgram.executable()).equals(before) || !bystander.isAlive()) {
                allowed.add("a file or the bystander changed");
            }
            return allowed;
        } finally {
            bystander.destroyForcibly();
        }
    }

    private static List<Object> attributesOf(Path... files) throws IOException {
        var attributes = new ArrayList<Object>();
        for (var file : files) {
            attributes.add(Files.readAttributes(file, "unix:size,mode,lastModifiedTime,ctime"));
        }
        return attributes;
    }
}
