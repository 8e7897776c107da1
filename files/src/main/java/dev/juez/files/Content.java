package dev.juez.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Bytes that can be written out any number of times, without having to be held in memory. */
@FunctionalInterface
public interface Content {
    /** Writes all the bytes, and leaves {@code out} open. */
    void writeTo(OutputStream out) throws IOException;

    /** This text in UTF-8. */
    static Content of(String text) {
        return of(text.getBytes(UTF_8));
    }

    /** These bytes, which the caller no longer changes. */
    static Content of(byte[] bytes) {
        return out -> out.write(bytes);
    }

    /** What this file holds at the time of each writing. */
    static Content of(Path file) {
        return out -> Files.copy(file, out);
    }

    /** The SHA-256 of this text in UTF-8. */
    static String sha256(String text) {
        try {
            return of(text).sha256();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All the bytes at once, for content known to be small. */
    default byte[] bytes() throws IOException {
        var out = new ByteArrayOutputStream();
        writeTo(out);
        return out.toByteArray();
    }

    /** The SHA-256 of the bytes, in lower-case hexadecimal. */
    default String sha256() throws IOException {
        try {
            var digest = MessageDigest.getInstance("SHA-256");
            writeTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
