package dev.juez.files.zip;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** A read-only channel that fails once more than a given number of bytes has been read from it. */
final class BoundedChannel implements SeekableByteChannel {
    private final SeekableByteChannel file;
    private long left;

    BoundedChannel(SeekableByteChannel file, long allowance) {
        this.file = file;
        left = allowance;
    }

    boolean isOverLimit() {
        return left < 0;
    }

    void removeLimit() {
        left = Long.MAX_VALUE;
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        int count = file.read(into);
        left -= Math.max(0, count);
        if (isOverLimit()) {
            throw new IOException("read past the allowance");
        }
        return count;
    }

    @Override
    public int write(ByteBuffer from) {
        throw new NonWritableChannelException();
    }

    @Override
    public long position() throws IOException {
        return file.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        file.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
