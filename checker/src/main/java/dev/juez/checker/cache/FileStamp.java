package dev.juez.checker.cache;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.concurrent.TimeUnit;

/**
 * The metadata that shows whether a file has changed, without reading the file.
 *
 * @param changed the status-change time, which no tool can set back; where there is none, the modification time
 * @param hasChangeTime whether {@code changed} is the status-change time, so that the stamp can be trusted in a later
 *     run
 */
record FileStamp(Object file, long size, FileTime modified, FileTime changed, boolean hasChangeTime) {
    /** The coarsest file systems keep times to two seconds. */
    private static final long TICK_MILLIS = 2000;

    static FileStamp of(Path file) throws IOException {
        if (file.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            var found = Files.readAttributes(file, "unix:fileKey,size,lastModifiedTime,ctime");
            return new FileStamp(
                    requireNonNull(found.get("fileKey")),
                    (Long) requireNonNull(found.get("size")),
                    (FileTime) requireNonNull(found.get("lastModifiedTime")),
                    (FileTime) requireNonNull(found.get("ctime")),
                    true);
        }
        var found = Files.readAttributes(file, BasicFileAttributes.class);
        return new FileStamp(
                file.toAbsolutePath(), found.size(), found.lastModifiedTime(), found.lastModifiedTime(), false);
    }

    /** Whether the last change is old enough that any further change will give a different stamp. */
    boolean isSettled() {
        return Math.abs(System.currentTimeMillis() - changed.toMillis()) > TICK_MILLIS;
    }

    String text() {
        return file + " " + size + " " + modified.to(TimeUnit.NANOSECONDS) + " " + changed.to(TimeUnit.NANOSECONDS);
    }
}
