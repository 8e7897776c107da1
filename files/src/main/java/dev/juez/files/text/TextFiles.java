package dev.juez.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * The one place where a user's bytes become text. A byte-order mark decides the encoding; without one it is UTF-8, and
 * bytes that are not valid UTF-8 are Windows-1252 or a stated encoding. Statistical detectors are not used, because
 * they misread short Spanish texts.
 */
public final class TextFiles {
    /** The size limit of a spec, a YAML file or a source file. */
    public static final int MAX_BYTES = 4 << 20;

    public static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private TextFiles() {}

    /** The file's text, with {@code \n} for every line end. */
    public static String read(Path file) {
        return decode(bytesOf(file));
    }

    /** A text file's bytes, for a reader that must keep them as they are. */
    public static byte[] bytesOf(Path file) {
        try (var in = Files.newInputStream(file)) {
            var bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new BadInputException(Place.of(file), Message.of("files", "file.too-large", MAX_BYTES >> 20));
            }
            return bytes;
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** Opens a file of any size. One that is marked as UTF-16 is read as UTF-8, and any other as it is. */
    public static InputStream openAsUtf8(Path file) throws IOException {
        var in = new BufferedInputStream(Files.newInputStream(file));
        try {
            in.mark(2);
            boolean utf16 = isUtf16(in.readNBytes(2));
            in.reset();
            return utf16
                    ? ReaderInputStream.builder()
                            .setReader(new InputStreamReader(in, StandardCharsets.UTF_16))
                            .setCharset(UTF_8)
                            .get()
                    : in;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    /** Decodes a text, with no byte-order mark and with {@code \n} for every line end. */
    public static String decode(byte[] bytes) {
        return decode(bytes, WINDOWS_1252);
    }

    /** As {@link #decode(byte[])}, with the encoding that the text states in place of Windows-1252. */
    public static String decode(byte[] bytes, Charset stated) {
        var charset = charsetOf(bytes, stated);
        var text = charset.equals(WINDOWS_1252) ? decodeMixed(bytes) : new String(bytes, charset);
        return (text.startsWith("\uFEFF") ? text.substring(1) : text)
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** UTF-8, in which each byte that is no part of a character is Windows-1252, as after pasting from an old file. */
    public static String decodeMixed(byte[] bytes) {
        var undecoded = ByteBuffer.wrap(bytes);
        var text = CharBuffer.allocate(bytes.length);
        var decoder = UTF_8.newDecoder();
        while (decoder.reset().decode(undecoded, text, true).isError()) {
            byte stray = undecoded.get();
            char character = new String(new byte[] {stray}, WINDOWS_1252).charAt(0);
            // The five bytes that Windows-1252 leaves undefined stay different from each other.
            text.put(character == '\uFFFD' ? (char) (stray & 0xFF) : character);
        }
        return text.flip().toString();
    }

    /** The encoding of these bytes. Decoding with it keeps a byte-order mark as the first character. */
    public static Charset charsetOf(byte[] bytes) {
        return charsetOf(bytes, WINDOWS_1252);
    }

    /** As {@link #charsetOf(byte[])}, with {@code fallback} for bytes that are neither UTF-16 nor valid UTF-8. */
    public static Charset charsetOf(byte[] bytes, Charset fallback) {
        if (isUtf16(bytes)) {
            return bytes[0] == (byte) 0xFF ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return UTF_8;
        } catch (CharacterCodingException e) {
            return fallback;
        }
    }

    /** Whether these bytes start with a byte-order mark of UTF-16. */
    public static boolean isUtf16(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        return mark == 0xFFFE || mark == 0xFEFF;
    }

    /** A text that juez carries in its jar, named as for {@link Class#getResourceAsStream}. */
    public static String resource(Class<?> beside, String name) {
        try (var in = requireNonNull(beside.getResourceAsStream(name), name)) {
            return decode(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
