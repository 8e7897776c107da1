package dev.juez.files.zip;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.NaturalOrder;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Reads an untrusted zip. Entry names are never used as paths, and no entry unpacks to more than its declared size. */
public final class ZipReader implements AutoCloseable {
    /** The most entries that a zip may list, junk files included. */
    public static final int MOST_ENTRIES = 200_000;

    /** The limit on a zip's index, so that an overlong index is refused before it fills the heap. */
    private static final long MOST_INDEX_BYTES = 24 << 20;

    private final ZipFile file;

    /** What an entry is. */
    public enum Kind {
        FILE,
        FOLDER,
        /** Its content is the path that it points to. */
        LINK,
        /** Its path is absolute, or climbs out of the zip. */
        ESCAPES,
        /** It is encrypted, or compressed in a way that cannot be read. */
        UNREADABLE
    }

    /** One entry. */
    public final class Entry {
        private final ZipArchiveEntry entry;
        private final String name;

        private Entry(ZipArchiveEntry entry) {
            this.entry = entry;
            name = ZipEntryNames.decode(entry);
        }

        /** Its path, with {@code /} between names and none at the end. */
        public String name() {
            return name.replaceFirst("/$", "");
        }

        /** Its size once unpacked. */
        public long bytes() {
            return entry.getSize() < 0 ? Long.MAX_VALUE : entry.getSize();
        }

        public Kind kind() {
            if (name.matches("(?s)(/|[a-zA-Z]:).*|(.*/)?\\.\\.(/.*)?|.*\0.*")) {
                return Kind.ESCAPES;
            }
            if (name.isEmpty() || name.endsWith("/")) {
                return Kind.FOLDER;
            }
            // The library knows of more methods than the four that it has the code for.
            boolean readable =
                    file.canReadEntryData(entry) && Set.of(0, 8, 9, 12).contains(entry.getMethod());
            return !readable ? Kind.UNREADABLE : entry.isUnixSymlink() ? Kind.LINK : Kind.FILE;
        }

        /**
         * Writes the entry's content as a new file.
         *
         * @throws ZipException if the entry is damaged; any other exception concerns {@code target}
         */
        public void unpackTo(Path target) throws IOException {
            try (var out = new CheckedOutputStream(
                            Files.newOutputStream(target, StandardOpenOption.CREATE_NEW), new CRC32());
                    var in = damagedIfFails(() -> file.getInputStream(entry))) {
                var buffer = new byte[1 << 15];
                long left = bytes();
                for (int count; left >= 0 && (count = damagedIfFails(() -> in.read(buffer))) >= 0; left -= count) {
                    out.write(buffer, 0, count);
                }
                if (left != 0 || out.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException(name);
                }
            }
        }
    }

    private ZipReader(ZipFile file) {
        this.file = file;
    }

    /** Whether a file name ends in {@code .zip}. Documents and jars are zips too, but must not be unpacked. */
    public static boolean hasZipExtension(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /**
     * Opens a zip and reads its index.
     *
     * @throws BadInputException if the file is not a zip, or has too many entries
     */
    public static ZipReader open(Path path) {
        try {
            var channel = new BoundedChannel(Files.newByteChannel(path), MOST_INDEX_BYTES);
            try {
                var file = ZipFile.builder()
                        .setSeekableByteChannel(channel)
                        .setCharset(StandardCharsets.ISO_8859_1)
                        .setIgnoreLocalFileHeader(true)
                        .get();
                if (Collections.list(file.getEntries()).size() <= MOST_ENTRIES) {
                    channel.removeLimit();
                    return new ZipReader(file);
                }
            } catch (IOException | RuntimeException e) {
                if (!channel.isOverLimit()) {
                    channel.close();
                    throw new BadInputException(Place.of(path), Message.of("files", "zip.damaged"));
                }
            }
            channel.close();
            throw new BadInputException(Place.of(path), Message.of("files", "zip.too-many", MOST_ENTRIES));
        } catch (IOException e) {
            throw BadInputException.of(path, e);
        }
    }

    /** All entries, in the natural order of their names. */
    public List<Entry> entries() {
        return Collections.list(file.getEntries()).stream()
                .map(Entry::new)
                .sorted(Comparator.comparing(entry -> entry.name, NaturalOrder::compare))
                .toList();
    }

    private static <T> T damagedIfFails(Callable<T> reading) throws ZipException {
        try {
            return reading.call();
        } catch (Exception e) {
            throw new ZipException(e.getMessage());
        }
    }

    @Override
    public void close() {
        ZipFile.closeQuietly(file);
    }
}
