package dev.juez.formats.folder;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.JunkFiles;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.files.zip.ZipReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Unpacks a problem's zip. A link becomes a copy of what it points to, which must be in the zip too. */
public final class PackageZip {
    private static final long MOST_BYTES = 8L << 30;
    private static final int LONGEST_LINK = 4096;
    private static final int MOST_HOPS = 8;

    private final Path file;
    private final Path top;
    private final NavigableMap<String, ZipReader.Entry> entries = new TreeMap<>();
    private long bytesLeft = MOST_BYTES;
    private int filesLeft = ZipReader.MOST_ENTRIES;

    private PackageZip(Path file, Path top) {
        this.file = file;
        this.top = top;
    }

    /** Whether this is a file with the extension of a zipped package. */
    public static boolean isZipFile(Path file) {
        return Files.isRegularFile(file) && PathNames.extension(file).matches("zip|kpp");
    }

    /**
     * Unpacks the whole zip into a new folder.
     *
     * @throws BadInputException if any of it is unsafe, damaged or too large
     */
    public static void unpack(Path file, Path folder) {
        try (var zip = ZipReader.open(file)) {
            new PackageZip(file, Files.createDirectories(folder)).unpack(zip);
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    private void unpack(ZipReader zip) {
        for (var entry : zip.entries()) {
            if (entry.kind() == ZipReader.Kind.ESCAPES || entry.kind() == ZipReader.Kind.UNREADABLE) {
                throw refusal(entry.kind() == ZipReader.Kind.UNREADABLE ? "zip.locked" : "zip.escapes", entry.name());
            }
            if (entry.kind() != ZipReader.Kind.FOLDER
                    && Stream.of(entry.name().replace(".github/classroom/", "").split("/", -1))
                            .noneMatch(JunkFiles::isJunk)) {
                entries.put(entry.name(), entry);
            }
        }
        if (entries.values().stream().mapToDouble(ZipReader.Entry::bytes).sum() > (double) MOST_BYTES) {
            throw refusal("zip.too-large", MOST_BYTES >> 30);
        }
        entries.forEach((name, entry) -> write(entry, name, 0));
    }

    private void write(ZipReader.Entry entry, String name, int hops) {
        bytesLeft -= entry.bytes();
        if (bytesLeft < 0 || filesLeft-- <= 0) {
            throw refusal("zip.too-large", MOST_BYTES >> 30);
        }
        var target = PathNames.resolve(top, name);
        if (entry.kind() == ZipReader.Kind.LINK && (entry.bytes() > LONGEST_LINK || hops == MOST_HOPS)) {
            throw refusal("zip.escapes", entry.name());
        }
        try {
            Files.createDirectories(requireNonNull(target.getParent()));
            entry.unpackTo(target);
            if (entry.kind() == ZipReader.Kind.LINK) {
                var way = TextFiles.read(target);
                Files.delete(target);
                follow(entry, way, name, hops);
            }
        } catch (ZipException e) {
            throw new BadInputException(Place.of(file), Message.of("files", "zip.damaged"));
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    private void follow(ZipReader.Entry link, String way, String name, int hops) {
        var pointed =
                way.contains("\0") || way.startsWith("/") ? top : PathNames.resolve(top, link.name() + "/../" + way);
        var inside = pointed.startsWith(top) && !pointed.equals(top) ? PathNames.nameOf(top, pointed) : "";
        var meant = entries.containsKey(inside)
                ? entries.subMap(inside, true, inside, true)
                : entries.subMap(inside + "/", inside + "0");
        if (inside.isEmpty() || meant.isEmpty()) {
            throw refusal("zip.escapes", link.name());
        }
        meant.forEach((other, entry) -> write(entry, name + other.substring(inside.length()), hops + 1));
    }

    private BadInputException refusal(String key, Object subject) {
        return new BadInputException(Place.of(file), Message.of("formats", key, subject));
    }
}
