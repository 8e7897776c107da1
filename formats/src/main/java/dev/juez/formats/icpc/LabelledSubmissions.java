package dev.juez.formats.icpc;

import dev.juez.checker.LanguageTable;
import dev.juez.checker.Submission;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.ProgramDialect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The programs in {@code submissions/}, and what {@code submissions.yaml} says of each as a whole. */
public final class LabelledSubmissions {
    private final Path top;
    private final FormatVersion version;
    private final PackageConstants constants;
    private final Map<String, YamlValue> entries;

    public LabelledSubmissions(ProblemFolder folder, ProblemYaml metadata) {
        top = folder.root().resolve("submissions");
        version = metadata.version();
        constants = new PackageConstants(folder, metadata);
        var file = top.resolve("submissions.yaml");
        entries = Files.exists(file) ? YamlValue.read(file).entries() : Map.of();
    }

    /** The example submissions: each file or folder in a subfolder of {@code submissions/}, which is its label. */
    static List<PackageExtras.Solution> findIn(ProblemFolder folder) {
        return FolderListing.foldersIn(folder.root().resolve("submissions")).stream()
                .flatMap(label ->
                        FolderListing.entriesIn(label, name -> !name.matches("(?i)readme.*|__pycache__")).stream()
                                .map(program -> new PackageExtras.Solution(FolderListing.nameOf(label), program)))
                .toList();
    }

    /** A program in the language that the package states for it, or else in the dialect that it is written in. */
    public Submission inItsLanguage(Submission program) {
        return values(program.path(), "language").stream()
                .map(code -> IncludedFiles.idOf(code.text()))
                .findFirst()
                .or(() -> ProgramDialect.of(program.path(), version == FormatVersion.LEGACY))
                .map(program::inLanguage)
                .orElse(program);
    }

    /** Why a program would not run here as its authors meant, if it would not. */
    public Optional<Message> whyNotRunnable(Path program, LanguageTable languages) {
        var stated = values(program, "language").stream().map(YamlValue::text).findFirst();
        var lacking = stated.filter(code -> !languages.has(IncludedFiles.idOf(code)));
        // A script's interpreter may be missing too, and no judge of the format would take it for an executable.
        if (lacking.isEmpty()
                && version != FormatVersion.OWN
                && !Files.isDirectory(program)
                && !languages.isSource(PathNames.nameOf(program))) {
            return Optional.of(Message.of("formats", "icpc.language-unknown"));
        }
        if (lacking.isPresent()) {
            return Optional.of(Message.of("formats", "icpc.language-lacking", lacking.get()));
        }
        return constants.substituteInProgram(program).equals(program)
                ? Optional.empty()
                : Optional.of(Message.of("formats", "icpc.uses-constants"));
    }

    /** Whether the time limit must leave a program time to finish. */
    boolean boundsTheTime(PackageExtras.Solution solution) {
        var uses = values(solution.path(), "use_for_time_limit").stream()
                .map(YamlValue::text)
                .toList();
        boolean mayTimeOut = values(solution.path(), "permitted").stream()
                .flatMap(verdicts -> verdicts.items().stream())
                .anyMatch(verdict -> verdict.text().equals("TLE"));
        return uses.contains("lower")
                || (solution.label().equals("accepted") && !mayTimeOut && !uses.contains("false"));
    }

    private List<YamlValue> values(Path program, String key) {
        var name = FolderListing.relative(top, program);
        return entries.entrySet().stream()
                .filter(entry ->
                        SubmissionGlob.parse(entry.getKey(), entry.getValue()).covers(name))
                .flatMap(entry -> entry.getValue().find(key).stream())
                .toList();
    }
}
