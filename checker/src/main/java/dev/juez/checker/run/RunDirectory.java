package dev.juez.checker.run;

import dev.juez.checker.Setup;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The files of one run: an empty working folder, and its own copy of the input, which is both standard input and
 * {@code ID.in}. A program thus learns nothing of where the test set is.
 */
public final class RunDirectory implements AutoCloseable {
    private final ScratchFolder scratch;
    private final Setup.Streams streams;
    private final Path root;
    private final Path folder;
    private final Path input;
    private final List<Path> outputs;
    private final @Nullable Path namedInput;
    private long inputBytes;

    private RunDirectory(ScratchFolder scratch, Setup.Streams streams) throws IOException {
        this.scratch = scratch;
        this.streams = streams;
        root = scratch.newFolder();
        folder = Files.createDirectory(root.resolve("work"));
        input = root.resolve("stdin");
        namedInput = streams.input().isEmpty() ? null : PathNames.resolve(folder, streams.input());
        outputs = streams.output().isEmpty()
                ? List.of(root.resolve("stdout"))
                : List.of(root.resolve("stdout"), PathNames.resolve(folder, streams.output()));
    }

    /** Creates a directory with this input. */
    public static RunDirectory prepare(ScratchFolder scratch, Content input, Setup.Streams streams) throws IOException {
        var directory = new RunDirectory(scratch, streams);
        try {
            directory.replaceInput(input);
            directory.linkNamedInput();
            return directory;
        } catch (IOException | RuntimeException e) {
            directory.close();
            throw e;
        }
    }

    /** Puts another input in place of the last, and empties standard output. */
    void replaceInput(Content content) throws IOException {
        // Written over, not emptied first: ext4 hurries to the disk whatever is written to a file just emptied.
        try (var file = Files.newByteChannel(input, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            content.writeTo(Channels.newOutputStream(file));
            inputBytes = file.position();
            file.truncate(inputBytes);
        }
        emptyStandardOutput();
    }

    /** Removes all that a run wrote, and any other file in the working folder, so that the input can be run again. */
    public void reset() throws IOException {
        if (!isUntouched()) {
            scratch.discard(folder);
            Files.createDirectory(folder);
            linkNamedInput();
        }
        emptyStandardOutput();
    }

    private void emptyStandardOutput() throws IOException {
        Files.newByteChannel(
                        outputs.get(0),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.TRUNCATE_EXISTING)
                .close();
    }

    /** Adds the named input file as a link, since the program may write to files in its working folder. */
    private void linkNamedInput() throws IOException {
        if (namedInput != null) {
            FileLinks.linkOrCopy(namedInput, input);
        }
    }

    Setup.Streams streams() {
        return streams;
    }

    /** Whether the program left nothing in the working folder. This relies on the sandbox forbidding new links. */
    boolean isUntouched() {
        var names = folder.toFile().list();
        return names != null
                && (namedInput == null ? names.length == 0 : names.length == 1 && Files.isSymbolicLink(namedInput));
    }

    /** The working folder. */
    public Path folder() {
        return folder;
    }

    /** The copy of the input. */
    public Path input() {
        return input;
    }

    /** The size of that copy. */
    public long inputBytes() {
        return inputBytes;
    }

    /** Standard input: that copy, or nothing if the program must open the file. */
    public @Nullable Path standardInput() {
        return streams.required() && namedInput != null ? null : input;
    }

    /** The name of the file that the program had to write, if it did not. */
    public Optional<String> missingOutput() {
        return Optional.of(streams.output())
                .filter(name -> streams.required() && !name.isEmpty() && !isWritten(outputs.get(1)));
    }

    private static boolean isWritten(Path file) {
        // isRegularFile comes first for speed: the file is usually missing, and isSymbolicLink would throw internally.
        return Files.isRegularFile(file) && !Files.isSymbolicLink(file);
    }

    /** Standard output, and then the named file if there is one. */
    public List<Path> outputs() {
        return outputs;
    }

    /** {@code ID.out} if the program wrote in it, or else standard output. */
    public Path judgedOutput() throws IOException {
        var named = outputs.get(outputs.size() - 1);
        if (isWritten(named) && (streams.required() || Files.size(named) > 0)) {
            var unused = named.toFile().setReadable(true);
            return named;
        }
        return outputs.get(0);
    }

    @Override
    public void close() {
        scratch.discard(root);
    }
}
