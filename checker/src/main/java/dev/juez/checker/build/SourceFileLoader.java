package dev.juez.checker.build;

import dev.juez.checker.Reason;
import dev.juez.checker.Verdict;
import dev.juez.checker.build.SubmissionSources.Role;
import dev.juez.checker.build.SubmissionSources.SourceFile;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.source.language.Language;
import dev.juez.source.notebook.Notebook;
import dev.juez.source.notebook.NotebookException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Loads a program's files as text, within the limits on their size and number. */
final class SourceFileLoader {
    private static final int MAX_FILES = 500;
    private static final long MAX_TOTAL_BYTES = 16 << 20;

    private SourceFileLoader() {}

    /**
     * @param files the main one first
     * @throws CannotRunException if one is too large, or is not text
     */
    static SubmissionSources load(Language language, Path folder, List<Path> files) throws IOException {
        var texts = new ArrayList<SourceFile>();
        var hashes = new StringJoiner("\n");
        var hash = "";
        long total = 0;
        for (var file : files) {
            long size = Files.size(file);
            boolean notebook = Notebook.isNotebook(PathNames.nameOf(file));
            total += notebook ? 0 : size;
            if (size > (notebook ? Notebook.MAX_BYTES : TextFiles.MAX_BYTES)
                    || total > MAX_TOTAL_BYTES
                    || files.size() > MAX_FILES) {
                throw CannotRunException.notGraded("too-large", PathNames.nameOf(file));
            }
            var bytes = Files.readAllBytes(file);
            var text = notebook
                    ? programOfNotebook(file, bytes)
                    : language.patterns().decode(bytes);
            if (text.indexOf('\0') >= 0 || text.startsWith("{\\rtf") || text.startsWith("%PDF-")) {
                throw CannotRunException.notGraded("not-text", PathNames.nameOf(file));
            }
            texts.add(new SourceFile(file, text, Role.SUBMITTED));
            hash = Content.of(bytes).sha256();
            hashes.add(hash + " " + PathNames.nameOf(folder, file));
        }
        var sha256 = files.size() == 1 ? hash : Content.of(hashes.toString()).sha256();
        return new SubmissionSources(language, folder, files.get(0), List.copyOf(texts), sha256, List.of());
    }

    private static String programOfNotebook(Path file, byte[] bytes) {
        try {
            var program = Notebook.toProgram(bytes);
            if (program.length() > TextFiles.MAX_BYTES) {
                throw CannotRunException.notGraded("too-large", PathNames.nameOf(file));
            }
            return program;
        } catch (NotebookException e) {
            throw new CannotRunException(
                    Verdict.NOT_GRADED,
                    Reason.of(e.reasonCode(), PathNames.nameOf(file)).withDetail(e.getMessage()));
        }
    }
}
