package juez_console;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Stands for java.lang.ProcessBuilder, with which beginners clear the screen. It starts nothing. */
public final class ProcessBuilder {
    public ProcessBuilder(String... command) {}

    public ProcessBuilder(List<String> command) {}

    public static Process exec(String... command) throws IOException {
        return new ProcessBuilder(command).start();
    }

    public ProcessBuilder command(String... command) {
        return this;
    }

    public ProcessBuilder inheritIO() {
        return this;
    }

    public Process start() throws IOException {
        return new EndedProcess();
    }

    private static final class EndedProcess extends Process {
        @Override
        public OutputStream getOutputStream() {
            return new ByteArrayOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return new ByteArrayInputStream(new byte[0]);
        }

        @Override
        public InputStream getErrorStream() {
            return getInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
