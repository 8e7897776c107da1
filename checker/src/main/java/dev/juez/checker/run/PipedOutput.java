package dev.juez.checker.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.files.concurrent.ThreadPool;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.OperatingSystem;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Gives a program a pipe as its standard output, and copies from that into the output file. Opening {@code /dev/stdout}
 * empties a file, but not a pipe or a terminal. Other programs get the file itself, since a pipe makes each write
 * slower, and Node drops what it has yet to write to a pipe when a program calls {@code process.exit}.
 */
public final class PipedOutput {
    private static final List<String> NAMES_OF_STANDARD_OUTPUT = List.of("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1");

    private PipedOutput() {}

    /** Whether any of these files, which make up a program, names standard output as a path. */
    public static boolean isNeededBy(List<Path> files) throws IOException {
        if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
            return false;
        }
        for (var file : files) {
            try (var in = Files.newInputStream(file)) {
                var content = new String(in.readNBytes(TextFiles.MAX_BYTES), ISO_8859_1);
                if (NAMES_OF_STANDARD_OUTPUT.stream().anyMatch(content::contains)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Carries out the run, whose output ends up in the file that it names. */
    public static RunResult run(RunRequest run, Runner runner, NamedPipePool pipes) throws IOException {
        try (var pair = pipes.borrow()) {
            var pipe = pair.fromProgram().toFile();
            // Held at both ends for a moment, so that opening each end does not wait for the other.
            var bothEnds = new RandomAccessFile(pipe, "rw");
            var reader = new FileInputStream(pipe);
            var keptOpen = new FileOutputStream(pipe);
            bothEnds.close();
            var copying = ThreadPool.startAlone(
                    () -> copyWithin(reader, run.outputs().get(0), run.limits().outputBytes()));
            var outputs = Stream.concat(
                    Stream.of(pair.fromProgram()), run.outputs().stream().skip(1));
            RunResult result;
            try (keptOpen) {
                result = runner.run(run.withOutputs(outputs.toList()));
            }
            return ThreadPool.awaitIo(copying)
                    ? result
                    : new RunResult(
                            new RunEnding.OverLimit(RunEnding.Resource.OUTPUT),
                            result.wall(),
                            result.usage(),
                            result.errorOutput());
        }
    }

    /** False if there is more than the limit. The pipe is then closed, which stops the program. */
    private static boolean copyWithin(InputStream pipe, Path file, long limitBytes) throws IOException {
        try (pipe;
                var out = Files.newOutputStream(file)) {
            var buffer = new byte[1 << 16];
            long copied = 0;
            for (int count; copied <= limitBytes && (count = pipe.read(buffer)) >= 0; copied += count) {
                out.write(buffer, 0, count);
            }
            return copied <= limitBytes;
        }
    }
}
