package dev.juez.checker.run;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Gives a file a second name, on any system. */
public final class FileLinks {
    private FileLinks() {}

    /** Makes a symbolic link, or a copy where that is refused, as Windows does without a privilege. */
    public static void linkOrCopy(Path link, Path target) throws IOException {
        try {
            Files.createSymbolicLink(link, target);
        } catch (FileSystemException | UnsupportedOperationException e) {
            Files.copy(target, link);
        }
    }
}
