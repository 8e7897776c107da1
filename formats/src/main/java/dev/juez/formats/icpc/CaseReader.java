package dev.juez.formats.icpc;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads cases, each with what its own settings, or the nearest folder's, give it. */
public final class CaseReader {
    private static final Pattern ANSWER = Pattern.compile("(?!a\\.out$).*\\.(ans|out)");
    private static final Pattern LEGAL_PATH = Pattern.compile("(\\w[\\w.-]*+/?)++");

    private final ProblemFolder folder;
    private final Path top;
    private final ProblemYaml metadata;
    private final GroupSettings settings;
    private final OutputValidator validator;
    private final Progress progress;

    /** Cases are named by their path from {@code top}. */
    CaseReader(ProblemFolder folder, Path top, ProblemYaml metadata, Progress progress) {
        this.folder = folder;
        this.top = top;
        this.metadata = metadata;
        this.progress = progress;
        var constants = new PackageConstants(folder, metadata);
        settings = new GroupSettings(top, metadata.version(), constants, progress);
        validator = new OutputValidator(folder, metadata, constants, progress);
    }

    /** All the cases of a folder that has no {@code data/}. */
    public static List<TestSet.Case> readLooseCases(ProblemFolder folder, Progress progress) {
        return new CaseReader(folder, folder.root(), ProblemYaml.read(folder), progress).casesBeneath(folder.root());
    }

    /** The comparison of a case in {@code place}, if a file of settings in there gives the validator arguments. */
    public static Optional<Comparison> statedComparison(ProblemFolder folder, Path place, CaseFiles files) {
        var reader = new CaseReader(folder, folder.data(), ProblemYaml.read(folder), Progress.NONE);
        var applying = reader.settings.applyingTo(files);
        return GroupSettings.nearest(applying, "output_validator_args", "output_validator_flags")
                .filter(value -> value.place().file().startsWith(place))
                .map(value -> reader.validator.comparisonFor(applying));
    }

    GroupSettings settings() {
        return settings;
    }

    boolean hasCustomValidator() {
        return validator.isCustom();
    }

    List<TestSet.Case> casesBeneath(Path place) {
        return casesAmong(FolderListing.beneath(place));
    }

    List<TestSet.Case> casesAmong(List<Path> entries) {
        var cases = CaseFiles.among(entries);
        var read = cases.stream().filter(this::counts).map(this::read).toList();
        var answers = cases.stream().flatMap(CaseFiles::possibleAnswers).collect(Collectors.toSet());
        CaseFiles.withoutAttached(entries).stream()
                .filter(file -> !answers.contains(file)
                        && ANSWER.matcher(FolderListing.nameOf(file)).matches())
                .forEach(file -> progress.warn(Message.of("formats", "case.no-input", file)));
        return read;
    }

    /** Whether the format lets a file or folder by this name count. */
    boolean isLegal(Path entry) {
        return metadata.version() != FormatVersion.CURRENT
                || LEGAL_PATH.matcher(FolderListing.relative(top, entry)).matches();
    }

    private boolean counts(CaseFiles files) {
        boolean legal = isLegal(files.input());
        if (!legal) {
            progress.warn(Message.of("formats", "icpc.ignored-name", files.input()));
        }
        return legal;
    }

    private TestSet.Case read(CaseFiles files) {
        var input = files.input();
        if (!Files.isReadable(input)) {
            throw new BadInputException(Place.of(input), Message.of("formats", "case.unreadable"));
        }
        var applying = settings.applyingTo(files);
        var attached = files.beside(CaseFiles.ATTACHED);
        var comparison = ListedAnswers.addedTo(validator.comparisonFor(applying), applying);
        boolean needsNoAnswer =
                metadata.hasDialogue() || (comparison instanceof Comparison.Listed listed && !listed.usesAnswers());
        return new TestSet.Case(
                files.nameFrom(top),
                input,
                needsNoAnswer && files.answers().isEmpty() ? emptyFile() : files.answer(),
                comparison,
                BigDecimal.ONE,
                GroupSettings.nearest(applying, "args")
                        .map(GroupSettings::words)
                        .orElse(List.of()),
                Files.isDirectory(attached) ? Code.of(attached).files() : Map.of());
    }

    /** A case with no files, which has the comparison that a new case in this folder would get. */
    TestSet.Case placeholderCase(Path place) {
        var files = new CaseFiles(place.resolve("new.in"));
        return new TestSet.Case(
                files.nameFrom(top), files.input(), files.input(), validator.comparisonFor(settings.applyingTo(files)));
    }

    private Path emptyFile() {
        try {
            return Files.createFile(folder.temporary().newPath());
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }
}
