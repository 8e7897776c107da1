package dev.juez.files.disk;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Collects bytes in memory while they are few, and moves them all to a file once they pass a limit. */
public abstract class SpillingOutputStream extends OutputStream {
    private final int limitBytes;
    private final ByteArrayOutputStream memory = new ByteArrayOutputStream();
    private @Nullable OutputStream file;

    protected SpillingOutputStream(int limitBytes) {
        this.limitBytes = limitBytes;
    }

    /** Opens the file. Called at most once, when the limit is passed. */
    protected abstract OutputStream openFile() throws IOException;

    /** All the bytes that were written, unless they went to the file. */
    public Optional<byte[]> bytesInMemory() {
        return file == null ? Optional.of(memory.toByteArray()) : Optional.empty();
    }

    @Override
    public void write(int value) throws IOException {
        withRoomFor(1).write(value);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        withRoomFor(count).write(bytes, from, count);
    }

    private OutputStream withRoomFor(int count) throws IOException {
        if (file == null && count > limitBytes - memory.size()) {
            file = openFile();
            memory.writeTo(file);
        }
        return file == null ? memory : file;
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
