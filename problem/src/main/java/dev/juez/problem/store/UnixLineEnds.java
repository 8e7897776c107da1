package dev.juez.problem.store;

import dev.juez.files.Content;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Converts CRLF line ends to LF as text is streamed. */
public final class UnixLineEnds {
    private UnixLineEnds() {}

    /** The same bytes, less each CR that stands before an LF. */
    public static Content convert(Content text) {
        return out -> rewrite(text, out);
    }

    /** Converts the line ends, and adds a final line break to text that is not empty and lacks one. */
    public static Content convertAndTerminate(Content text) {
        return out -> {
            if (rewrite(text, out) != '\n') {
                out.write('\n');
            }
        };
    }

    /** Returns the last byte, or LF if there was none. */
    private static int rewrite(Content text, OutputStream out) throws IOException {
        var filter = new Filter(out);
        text.writeTo(filter);
        if (filter.last == '\r') {
            out.write('\r');
        }
        return filter.last;
    }

    /** Holds back each CR until it has seen the byte after it. */
    private static final class Filter extends FilterOutputStream {
        private int last = '\n';

        Filter(OutputStream out) {
            super(out);
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            int from = offset;
            for (int at = offset; at < offset + length; at++) {
                if (last == '\r' && bytes[at] != '\n') {
                    out.write('\r');
                }
                if (bytes[at] == '\r') {
                    out.write(bytes, from, at - from);
                    from = at + 1;
                }
                last = bytes[at];
            }
            out.write(bytes, from, offset + length - from);
        }
    }
}
