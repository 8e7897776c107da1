package dev.juez.files.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Text as people save it: UTF-8 with or without a mark, UTF-16 or Windows-1252, with any kind of line end.
 *
 * @hidden
 */
public final class TextFiles {
    /** The most that a spec, a YAML file or a source file may weigh. */
    public static final int MAX_BYTES = 4 << 20;

    private static final Charset WINDOWS = Charset.forName("windows-1252");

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

    /** The text that these bytes stand for, with {@code \n} for every line end. */
    public static String decode(byte[] bytes) {
        return decode(bytes, WINDOWS);
    }

    /** The same for bytes that say which encoding they are in. That is believed unless they are valid UTF-8. */
    public static String decode(byte[] bytes, Charset stated) {
        var charset = charsetOf(bytes);
        var text = !charset.equals(WINDOWS)
                ? new String(bytes, charset)
                : stated.equals(WINDOWS) ? decodeMixed(bytes) : new String(bytes, stated);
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
            char character = new String(new byte[] {stray}, WINDOWS).charAt(0);
            // The five bytes that Windows-1252 leaves undefined stay different from each other.
            text.put(character == '\uFFFD' ? (char) (stray & 0xFF) : character);
        }
        return text.flip().toString();
    }

    /** The encoding of these bytes. Decoding with it keeps a byte-order mark as the first character. */
    public static Charset charsetOf(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || mark == 0xFEFF) {
            return mark == 0xFFFE ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes));
            return UTF_8;
        } catch (CharacterCodingException e) {
            return WINDOWS;
        }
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
