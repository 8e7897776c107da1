package dev.juez.files.zip;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.ZipException;
import org.apache.commons.compress.MemoryLimitException;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * Copies an untrusted 7z or tar into a zip, so that {@link ZipReader}'s guards apply to it too. Such an archive can only
 * be read from its start, so the copy is stopped as soon as it passes a limit.
 */
public final class ArchiveRepacker {
    private static final int MOST_DECODER_KIB = 128 << 10;
    private static final int MOST_HEADER_BYTES = 64 << 10;
    private static final int LONGEST_NAME = 4096;
    private static final long MOST_INDEX_BYTES = 24 << 20;

    private final long mostBytes;
    private long bytesRead;
    private long indexBytes;

    /** How the copy ended. */
    public enum Outcome {
        REPACKED,
        TOO_LARGE,
        /** It has a password, or needs too much memory to decompress. */
        LOCKED,
        DAMAGED
    }

    private static final class OverLimitException extends IOException {
        private static final long serialVersionUID = 1;
    }

    /** Reads an entry's content, as {@link InputStream#read(byte[])} does. */
    private interface EntryData {
        int read(byte[] buffer) throws IOException;
    }

    /** Bounds what is read outside a tar's files, since the library holds a long name or a header in memory. */
    private static final class HeaderLimit extends ProxyInputStream {
        private long left = MOST_HEADER_BYTES;

        HeaderLimit(InputStream in) {
            super(in);
        }

        @Override
        protected void afterRead(int count) throws IOException {
            left -= Math.max(count, 0);
            if (left < 0) {
                throw new OverLimitException();
            }
        }
    }

    public ArchiveRepacker(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** How many bytes have been decompressed, whatever the outcome. */
    public long bytesRead() {
        return bytesRead;
    }

    /**
     * Writes the zip, which is of use only if the outcome is {@link Outcome#REPACKED}.
     *
     * @throws IOException if {@code zip} cannot be written
     */
    public Outcome repack(Path archive, Path zip) throws IOException {
        var target = new ProxyOutputStream(new BufferedOutputStream(Files.newOutputStream(zip))) {
            @Override
            protected void handleIOException(IOException e) {
                // Keeps a full disk apart from a damaged archive.
                throw new UncheckedIOException(e);
            }
        };
        try (target;
                var out = new ZipArchiveOutputStream(target);
                var in = new BufferedInputStream(Files.newInputStream(archive))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            in.mark(8);
            var start = in.readNBytes(8);
            in.reset();
            if (SevenZFile.matches(start, start.length)) {
                copy7z(archive, out);
            } else {
                copyTar(decompressed(in, start), out);
            }
            return Outcome.REPACKED;
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        } catch (OverLimitException e) {
            return Outcome.TOO_LARGE;
        } catch (PasswordRequiredException | MemoryLimitException e) {
            return Outcome.LOCKED;
        } catch (IOException | RuntimeException e) {
            return Outcome.DAMAGED;
        }
    }

    /** Goes by the content, since a browser may decompress a {@code .tar.gz} and keep its name. */
    private static InputStream decompressed(InputStream in, byte[] start) throws IOException {
        if (GzipCompressorInputStream.matches(start, start.length)) {
            return GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get();
        }
        if (XZCompressorInputStream.matches(start, start.length)) {
            return XZCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .setMemoryLimitKiB(MOST_DECODER_KIB)
                    .get();
        }
        return BZip2CompressorInputStream.matches(start, start.length) ? new BZip2CompressorInputStream(in, true) : in;
    }

    private void copy7z(Path archive, ZipArchiveOutputStream out) throws IOException {
        try (var file = SevenZFile.builder()
                .setPath(archive)
                .setMaxMemoryLimitKiB(MOST_DECODER_KIB)
                .get()) {
            for (var entry = file.getNextEntry(); entry != null; entry = file.getNextEntry()) {
                // 7-Zip keeps a Unix mode in the upper half of the Windows attributes.
                boolean link = entry.getHasWindowsAttributes()
                        && ((entry.getWindowsAttributes() >>> 16) & UnixStat.FILE_TYPE_FLAG) == UnixStat.LINK_FLAG;
                copy(entry.getName() + (entry.isDirectory() ? "/" : ""), link, file::read, out);
            }
        }
    }

    private void copyTar(InputStream in, ZipArchiveOutputStream out) throws IOException {
        var limit = new HeaderLimit(in);
        try (var tar = new TarArchiveInputStream(limit, "UTF-8")) {
            for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isCheckSumOK()) {
                    throw new ZipException(entry.getName());
                }
                count(MOST_HEADER_BYTES - limit.left);
                limit.left = entry.isDirectory() ? MOST_HEADER_BYTES : Long.MAX_VALUE;
                copy(entry.getName(), entry.isSymbolicLink() || entry.isLink(), tar::read, out);
                limit.left = MOST_HEADER_BYTES;
            }
            if (indexBytes == 0) {
                throw new ZipException("no entry");
            }
            // A compressed stream's checksum is at its end.
            limit.left = Long.MAX_VALUE;
            copyData(limit::read, OutputStream.nullOutputStream());
        }
    }

    private void copy(String name, boolean link, EntryData data, ZipArchiveOutputStream out) throws IOException {
        var entry = new ZipArchiveEntry(name.substring(0, Math.min(name.length(), LONGEST_NAME)));
        indexBytes += entry.getName().length() + MOST_INDEX_BYTES / ZipReader.MOST_ENTRIES;
        if (indexBytes > MOST_INDEX_BYTES) {
            throw new OverLimitException();
        }
        if (link) {
            entry.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
        }
        out.putArchiveEntry(entry);
        copyData(data, out);
        out.closeArchiveEntry();
    }

    private void copyData(EntryData data, OutputStream out) throws IOException {
        var buffer = new byte[1 << 15];
        for (int size = data.read(buffer); size > 0; size = data.read(buffer)) {
            count(size);
            out.write(buffer, 0, size);
        }
    }

    private void count(long bytes) throws OverLimitException {
        bytesRead += bytes;
        if (bytesRead > mostBytes) {
            throw new OverLimitException();
        }
    }
}
