package dev.juez.cli.output;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.disk.AtomicFile;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes output files, first backing up any existing file that juez did not write or that was edited since. It makes a
 * backup instead of refusing, because a regrading script must keep working and a finished grading must not be lost.
 */
public final class OutputWriter {
    private final Progress progress;

    private record Backup(Path original, Path copy) {}

    public OutputWriter(Progress progress) {
        this.progress = progress;
    }

    /** Returns whether a backup was kept. */
    public boolean write(Path file, Content content) {
        return write(List.of(file), () -> AtomicFile.write(file, content));
    }

    /** Runs a step that writes these files, and returns whether a backup was kept. */
    public boolean write(List<Path> files, Runnable writing) {
        var backups = new ArrayList<Backup>();
        var checksums = new HashMap<Path, OutputChecksums>();
        try {
            for (var file : files) {
                if (needsBackup(file, checksums)) {
                    backups.add(backUp(file));
                }
            }
            writing.run();
            recordChecksums(files);
        } finally {
            backups.removeIf(OutputWriter::deleteIfNeedless);
            warnOf(backups);
        }
        return !backups.isEmpty();
    }

    private static boolean needsBackup(Path file, Map<Path, OutputChecksums> checksums) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) == 0) {
                return false;
            }
            var real = file.toRealPath();
            return !checksums
                    .computeIfAbsent(requireNonNull(real.getParent()), OutputChecksums::new)
                    .isUntouched(real);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    private static Backup backUp(Path file) {
        int number = 1;
        while (Files.exists(backupName(file, number), LinkOption.NOFOLLOW_LINKS)) {
            number++;
        }
        var copy = backupName(file, number);
        try {
            return new Backup(file, Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES));
        } catch (IOException e) {
            throw BadInputException.ofWriting(copy, e);
        }
    }

    /** The backup keeps the file's extension, so that it still opens with a click. */
    private static Path backupName(Path file, int number) {
        var name = PathNames.nameOf(file).replaceFirst("(?<=.)(\\.[^.]*)?$", ".backup-" + number + "$1");
        return file.resolveSibling(name);
    }

    private static void recordChecksums(List<Path> files) {
        try {
            var byFolder = new HashMap<Path, List<Path>>();
            for (var file : files) {
                if (Files.isRegularFile(file)) {
                    var real = file.toRealPath();
                    byFolder.computeIfAbsent(requireNonNull(real.getParent()), folder -> new ArrayList<>())
                            .add(real);
                }
            }
            for (var folder : byFolder.entrySet()) {
                new OutputChecksums(folder.getKey()).add(folder.getValue());
            }
        } catch (IOException | BadInputException e) {
            // The outputs are saved. Without their checksums, the next run only makes a needless backup.
        }
    }

    /** A backup is needless if the writing failed, or wrote the same bytes again. */
    private static boolean deleteIfNeedless(Backup backup) {
        try {
            return Files.mismatch(backup.original(), backup.copy()) < 0 && Files.deleteIfExists(backup.copy());
        } catch (IOException e) {
            return false;
        }
    }

    private void warnOf(List<Backup> backups) {
        if (backups.size() == 1) {
            var only = backups.get(0);
            progress.warn(Message.of("cli", "output.backup", only.original(), only.copy()));
        } else if (!backups.isEmpty()) {
            var copies = backups.stream().map(Backup::copy).toList();
            progress.warn(Message.of("cli", "output.backups", copies.size(), copies));
        }
    }
}
