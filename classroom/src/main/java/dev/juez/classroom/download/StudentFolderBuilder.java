package dev.juez.classroom.download;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.Reason;
import dev.juez.checker.Submission;
import dev.juez.classroom.layout.DownloadedFile;
import dev.juez.classroom.layout.FileAttribution;
import dev.juez.classroom.layout.FileNameParts;
import dev.juez.files.Content;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Copies each sender's files into a folder of their own, under their original names, and finds the programs there. */
final class StudentFolderBuilder {
    private static final Pattern BY_PRODUCT = Pattern.compile(
            "(?is)(.*/)?([^./]*|\\..*|.*\\.(txt|md|in|out|ans|log|dat|csv|xml|json|ya?ml|toml|lock"
                    + "|properties|gradle|kts|mf|cmake|mk|bat|html?|exe|pdb|ilk|dll|jar|class|o|obj|d|pyc|bak|swp|iml|cbp|depend|layout|dev|win|sln|vcxproj|filters|user|form|ctxt|bluej))"
                    + "|(.*/)?(bin|obj|out|build|target|dist|debug|release|x64|nbproject|[^/]*\\.(dSYM|xcodeproj))/.*|.*~"
                    // Any other shell script may be the student's answer.
                    + "|(.*/)?(run|build|compil|make|test|check|clean|install|setup|start|ejecut|corre|prueba|probar)[^/]*\\.sh");

    private final TemporaryFolder temporary;
    private final LanguageTable languages;
    private final int download;
    private final List<String> outerNames;
    private final Map<List<Object>, Path> batches = new LinkedHashMap<>();
    private final Map<List<Object>, String> folders = new HashMap<>();
    private final Map<Path, CopiedFile> copied = new HashMap<>();
    private final List<StudentFile> studentFiles = new ArrayList<>();

    private record CopiedFile(DownloadedFile downloaded, FileAttribution attribution, boolean guessed) {}

    /** @param outerNames the name of the download, and of the folder that holds it */
    StudentFolderBuilder(TemporaryFolder temporary, LanguageTable languages, int download, List<String> outerNames) {
        this.temporary = temporary;
        this.languages = languages;
        this.download = download;
        this.outerNames = outerNames;
    }

    void add(DownloadedFile downloaded, FileAttribution attribution) {
        var refusal = Optional.of(Reason.of("draft"))
                .filter(reason -> attribution.form() == FileAttribution.Form.DRAFT)
                .or(downloaded::refusal)
                .or(() -> isEmpty(downloaded, attribution) ? Optional.of(Reason.of("no-file")) : Optional.empty());
        if (refusal.isEmpty()) {
            try {
                copyToStudentFolder(downloaded, attribution);
                return;
            } catch (IOException | IllegalArgumentException e) {
                if (e instanceof IOException failure
                        && requireNonNull(temporary.newPath().getParent())
                                        .toFile()
                                        .getUsableSpace()
                                < downloaded.file().toFile().length() + (1 << 20)) {
                    throw TemporaryFolder.writeFailure(failure);
                }
                refusal = Optional.of(Reason.of("unreadable", downloaded.fileName()));
            }
        }
        studentFiles.add(
                studentFile(Submission.of(downloaded.file()), new CopiedFile(downloaded, attribution, false), refusal));
    }

    private static boolean isEmpty(DownloadedFile downloaded, FileAttribution attribution) {
        return attribution.form() == FileAttribution.Form.RECEIPT || Files.isDirectory(downloaded.file());
    }

    private void copyToStudentFolder(DownloadedFile downloaded, FileAttribution attribution) throws IOException {
        // Loose files are kept apart from the students' folders, so that a loose file cannot include a classmate's.
        boolean loose = attribution.form() == FileAttribution.Form.LOOSE;
        var batch = batches.computeIfAbsent(List.of(attribution.batch(), loose), unseen -> temporary.newPath());
        var restored = MisnamedSource.restore(downloaded, attribution, languages);
        // A file only guessed to be code gets its own folder, or a note that quotes code would be compiled with the
        // program.
        var owner = List.<Object>of(
                attribution.sender(),
                attribution.groupIn(downloaded.name()).orElse(""),
                attribution.label(),
                attribution.attempt(),
                restored.guessed() || attribution.form() == FileAttribution.Form.EXAMPLE ? downloaded.name() : "");
        var home = loose ? batch : batch.resolve(folders.computeIfAbsent(owner, unseen -> "#" + folders.size()));
        var target = PathNames.resolve(home, restored.path());
        if (!target.startsWith(home) || target.equals(home)) {
            throw new IllegalArgumentException(restored.path());
        }
        for (int copy = 2; Files.exists(target); copy++) {
            target = PathNames.resolve(home, restored.path().replaceFirst("(\\.[^./]*)?$", "_" + copy + "$1"));
        }
        Files.createDirectories(requireNonNull(target.getParent()));
        try (var out = Files.newOutputStream(target)) {
            restored.text()
                    .map(Content::of)
                    .orElse(Content.of(downloaded.file()))
                    .writeTo(out);
        }
        copied.put(target, new CopiedFile(downloaded, attribution, restored.guessed()));
    }

    /** The programs and other files that were added, sorted by name. */
    List<StudentFile> studentFiles() {
        var all = new ArrayList<>(studentFiles);
        for (var batch : batches.values()) {
            for (var submission : Files.exists(batch) ? Submission.findIn(batch, languages) : List.<Submission>of()) {
                Optional.ofNullable(copied.get(submission.path()))
                        .ifPresent(origin -> all.add(studentFile(submission, origin, Optional.empty())));
            }
        }
        all.sort(Comparator.comparing(StudentFile::name, NaturalOrder::compare));
        return all;
    }

    private StudentFile studentFile(Submission submission, CopiedFile origin, Optional<Reason> refusal) {
        var attribution = origin.attribution();
        // Canvas's suma-2 may be a second upload of suma, or the problem suma2. Both names are kept, and the samples
        // decide.
        var stems = Stream.of(attribution.ownPath(), MisnamedSource.unnumbered(attribution))
                .distinct()
                .map(FileNameParts::stem)
                .collect(Collectors.joining(" "));
        var names = new ArrayList<>(List.of((attribution.batch() + attribution.label() + "/" + stems).split("/", -1)));
        Collections.reverse(names);
        names.addAll(outerNames);
        var batch =
                new StudentFile.Batch(download, outerNames.stream().findFirst().orElse(""), attribution.batch());
        return new StudentFile(
                submission,
                origin.downloaded().name(),
                attribution,
                batch,
                names,
                kindOf(submission, origin, refusal),
                refusal);
    }

    private StudentFile.Kind kindOf(Submission submission, CopiedFile origin, Optional<Reason> refusal) {
        if (refusal.isEmpty() && languages.isSource(PathNames.nameOf(submission.path()))) {
            return origin.guessed() ? StudentFile.Kind.GUESSED : StudentFile.Kind.SOURCE;
        }
        var attribution = origin.attribution();
        if (attribution.form() == FileAttribution.Form.DRAFT) {
            return StudentFile.Kind.BY_PRODUCT;
        }
        boolean suspect = refusal.map(Reason::code)
                        .filter(code -> code.matches("link|bad-path"))
                        .isPresent()
                || languages.isSource(attribution.ownPath());
        boolean byProduct = isEmpty(origin.downloaded(), attribution)
                || languages.isCode(attribution.ownPath())
                || BY_PRODUCT.matcher(attribution.ownPath()).matches();
        return !suspect && byProduct && attribution.form() != FileAttribution.Form.LOOSE
                ? StudentFile.Kind.BY_PRODUCT
                : StudentFile.Kind.OTHER;
    }
}
