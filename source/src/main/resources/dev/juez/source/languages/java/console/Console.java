package juez_console;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;

/** Stands for java.io.Console, which a program has only at a terminal. */
public final class Console {
    private static final Console INSTANCE = new Console();

    private final BufferedReader reader = new BufferedReader(new InputStreamReader(Keyboard.input()));
    private final PrintWriter writer = new PrintWriter(System.out, true) {
        @Override
        public void write(String text, int start, int length) {
            super.write(text, start, length);
            flush();
        }
    };

    public static Console get() {
        return INSTANCE;
    }

    public String readLine() {
        try {
            return reader.readLine();
        } catch (IOException e) {
            throw new IOError(e);
        }
    }

    public String readLine(String prompt, Object... values) {
        return printf(prompt, values).readLine();
    }

    public char[] readPassword() {
        String line = readLine();
        return line == null ? null : line.toCharArray();
    }

    public char[] readPassword(String prompt, Object... values) {
        return printf(prompt, values).readPassword();
    }

    public Console printf(String format, Object... values) {
        System.out.printf(format, values);
        return this;
    }

    public Console format(String format, Object... values) {
        return printf(format, values);
    }

    public Reader reader() {
        return reader;
    }

    public PrintWriter writer() {
        return writer;
    }

    public void flush() {
        writer.flush();
    }
}
