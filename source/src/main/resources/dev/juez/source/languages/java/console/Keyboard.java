package juez_console;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Scanner;

/** Hands out standard input one value at a time, so that no reader keeps what another is to read. */
public final class Keyboard extends InputStream {
    private static InputStream source;
    private static Keyboard current;

    private final PushbackInputStream in;

    private Keyboard(InputStream in) {
        this.in = new PushbackInputStream(in);
    }

    /** Follows System.in, which a driver may replace. */
    public static synchronized InputStream input() {
        if (source != System.in) {
            source = System.in;
            current = new Keyboard(source);
        }
        return current;
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    /** Reads one value with the blanks after it, and the line's end if that comes next. */
    @Override
    public int read(byte[] buffer, int start, int most) throws IOException {
        int count = 0;
        boolean afterBlank = false;
        while (count < most) {
            int next = in.read();
            if (next < 0) {
                return count == 0 ? -1 : count;
            }
            if (afterBlank && next > ' ') {
                in.unread(next);
                break;
            }
            buffer[start + count++] = (byte) next;
            afterBlank = next <= ' ';
            if (next == '\n') {
                break;
            }
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** A nextLine whose value is not used, which after the input's end is a closing pause. */
    public static String lineOrNothing(Scanner scanner) {
        return scanner.hasNextLine() ? scanner.nextLine() : "";
    }

    /** The same for next. */
    public static void skipValue(Scanner scanner) {
        if (scanner.hasNext()) {
            scanner.next();
        }
    }

    /** Waits for an Enter that the case may not have, so it takes only a blank rest of a line. */
    public static void pause(Scanner scanner) {
        try {
            scanner.match();
        } catch (IllegalStateException hasReadNothing) {
            return;
        }
        scanner.skip("[ \\t\\r]*\\n?");
    }

    public static void pause() {}

    /** Declares what the call that it replaces does, since the program may catch that. */
    public static void pauseOrThrow() throws IOException {}

    public static void sleep(Object... time) throws InterruptedException {}
}
