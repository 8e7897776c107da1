package dev.juez.formats.export;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Code;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.FolderListing;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** The files that a package is to have, by their paths in it. */
public final class PackageFiles {
    private static final LocalDateTime ENTRY_DATE = LocalDateTime.of(2020, 1, 1, 0, 0);

    private final SortedMap<String, Content> files = new TreeMap<>();
    private final Set<String> executables = new HashSet<>();

    public void put(String path, Content content) {
        files.put(path, content);
    }

    public void put(String path, String text) {
        put(path, Content.of(text));
    }

    /** Adds all the files of another package, in a folder. */
    public void putAll(String folder, PackageFiles other) {
        other.files.forEach((path, content) -> put(folder + "/" + path, content));
        other.executables.forEach(path -> executables.add(folder + "/" + path));
    }

    /** Adds a YAML file, unless there are no settings to put in it. */
    public void putYaml(String path, ObjectNode settings) {
        if (!settings.isEmpty()) {
            put(path, SettingsDocuments.toYaml(settings));
        }
    }

    /** Copies a file, or everything in a folder. Scripts stay executable. */
    public void copy(String path, Path source) {
        if (Files.isDirectory(source)) {
            FolderListing.beneath(source).stream()
                    .filter(Files::isRegularFile)
                    .forEach(file -> copy((path.isEmpty() ? "" : path + "/") + PathNames.nameOf(source, file), file));
            return;
        }
        put(path, out -> {
            try (var in = open(source)) {
                in.transferTo(out);
            }
        });
        if (PathNames.nameOf(source).matches("build|run|.*\\.sh")) {
            executables.add(path);
        }
    }

    /** Copies a program's files into a folder of the package. */
    public void copy(String folder, Code program) {
        program.files().forEach((name, file) -> copy(folder + "/" + name, file));
    }

    private static InputStream open(Path source) {
        try {
            return Files.newInputStream(source);
        } catch (IOException e) {
            throw BadInputException.of(source, e);
        }
    }

    public void putExecutable(String path, Content content) {
        put(path, content);
        executables.add(path);
    }

    /** Whether there is such a file or folder. */
    public boolean has(String path) {
        return files.containsKey(path) || !files.subMap(path + "/", path + "0").isEmpty();
    }

    /** The number of files and folders in the package. */
    public int entries() {
        var entries = new HashSet<>(files.keySet());
        for (var path : files.keySet()) {
            for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
                entries.add(path.substring(0, slash));
            }
        }
        return entries.size();
    }

    /** The total size of the files, unpacked. */
    public long bytes() {
        long bytes = 0;
        try {
            for (var content : files.values()) {
                bytes += content.bytes().length;
            }
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
        return bytes;
    }

    /** All the files as a zip. Dates and modes are fixed, so the same files give the same zip on one machine. */
    public Content zip() {
        // A zip stores local times, so this instant is written as ENTRY_DATE in every time zone.
        long time = ENTRY_DATE.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli();
        return out -> {
            var zip = new ZipArchiveOutputStream(out);
            zip.setLevel(Deflater.BEST_SPEED);
            for (var file : files.entrySet()) {
                var entry = new ZipArchiveEntry(file.getKey());
                entry.setTime(time);
                entry.setUnixMode(UnixStat.FILE_FLAG | (executables.contains(file.getKey()) ? 0755 : 0644));
                zip.putArchiveEntry(entry);
                file.getValue().writeTo(zip);
                zip.closeArchiveEntry();
            }
            zip.finish();
        };
    }

    /** Writes all the files into a folder. */
    public void writeInto(Path folder) throws IOException {
        for (var file : files.entrySet()) {
            var copy = PathNames.resolve(folder, file.getKey());
            Files.createDirectories(requireNonNull(copy.getParent()));
            try (var out = Files.newOutputStream(copy)) {
                file.getValue().writeTo(out);
            }
            if (executables.contains(file.getKey())) {
                copy.toFile().setExecutable(true, false);
            }
        }
    }

    /** Copies an example submission into {@code submissions/LABEL/}, under a legal name that is not yet taken. */
    public void addSubmission(String label, Path program) {
        var name = ExportNames.legalFileName(PathNames.nameOf(program));
        var folder = "submissions/" + ExportNames.legalFileName(label) + "/";
        while (has(folder + name)) {
            name = "x" + name;
        }
        copy(folder + name, program);
    }
}
