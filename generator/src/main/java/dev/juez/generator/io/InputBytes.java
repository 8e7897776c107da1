package dev.juez.generator.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.SpillingOutputStream;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.text.TextFiles;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.layout.InputLayout;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** The bytes of one input: on the heap if it is small, and otherwise mapped from a file. */
public record InputBytes(ByteBuffer buffer) implements Content {
    private static final int ON_HEAP = 1 << 17;
    private static final long READ_ONTO_HEAP = 8 << 20;

    /** Captures what {@code content} writes. Any temporary file is unlinked when opened, so a crash leaves nothing. */
    public static InputBytes of(Content content) throws IOException {
        try (var out = new SpillingStream()) {
            content.writeTo(out);
            return new InputBytes(
                    out.channel == null
                            ? ByteBuffer.wrap(out.bytesInMemory().orElseThrow())
                            : out.channel.map(FileChannel.MapMode.READ_ONLY, 0, out.channel.size()));
        }
    }

    /** Writes these values as an input's text. */
    public static InputBytes of(InputLayout layout, InputValues values) {
        try {
            return of(out -> InputWriter.write(layout, values, out));
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /** Reads a file, converting it to UTF-8 if it was saved in UTF-16. */
    public static InputBytes read(Path file) throws IOException {
        try (var channel = FileChannel.open(file)) {
            if (channel.size() > Integer.MAX_VALUE) {
                throw new BadInputException(Place.of(file), Message.of("generator", "input.too-large"));
            }
            if (channel.size() > READ_ONTO_HEAP) {
                return new InputBytes(channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
            }
        }
        var bytes = Files.readAllBytes(file);
        boolean utf16 = TextFiles.isUtf16(bytes);
        // The byte order mark is kept, so that the reader reports the file as not clean.
        return new InputBytes(ByteBuffer.wrap(utf16 ? ("\uFEFF" + TextFiles.decode(bytes)).getBytes(UTF_8) : bytes));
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

    private static final class SpillingStream extends SpillingOutputStream {
        private @Nullable FileChannel channel;

        SpillingStream() {
            super(ON_HEAP);
        }

        @Override
        protected OutputStream openFile() throws IOException {
            channel = FileChannel.open(
                    Files.createTempFile("juez-", ".in"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            return Channels.newOutputStream(channel);
        }
    }
}
