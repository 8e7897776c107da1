package dev.juez.web.folder;

import dev.juez.checker.Marking;
import dev.juez.checker.Report;
import dev.juez.classroom.Gradebook;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.disk.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An assignment's {@code report.json}, which is read again only when another program changes it. Thread-safe. */
final class ReportFile {
    private final Path file;

    /** Held while the file is written. Readers take only this object's own lock, so they do not wait for that. */
    private final Object writing = new Object();

    private Optional<FileVersion> knownVersion = Optional.empty();
    private @Nullable Gradebook lastRead;
    private Marking storedMarking = Marking.PLAIN;
    private boolean isRewriting;

    ReportFile(Path file) {
        this.file = file;
    }

    /** Empty if there is no report. While the rules are rewritten the file's date is wrong, so the earlier one is given. */
    synchronized Optional<FileVersion> version() {
        return isRewriting ? knownVersion : FileVersion.of(file);
    }

    /**
     * The report's gradebook. It is the same object until the class is graded again or another program changes the file.
     *
     * @throws BadInputException if the class was not graded
     */
    synchronized Gradebook read() {
        var version = version();
        if (version.isEmpty()) {
            throw new BadInputException(Message.of("web", "not-graded"));
        }
        if (lastRead == null || !version.equals(knownVersion)) {
            return remember(Gradebook.of(Report.read(file)), version);
        }
        return lastRead;
    }

    void save(Report report, Locale locale) {
        synchronized (writing) {
            AtomicFile.write(file, out -> report.writeJson(out, locale));
            remember(Gradebook.of(report), FileVersion.of(file));
        }
    }

    private synchronized Gradebook remember(Gradebook book, Optional<FileVersion> version) {
        lastRead = book;
        storedMarking = book.course().marking();
        knownVersion = version;
        return book;
    }

    /**
     * Stores other rules in the report, unless it has been replaced since it was read. The file keeps its date, which says
     * when the class was graded.
     *
     * @param original what {@link #read} returned
     * @param regraded the same scores under the rules to store
     */
    void storeRules(Gradebook original, Gradebook regraded, Locale locale) {
        var marking = regraded.course().marking();
        synchronized (writing) {
            FileVersion version;
            synchronized (this) {
                if (!original.equals(lastRead)
                        || knownVersion.isEmpty()
                        || !knownVersion.equals(FileVersion.of(file))
                        || MarkingComparison.same(storedMarking, marking)) {
                    return;
                }
                version = knownVersion.get();
                isRewriting = true;
            }
            try {
                if (replace(version, regraded.report(), locale)) {
                    synchronized (this) {
                        knownVersion = FileVersion.of(file);
                        storedMarking = marking;
                    }
                }
            } finally {
                synchronized (this) {
                    isRewriting = false;
                }
            }
        }
    }

    /** Returns false, and leaves the file alone, if another program changes it while the new one is being written. */
    private boolean replace(FileVersion version, Report report, Locale locale) {
        try {
            AtomicFile.write(file, out -> {
                report.writeJson(out, locale);
                if (!FileVersion.of(file).equals(Optional.of(version))) {
                    throw new EditConflictException();
                }
            });
            Files.setLastModifiedTime(file, version.modified());
            return true;
        } catch (EditConflictException e) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
