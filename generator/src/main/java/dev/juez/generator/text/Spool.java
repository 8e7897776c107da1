package dev.juez.generator.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.TemporaryFolder;
import dev.juez.files.Text;
import dev.juez.generator.data.Values;
import dev.juez.generator.layout.Layout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** The bytes of one input: on the heap while they are few, and otherwise mapped from a file. */
public record Spool(ByteBuffer buffer) implements Content {
    private static final int ON_HEAP = 1 << 17;
    private static final long READ_ONTO_HEAP = 8 << 20;

    /** What {@code content} writes. A file that this needs has no name, so nothing is left whatever happens. */
    public static Spool of(Content content) throws IOException {
        try (var out = new Overflowing()) {
            content.writeTo(out);
            return new Spool(
                    out.channel == null
                            ? ByteBuffer.wrap(out.start.toByteArray())
                            : out.channel.map(FileChannel.MapMode.READ_ONLY, 0, out.channel.size()));
        }
    }

    /** The text of these values. */
    public static Spool of(Layout layout, Values values) {
        try {
            return of(out -> InputWriter.write(layout, values, out));
        } catch (IOException e) {
            throw TemporaryFolder.noRoom(e);
        }
    }

    /** What a file holds, in UTF-8 if it was saved in UTF-16. */
    public static Spool read(Path file) throws IOException {
        try (var channel = FileChannel.open(file)) {
            if (channel.size() > Integer.MAX_VALUE) {
                throw new BadInputException(Place.of(file), Message.of("generator", "input.too-large"));
            }
            if (channel.size() > READ_ONTO_HEAP) {
                return new Spool(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
            }
        }
        var bytes = Files.readAllBytes(file);
        boolean wide = bytes.length >= 2 && (bytes[0] & bytes[1] & 0xFE) == 0xFE && bytes[0] != bytes[1];
        // The mark is kept, so that the reader knows that the file was not clean.
        return new Spool(ByteBuffer.wrap(wide ? ("\uFEFF" + Text.decode(bytes)).getBytes(UTF_8) : bytes));
    }

    public int length() {
        return buffer.limit();
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        var chunk = new byte[Math.min(length(), 1 << 16)];
        for (int at = 0; at < length(); at += chunk.length) {
            int count = Math.min(chunk.length, length() - at);
            buffer.get(at, chunk, 0, count);
            out.write(chunk, 0, count);
        }
    }

    private static final class Overflowing extends OutputStream {
        private final ByteArrayOutputStream start = new ByteArrayOutputStream();
        private @Nullable FileChannel channel;

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int count) throws IOException {
            if (channel == null && start.size() + count > ON_HEAP) {
                channel = FileChannel.open(
                        Files.createTempFile("juez-", ".in"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
                start.writeTo(Channels.newOutputStream(channel));
            }
            (channel == null ? start : Channels.newOutputStream(channel)).write(bytes, from, count);
        }

        @Override
        public void close() throws IOException {
            if (channel != null) {
                channel.close();
            }
        }
    }
}
