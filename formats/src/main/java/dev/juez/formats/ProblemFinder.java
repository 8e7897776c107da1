package dev.juez.formats;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.zip.ZipReader;
import dev.juez.formats.contest.ContestFile;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.PackageZip;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.plain.BareCasesReader;
import dev.juez.formats.reading.PackageReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Finds the problems in a folder or a zip, and recognises the format of each. */
final class ProblemFinder {
    private static final int MOST_WRAPPERS = 3;

    private ProblemFinder() {}

    /** All the problems in a folder or a zip, which must have at least one. */
    static List<ProblemPackage> findIn(Path path) {
        var reader = Optional.of(path).filter(Files::isRegularFile).flatMap(PackageFormats::readerOfFile);
        if (reader.isPresent()) {
            return List.of(inFile(path, reader.get()));
        }
        var found = PackageZip.isZipFile(path) ? inZip(path) : withoutHandouts(inFolder(existing(path)));
        if (found.isEmpty()) {
            throw new BadInputException(Place.of(path), Message.of("formats", "folder.no-problem"));
        }
        return found;
    }

    /** A handout that was saved among a teacher's problems is not one more of them. */
    private static List<ProblemPackage> withoutHandouts(List<ProblemPackage> found) {
        var problems = found.stream().filter(each -> !each.folder().isHandout()).toList();
        return problems.isEmpty() ? found : problems;
    }

    /** The problem gets an empty folder, named after the file, or after its folder if the file has the platform's name. */
    private static ProblemPackage inFile(Path file, PackageReader reader) {
        var named = PathNames.absolute(file);
        while (named.getNameCount() > 1
                && PathNames.nameOf(named).matches("vpl_evaluate.*|autograding.*|classroom|\\.github")) {
            named = named.resolve("..").normalize();
        }
        var temporary = new TemporaryFolder();
        var root = PathNames.resolve(
                temporary.newPath(), Files.isDirectory(named) ? PathNames.nameOf(named) : PathNames.stem(named));
        try {
            return new ProblemPackage(file, new ProblemFolder(Files.createDirectories(root), temporary), reader);
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    /** Whether a file is a zip of something other than problems, such as a class's work. */
    static boolean isOtherZip(Path file) {
        try {
            var found = inZip(file);
            found.forEach(ProblemPackage::close);
            return found.isEmpty();
        } catch (BadInputException noZip) {
            return false;
        }
    }

    /** The folder itself if it is a problem, or else the problems directly in it. */
    private static List<ProblemPackage> inFolder(Path folder) {
        return recognise(folder, new ProblemFolder(folder))
                .map(List::of)
                .orElseGet(() -> FolderListing.entriesIn(folder).stream()
                        .flatMap(child -> inChild(folder, child).stream())
                        .toList());
    }

    /**
     * Skips a zip beside a folder of the same name: that is the problem's export, or what it was imported from. A
     * contest's archive is skipped too, so that it can be exported into its own folder.
     */
    private static List<ProblemPackage> inChild(Path folder, Path child) {
        if (!PackageZip.isZipFile(child)) {
            return recognise(child, new ProblemFolder(child)).stream().toList();
        }
        boolean isCopy = Files.exists(child.resolveSibling(PathNames.stem(child))) || isExportOf(folder, child);
        return isCopy ? List.of() : inZip(child);
    }

    /** Whether a zip is a contest's archive that has any of this folder's problems. */
    private static boolean isExportOf(Path folder, Path file) {
        try (var zip = ZipReader.open(file)) {
            var names = zip.entries().stream().map(ZipReader.Entry::name).toList();
            if (!names.contains(ContestFile.NAME)) {
                return false;
            }
            var inside = names.stream()
                    .map(name -> ExportNames.shortName(name.replaceFirst("(?s)/.*|\\.zip$", "")))
                    .collect(Collectors.toSet());
            return FolderListing.entriesIn(folder).stream()
                    .filter(child -> Files.isDirectory(child) || (PackageZip.isZipFile(child) && !child.equals(file)))
                    .map(child -> Files.isDirectory(child) ? PathNames.nameOf(child) : PathNames.stem(child))
                    .map(ExportNames::shortName)
                    .anyMatch(inside::contains);
        }
    }

    /** An omegaUp contest's archive has a zip for each problem. */
    private static void unpackProblemZips(Path contest) {
        for (var child : FolderListing.entriesIn(contest)) {
            var folder = child.resolveSibling(PathNames.stem(child));
            if (PackageZip.isZipFile(child) && !Files.exists(folder)) {
                PackageZip.unpack(child, folder);
            }
        }
    }

    /**
     * A zipped problem is named after the folder that wraps it, or else after the zip, less Polygon's revision suffix.
     */
    private static List<ProblemPackage> inZip(Path zip) {
        var temporary = new TemporaryFolder();
        var top = PathNames.resolve(
                temporary.newPath(),
                PathNames.stem(zip).replaceFirst("(?<=.)-\\d+\\$\\w+$", "").replaceFirst("^\\.+$", "_"));
        PackageZip.unpack(zip, top);
        var level = List.of(top);
        for (int depth = 0; depth <= MOST_WRAPPERS; depth++) {
            var found = level.stream()
                    .flatMap(root -> recognise(zip, new ProblemFolder(root, temporary)).stream())
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
            level.stream().filter(ContestFile::isIn).forEach(ProblemFinder::unpackProblemZips);
            level = level.size() == 1 ? FolderListing.foldersIn(level.get(0)) : List.of();
        }
        temporary.close();
        return List.of();
    }

    private static Optional<ProblemPackage> recognise(Path given, ProblemFolder folder) {
        return Optional.of(folder.root())
                .filter(Files::isDirectory)
                .flatMap(PackageFormats::readerFor)
                // The cases beneath a contest's folder are those of its problems.
                .filter(format -> !(format instanceof BareCasesReader && ContestFile.isIn(folder.root())))
                .map(format -> new ProblemPackage(given, folder, format));
    }

    private static Path existing(Path folder) {
        if (!Files.isDirectory(folder)) {
            var reason = Message.of("formats", Files.exists(folder) ? "folder.is-a-file" : "folder.missing");
            throw new BadInputException(Place.of(folder), reason);
        }
        return folder;
    }
}
