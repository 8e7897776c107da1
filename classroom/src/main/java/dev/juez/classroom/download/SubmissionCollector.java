package dev.juez.classroom.download;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.Submission;
import dev.juez.classroom.layout.Download;
import dev.juez.classroom.layout.DownloadLayout;
import dev.juez.classroom.layout.DownloadedFile;
import dev.juez.classroom.layout.FileAttribution;
import dev.juez.classroom.layout.FileNameParts;
import dev.juez.classroom.layout.PlainFolderLayout;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.PathNames;
import dev.juez.files.zip.ArchiveNames;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the students' files from the files, folders and zips that the teacher gave. */
public final class SubmissionCollector {
    private final TemporaryFolder temporary;
    private final LanguageTable languages;
    private final ProblemMentions problems;
    private final Optional<DownloadLayout> pattern;
    private final Predicate<String> isInRoster;
    private final Set<String> layouts = new LinkedHashSet<>();
    private final Set<Path> seen = new HashSet<>();
    private final List<StudentFile> studentFiles = new ArrayList<>();
    private final List<String> longNames = new ArrayList<>();
    private int downloads;

    public SubmissionCollector(
            TemporaryFolder temporary,
            LanguageTable languages,
            ProblemMentions problems,
            Optional<DownloadLayout> pattern,
            Predicate<String> isInRoster) {
        this.temporary = temporary;
        this.languages = languages;
        this.problems = problems;
        this.pattern = pattern;
        this.isInRoster = isInRoster;
    }

    /** Adds a file, a folder or a zip. A path that was already added is ignored. */
    public void add(Path path) {
        if (!seen.add(PathNames.absolute(path))) {
            return;
        }
        if (!Files.exists(path)) {
            throw BadInputException.of(path, new NoSuchFileException(path.toString()));
        }
        boolean isFolder = Files.isDirectory(path);
        boolean isDownload =
                isFolder ? !Submission.holdsExamples(path) : ArchiveNames.isArchive(PathNames.nameOf(path));
        var found = isDownload ? collectDownload(path) : isFolder ? collectExamples(path) : collectFile(path);
        if (found.isEmpty()) {
            throw new BadInputException(Place.of(path), Message.of("classroom", "download.nothing"));
        }
        for (var each : found) {
            studentFiles.add(each);
            longNames.add(isFolder || isDownload ? path + "/" + each.name() : path.toString());
        }
    }

    /** Adds a folder or a zip as one submission, which is named after it. */
    public void addWhole(Path path) {
        var whole = PathNames.absolute(path);
        if (seen.add(whole)) {
            layouts.add("loose");
            studentFiles.add(inPlace(
                    Submission.of(whole), PlainFolderLayout.attributeLooseFile(PathNames.nameOf(whole), "", problems)));
            longNames.add(path.toString());
        }
    }

    /** All the files collected. Files that would share a name are named by their full paths instead. */
    public List<StudentFile> studentFiles() {
        var counts = studentFiles.stream().collect(Collectors.groupingBy(StudentFile::name, Collectors.counting()));
        var paths = new HashSet<Path>();
        var named = new ArrayList<StudentFile>();
        for (int i = 0; i < studentFiles.size(); i++) {
            var each = studentFiles.get(i);
            if (each.refusal().isPresent()
                    || paths.add(PathNames.absolute(each.submission().path()))) {
                named.add(counts.getOrDefault(each.name(), 0L) > 1 ? each.withName(longNames.get(i)) : each);
            }
        }
        return named;
    }

    /** The names of the layouts that were detected, for the report. */
    public List<String> layouts() {
        return List.copyOf(layouts);
    }

    /** Whether a folder or a zip of students' work was among the arguments. */
    public boolean hasDownload() {
        return downloads > 0;
    }

    /**
     * A problem's example submissions are not copied, since their location is what identifies them as the problem's
     * own.
     */
    private List<StudentFile> collectExamples(Path folder) {
        layouts.add("examples");
        return Submission.findIn(folder, languages).stream()
                .map(found -> inPlace(found, PlainFolderLayout.attributeExample(found)))
                .toList();
    }

    /** A single file stays beside the files that it may include. Only a {@code .txt} file is copied, to be renamed. */
    private List<StudentFile> collectFile(Path file) {
        var downloaded = new DownloadedFile(PathNames.nameOf(file), file, Optional.empty());
        var attribution = pattern.flatMap(layout -> layout.attribute(downloaded))
                .orElseGet(() -> PlainFolderLayout.attributeLooseFile(downloaded.name(), "", problems));
        layouts.add(attribution.form() == FileAttribution.Form.LOOSE ? "loose" : "pattern");
        if (!downloaded.name().matches("(?is).*\\.txt")) {
            return List.of(inPlace(Submission.findIn(file, languages).get(0), attribution));
        }
        var folderBuilder = new StudentFolderBuilder(
                temporary, languages, 0, namesFrom(file).skip(1).toList());
        folderBuilder.add(downloaded, attribution);
        return folderBuilder.studentFiles();
    }

    private StudentFile inPlace(Submission submission, FileAttribution attribution) {
        var path = submission.path();
        var names = Stream.concat(
                        Stream.of(FileNameParts.stem(PathNames.nameOf(path))),
                        namesFrom(path).skip(1))
                .toList();
        var kind = Files.isDirectory(path) || languages.isSource(PathNames.nameOf(path))
                ? StudentFile.Kind.SOURCE
                : StudentFile.Kind.OTHER;
        return new StudentFile(
                submission,
                submission.name(),
                attribution,
                new StudentFile.Batch(0, "", ""),
                names,
                kind,
                Optional.empty());
    }

    private List<StudentFile> collectDownload(Path path) {
        var download = new DownloadUnpacker(temporary).read(path);
        var system = pattern.or(() -> DownloadLayout.detect(download, problems));
        var folderBuilder = new StudentFolderBuilder(
                temporary, languages, ++downloads, namesFrom(path).limit(2).toList());
        var others = new ArrayList<DownloadedFile>();
        for (var downloaded : download.downloadedFiles()) {
            if (system.filter(layout -> layout.ignores(downloaded)).isEmpty()) {
                system.flatMap(layout -> layout.attribute(downloaded))
                        .ifPresentOrElse(
                                attribution -> folderBuilder.add(downloaded, attribution),
                                () -> others.add(downloaded));
            }
        }
        if (pattern.isPresent()
                && !others.isEmpty()
                && others.size() == download.downloadedFiles().size()) {
            throw new BadInputException(
                    Place.of(path),
                    Message.of(
                            "classroom", "pattern.fits-nothing", others.get(0).name()));
        }
        var plainLayout = new PlainFolderLayout(
                new Download(download.name(), others, Set.of()),
                problems,
                system.isEmpty(),
                downloaded -> downloaded.refusal().isEmpty()
                        && languages.startsProgram(downloaded.file(), downloaded.fileName()),
                isInRoster);
        boolean hasFolders = false;
        for (var downloaded : others) {
            var attribution = plainLayout.attribute(downloaded);
            boolean loose = attribution.form() == FileAttribution.Form.LOOSE;
            hasFolders |= !loose;
            if (!loose || !PlainFolderLayout.isTeachersFile(downloaded.fileName())) {
                folderBuilder.add(downloaded, attribution);
            }
        }
        layouts.add(system.map(DownloadLayout::name).orElse(hasFolders ? "folders" : "loose"));
        return folderBuilder.studentFiles();
    }

    /** The path's file name, and then the names of its parent folders from the innermost. */
    private static Stream<String> namesFrom(Path path) {
        return Stream.iterate(
                        PathNames.absolute(path),
                        each -> each.getParent() != null,
                        each -> requireNonNull(each.getParent()))
                .map(PathNames::nameOf);
    }
}
