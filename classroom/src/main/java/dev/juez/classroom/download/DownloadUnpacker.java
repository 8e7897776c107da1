package dev.juez.classroom.download;

import dev.juez.checker.Reason;
import dev.juez.classroom.layout.Download;
import dev.juez.classroom.layout.DownloadedFile;
import dev.juez.classroom.layout.PlainFolderLayout;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import dev.juez.files.zip.ArchiveNames;
import dev.juez.files.zip.ArchiveRepacker;
import dev.juez.files.zip.ZipReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/**
 * Unpacks an archive or a folder, and the archives nested in it. An unsafe or oversized file is listed with the reason for
 * refusing it.
 */
final class DownloadUnpacker {
    private static final int MOST_NESTING = 4;
    private static final int MOST_DEPTH = 40;
    private static final int LONGEST_PATH = 1024;
    private static final long MOST_FILE_BYTES = 32L << 20;
    private static final long MOST_ZIP_BYTES = 1L << 30;

    private final TemporaryFolder temporary;
    private final UnpackingBudget totalBudget = UnpackingBudget.forDownload();
    private final List<DownloadedFile> downloadedFiles = new ArrayList<>();
    private final Set<String> repositories = new HashSet<>();

    DownloadUnpacker(TemporaryFolder temporary) {
        this.temporary = temporary;
    }

    /** @throws BadInputException if the download as a whole cannot be read, or exceeds a limit */
    Download read(Path path) {
        if (Files.isDirectory(path)) {
            FolderTrees.requireFewEntries(path);
            try {
                addFolder(path, "");
            } catch (IOException e) {
                throw BadInputException.of(path, e);
            }
        } else if (!addArchive(path, PathNames.nameOf(path), "", 0, Optional.empty())) {
            throw new BadInputException(Place.of(path), totalBudget.downloadTooLarge());
        }
        return new Download(PathNames.nameOf(path), List.copyOf(downloadedFiles), repositories);
    }

    private void addFolder(Path folder, String prefix) throws IOException {
        List<Path> children;
        try (var listing = Files.list(folder)) {
            children = listing.sorted(Comparator.comparing(PathNames::nameOf, NaturalOrder::compare))
                    .toList();
        }
        for (var child : children) {
            var name = prefix + Normalizer.normalize(PathNames.nameOf(child), Normalizer.Form.NFC);
            if (isWanted(name)) {
                try {
                    addChild(child, name);
                } catch (IOException | UncheckedIOException e) {
                    refuse(name, "unreadable");
                }
            }
        }
    }

    private void addChild(Path child, String name) throws IOException {
        if (Files.isSymbolicLink(child)) {
            refuse(name, "link");
        } else if (isTooDeep(name)) {
            refuse(name, "bad-path");
        } else if (Files.isDirectory(child)) {
            int before = downloadedFiles.size();
            addFolder(child, name + "/");
            if (downloadedFiles.size() == before) {
                downloadedFiles.add(new DownloadedFile(name, child, Optional.empty()));
            }
        } else if (!Files.isRegularFile(child)) {
            refuse(name, "unreadable");
        } else if (Files.size(child) > mostBytes(name)) {
            refuse(name, "too-large");
        } else {
            addFile(child, name, 0, Optional.empty());
        }
    }

    private void addFile(Path file, String name, int nesting, Optional<UnpackingBudget> allowance) {
        if (!ArchiveNames.isArchive(name)) {
            downloadedFiles.add(new DownloadedFile(name, file, Optional.empty()));
            return;
        }
        int before = downloadedFiles.size();
        var own = allowance.orElseGet(UnpackingBudget::forNestedZip);
        try {
            if (nesting >= MOST_NESTING) {
                refuse(name, Reason.of("zip-nesting", MOST_NESTING));
            } else if (!addArchive(file, name, name + "/", nesting + 1, Optional.of(own))) {
                refuse(name, own.zipTooLarge());
            } else if (downloadedFiles.size() == before) {
                refuse(name, "empty-zip");
            }
        } catch (BadInputException e) {
            if (!e.place().equals(Optional.of(Place.of(file)))) {
                throw e;
            }
            refuse(
                    name,
                    switch (e.reason().key()) {
                        case "zip.too-many" -> own.zipTooLarge();
                        case "archive.locked" -> reason("locked", name);
                        default -> reason("damaged", name);
                    });
        }
    }

    /** Adds the entries of any kind of archive. Returns false, and adds none, if they exceed a budget. */
    private boolean addArchive(
            Path file, String name, String prefix, int nesting, Optional<UnpackingBudget> allowance) {
        if (ZipReader.hasZipExtension(name)) {
            return addZip(file, prefix, nesting, allowance);
        }
        var zip = temporary.newPath();
        try {
            return repack(file, zip, allowance) && addZip(zip, prefix, nesting, allowance);
        } catch (BadInputException e) {
            // The user knows the archive, and not the temporary zip.
            throw e.place().equals(Optional.of(Place.of(zip))) ? new BadInputException(Place.of(file), e.reason()) : e;
        } finally {
            FolderTrees.delete(zip);
        }
    }

    /** Copies a 7z or a tar into a zip. Returns false if it exceeds a budget. */
    private boolean repack(Path archive, Path zip, Optional<UnpackingBudget> allowance) {
        var repacker = new ArchiveRepacker(
                Math.min(allowance.orElse(totalBudget).repackBytesLeft(), totalBudget.repackBytesLeft()));
        try {
            var outcome = repacker.repack(archive, zip);
            totalBudget.takeRepackBytes(repacker.bytesRead());
            allowance.ifPresent(own -> own.takeRepackBytes(repacker.bytesRead()));
            return switch (outcome) {
                case REPACKED -> true;
                case TOO_LARGE -> false;
                case LOCKED -> throw new BadInputException(Place.of(archive), Message.of("files", "archive.locked"));
                case DAMAGED -> throw new BadInputException(Place.of(archive), Message.of("files", "archive.damaged"));
            };
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /** Adds the zip's entries. Returns false, and adds none, if its index shows that they exceed a budget. */
    private boolean addZip(Path file, String prefix, int nesting, Optional<UnpackingBudget> allowance) {
        try (var zip = ZipReader.open(file)) {
            var listed = zip.entries();
            var entries = listed.stream()
                    .filter(entry -> !entry.name().isEmpty() && isWanted(prefix + entry.name()))
                    .toList();
            long bytes = entries.stream()
                    .filter(entry -> entry.bytes() <= mostBytes(entry.name()))
                    .mapToLong(ZipReader.Entry::bytes)
                    .sum();
            if (!allowance.map(own -> own.take(entries.size(), bytes)).orElse(true)
                    || !totalBudget.take(entries.size(), bytes)) {
                return false;
            }
            // A zip with a single entry is the whole download zipped again, so it gets the whole budget.
            boolean wrapped = nesting == 0 && entries.size() == 1;
            var inner = wrapped ? Optional.of(totalBudget.remainder()) : allowance;
            var parents = entries.stream()
                    .flatMap(entry -> foldersAbove(entry.name()))
                    .collect(Collectors.toCollection(HashSet::new));
            for (var entry : entries) {
                if (entry.kind() != ZipReader.Kind.FOLDER || !parents.contains(entry.name())) {
                    addEntry(entry, prefix + entry.name(), nesting, inner);
                }
            }
            entries.forEach(entry -> parents.add(entry.name()));
            addFoldersOfIgnoredFiles(listed, prefix, parents);
            return true;
        }
    }

    /** Keeps a folder that held only tool-generated files: it may be the only sign that its student is in the class. */
    private void addFoldersOfIgnoredFiles(List<ZipReader.Entry> entries, String prefix, Set<String> alreadyAdded) {
        entries.stream()
                .flatMap(entry -> ToolGeneratedFiles.folderOf(entry.name()).stream())
                .distinct()
                .filter(folder -> !folder.isEmpty()
                        && !isTooDeep(folder)
                        && !PlainFolderLayout.pointsOutsideDownload(folder)
                        && !alreadyAdded.contains(folder))
                .forEach(folder -> addEmptyFolder(prefix + folder));
    }

    private void addEmptyFolder(String name) {
        try {
            downloadedFiles.add(new DownloadedFile(name, Files.createDirectory(temporary.newPath()), Optional.empty()));
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    private static Stream<String> foldersAbove(String name) {
        return IntStream.range(0, Math.min(name.length(), LONGEST_PATH))
                .filter(at -> name.charAt(at) == '/')
                .mapToObj(at -> name.substring(0, at));
    }

    private void addEntry(ZipReader.Entry entry, String name, int nesting, Optional<UnpackingBudget> allowance) {
        var kind = isTooDeep(name) ? ZipReader.Kind.ESCAPES : entry.kind();
        var file = temporary.newPath();
        try {
            switch (kind) {
                case ESCAPES -> refuse(name.substring(0, Math.min(name.length(), LONGEST_PATH)), "bad-path");
                case LINK -> refuse(name, "link");
                case UNREADABLE -> refuse(name, "locked");
                case FOLDER -> addEmptyFolder(name);
                case FILE -> {
                    if (entry.bytes() > mostBytes(name)) {
                        refuse(name, "too-large");
                    } else {
                        entry.unpackTo(file);
                        addFile(file, name, nesting, allowance);
                    }
                }
            }
        } catch (ZipException e) {
            refuse(name, "damaged");
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    private boolean isWanted(String name) {
        int git = (name + "/").indexOf("/.git");
        if (git >= 0 && (name + "/").substring(git).matches("(?s)/\\.git(hub)?/.*")) {
            repositories.add(name.substring(0, git));
        }
        return ToolGeneratedFiles.folderOf(name).isEmpty();
    }

    private static boolean isTooDeep(String name) {
        return name.length() > LONGEST_PATH
                || name.chars().filter(each -> each == '/').count() >= MOST_DEPTH;
    }

    private static long mostBytes(String name) {
        return ArchiveNames.isArchive(name) ? MOST_ZIP_BYTES : MOST_FILE_BYTES;
    }

    private void refuse(String name, String code) {
        refuse(name, reason(code, name));
    }

    private static Reason reason(String code, String name) {
        return Reason.of(code, name.substring(name.lastIndexOf('/') + 1));
    }

    private void refuse(String name, Reason reason) {
        downloadedFiles.add(new DownloadedFile(name, Path.of(File.separator, "refused"), Optional.of(reason)));
    }
}
