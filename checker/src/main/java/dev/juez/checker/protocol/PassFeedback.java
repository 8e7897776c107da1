package dev.juez.checker.protocol;

import dev.juez.checker.run.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a multi-pass problem's checker leaves in its feedback folder on one pass, for itself on the next. A pass may be
 * run again to confirm its time, so each run starts from a copy of what the pass before left.
 */
public final class PassFeedback implements AutoCloseable {
    static final String NEXT_INPUT = "nextpass.in";

    private final ScratchFolder scratch;
    private final Path root;
    private Path earlier;
    private Path latest;

    public PassFeedback(ScratchFolder scratch) throws IOException {
        this.scratch = scratch;
        root = scratch.newFolder();
        earlier = newFolder();
        latest = newFolder();
    }

    void restoreInto(Path feedback) throws IOException {
        latest = newFolder();
        copyFiles(earlier, feedback);
    }

    void saveFrom(Path feedback) throws IOException {
        latest = newFolder();
        copyFiles(feedback, latest);
    }

    /** Ends a pass, and returns the input of the next one if the checker asked for it. */
    public Optional<Path> nextPass() throws IOException {
        var asked = latest.resolve(NEXT_INPUT);
        if (!Files.isRegularFile(asked)) {
            return Optional.empty();
        }
        var input = Files.move(asked, newFolder().resolve(NEXT_INPUT));
        earlier = latest;
        latest = newFolder();
        return Optional.of(input);
    }

    private Path newFolder() throws IOException {
        return Files.createTempDirectory(root, "pass");
    }

    /** Links are left out, since they could name a file that the checker may not read. */
    private static void copyFiles(Path from, Path to) throws IOException {
        try (var entries = Files.walk(from)) {
            for (var entry : entries.toList()) {
                var copy = to.resolve(from.relativize(entry));
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    Files.createDirectories(copy);
                } else if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                    Files.copy(entry, copy);
                }
            }
        }
    }

    @Override
    public void close() {
        scratch.discard(root);
    }
}
