package dev.juez.checker.cache;

import dev.juez.files.Content;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** The cache's private folder. It stays within its size limit by evicting the least recently used entries. */
final class CacheDirectory {
    /** Sizes are rounded up to this, which bounds the number of files too. */
    private static final int BLOCK_BYTES = 32 << 10;

    /** The folder is trimmed each time that 1/16 of its size limit has been written. */
    private static final int SLACK_DIVISOR = 16;

    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    private final Path folder;
    private final long mostBlocks;

    /** Grows by a byte for each block written, by any grader, so that a small run need not list the folder. */
    private final Path growthCounter;

    private CacheDirectory(Path folder, long mostBytes) {
        this.folder = folder;
        mostBlocks = mostBytes / BLOCK_BYTES;
        growthCounter = folder.resolve("tally");
    }

    static CacheDirectory open(Path folder, long mostBytes) throws IOException {
        if (!folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            return new CacheDirectory(Files.createDirectories(folder), mostBytes);
        }
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
        }
        if (!PRIVATE.containsAll(Files.getPosixFilePermissions(folder))) {
            Files.setPosixFilePermissions(folder, PRIVATE);
        }
        return new CacheDirectory(folder, mostBytes);
    }

    boolean isWritable() {
        return Files.isWritable(folder);
    }

    Path fileOf(String key) {
        return folder.resolve(Content.sha256(key));
    }

    /** Replaces a file by renaming. There is no fsync: an entry that a power cut damages fails its checksum. */
    void replace(Path file, Content content) {
        var draft = folder.resolve(
                "draft-" + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            try (var out = new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
                content.writeTo(out);
            }
            long size = Files.size(draft);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            markUsed(file);
            recordGrowth(size);
        } catch (IOException e) {
            evict(draft);
        }
    }

    void markUsed(Path file) {
        try {
            Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
        } catch (IOException e) {
            // It has been evicted, or the cache is read-only and nothing will be.
        }
    }

    /** Counts bytes that were written, and trims the folder when enough have accumulated. */
    void recordGrowth(long bytes) {
        try {
            var marks = new byte[(int) Math.min(blocks(bytes), mostBlocks)];
            Files.write(growthCounter, marks, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            if (Files.size(growthCounter) > mostBlocks / SLACK_DIVISOR && Files.deleteIfExists(growthCounter)) {
                trim();
            }
        } catch (IOException e) {
            // Another grader is trimming, or the next one that can write will.
        }
    }

    private record CacheFile(Path file, long blocks, FileTime used) {}

    /** Evicts the oldest files that exceed the limit, including drafts left by a grader that was killed. */
    private void trim() throws IOException {
        var all = new ArrayList<CacheFile>();
        try (var listing = Files.newDirectoryStream(folder)) {
            for (var file : listing) {
                try {
                    var attributes = Files.readAttributes(file, BasicFileAttributes.class);
                    all.add(new CacheFile(file, blocks(attributes.size()), attributes.lastModifiedTime()));
                } catch (NoSuchFileException e) {
                    // Another grader has just evicted it.
                }
            }
        } catch (DirectoryIteratorException e) {
            throw new IOException(e);
        }
        all.sort(Comparator.comparing(CacheFile::used).reversed());
        long room = mostBlocks - mostBlocks / SLACK_DIVISOR;
        for (var cacheFile : all) {
            room -= cacheFile.blocks();
            if (room < 0) {
                evict(cacheFile.file());
            }
        }
    }

    void evict(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            // Windows keeps a file that another grader has open; a later trimming takes it.
        }
    }

    private static long blocks(long bytes) {
        return bytes / BLOCK_BYTES + 1;
    }
}
