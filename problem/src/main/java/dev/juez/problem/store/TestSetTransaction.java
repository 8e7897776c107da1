package dev.juez.problem.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.ExitCleanup;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.Generation;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/**
 * Changes a problem's generated files all or nothing, and locks out other runs meanwhile. New files are written to a
 * staging folder, and the new manifest last: that commits the change. A run killed earlier has changed nothing. If a
 * run is killed later, the next run finishes the change from the two manifests.
 */
public final class TestSetTransaction implements AutoCloseable {
    private final ProblemFolder folder;
    private final FolderLock lock;
    private final ExitCleanup cleanup;

    private TestSetTransaction(ProblemFolder folder, FolderLock lock) {
        this.folder = folder;
        this.lock = lock;
        this.cleanup = new ExitCleanup(this::release);
    }

    /** Locks the problem, and finishes or discards what a killed run left. */
    public static TestSetTransaction open(ProblemFolder folder) {
        try {
            return resume(folder);
        } catch (IOException e) {
            throw BadInputException.ofWriting(folder.root(), e);
        }
    }

    private static TestSetTransaction resume(ProblemFolder folder) throws IOException {
        var lock = FolderLock.take(folder.staging())
                .orElseThrow(
                        () -> new BadInputException(Place.of(folder.root()), Message.of("problem", "folder.busy")));
        var transaction = new TestSetTransaction(folder, lock);
        try {
            return transaction.cleanup.runUninterrupted(() -> {
                if (Files.exists(folder.journal())) {
                    transaction.swap();
                }
                FolderTrees.delete(folder.staging().resolve("data"));
                return transaction;
            });
        } catch (IOException | RuntimeException e) {
            transaction.close();
            throw e;
        }
    }

    /** Makes these changes, which are the draft's difference from the folder. */
    public void commit(TestSetDraft draft, List<Generation.Change> changes) {
        var manifest = draft.manifest().text().getBytes(UTF_8);
        if (manifest.length > TextFiles.MAX_BYTES) {
            throw new BadInputException(
                    Place.of(folder.testsYaml()),
                    Message.of(
                            "problem",
                            "set.too-many-files",
                            draft.manifest().entries().size()));
        }
        try {
            for (var change : changes) {
                var content = draft.contentOf(change.path());
                if (content.isPresent()) {
                    cleanup.runUninterrupted(() -> stage(change.path(), content.get()));
                }
            }
            cleanup.runUninterrupted(() -> {
                AtomicFile.write(folder.journal(), Content.of(manifest));
                return swap();
            });
        } catch (IOException e) {
            throw BadInputException.ofWriting(folder.root(), e);
        }
    }

    private Path stage(String path, Content content) throws IOException {
        var file = folder.staging().resolve(path);
        Files.createDirectories(requireNonNull(file.getParent()));
        try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
        return file;
    }

    /**
     * Moves the staged files into place. Safe to interrupt and repeat; a file that the author has since edited is
     * spared.
     */
    private Path swap() throws IOException {
        var old = new GeneratedFiles(folder);
        var wanted = GeneratedManifest.read(folder.journal()).entries().keySet();
        for (var staged : FolderListing.beneath(folder.staging().resolve("data"))) {
            var file = folder.root().resolve(folder.staging().relativize(staged));
            if (Files.isRegularFile(staged) && (!Files.exists(file) || old.isUneditedGenerated(file))) {
                Files.createDirectories(requireNonNull(file.getParent()));
                Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        for (var path : old.manifest().entries().keySet()) {
            var file = folder.root().resolve(path);
            if (!wanted.contains(path) && old.isUneditedGenerated(file)) {
                Files.delete(file);
                deleteIfEmpty(requireNonNull(file.getParent()));
            }
        }
        return Files.move(folder.journal(), folder.manifest(), StandardCopyOption.ATOMIC_MOVE);
    }

    private static void deleteIfEmpty(Path emptied) throws IOException {
        try (var entries = Files.list(emptied)) {
            if (entries.findAny().isEmpty() && !Files.isSymbolicLink(emptied)) {
                Files.delete(emptied);
            }
        }
    }

    private void release() {
        try (lock) {
            if (!Files.exists(folder.journal())) {
                FolderListing.entriesIn(folder.staging(), name -> !name.equals(FolderLock.FILE))
                        .forEach(FolderTrees::delete);
            }
        } catch (IOException e) {
            throw BadInputException.of(folder.staging(), e);
        }
    }

    @Override
    public void close() {
        cleanup.close();
    }
}
