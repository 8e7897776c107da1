package dev.juez.problem.store;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.formats.folder.ProblemFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Tells generated files from edited ones, by comparing their hashes with the manifest. Hashes are cached. */
public final class GeneratedFiles {
    private final ProblemFolder folder;
    private final GeneratedManifest manifest;
    private final Map<Path, String> hashes = new ConcurrentHashMap<>();

    public GeneratedFiles(ProblemFolder folder) {
        this.folder = folder;
        this.manifest = GeneratedManifest.read(folder.manifest());
    }

    public GeneratedManifest manifest() {
        return manifest;
    }

    /** Whether this file is a generated one that nobody has edited. Git's turning LF into CRLF is not an edit. */
    public boolean isUneditedGenerated(Path file) {
        var entry = manifest.entries().get(folder.relative(file));
        try {
            return entry != null
                    && (hasHash(file, entry.sha256())
                            || (Files.isRegularFile(file)
                                    && UnixLineEnds.convert(Content.of(file))
                                            .sha256()
                                            .equals(entry.sha256())));
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** Whether there is a file here with this hash. */
    boolean hasHash(Path file, String sha256) throws IOException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        var found = hashes.get(file);
        if (found == null) {
            found = Content.of(file).sha256();
            hashes.put(file, found);
        }
        return found.equals(sha256);
    }
}
