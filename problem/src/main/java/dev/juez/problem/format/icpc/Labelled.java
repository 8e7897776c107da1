package dev.juez.problem.format.icpc;

import dev.juez.checker.LanguageTable;
import dev.juez.files.Message;
import dev.juez.files.Names;
import dev.juez.files.Yaml;
import dev.juez.problem.folder.Listing;
import dev.juez.problem.folder.ProblemFolder;
import dev.juez.problem.format.Extras;
import dev.juez.problem.format.Metadata;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The programs in {@code submissions/}, and what {@code submissions.yaml} says of each as a whole. */
public final class Labelled {
    private final Path top;
    private final Edition edition;
    private final Substitutions constants;
    private final Map<String, Yaml> entries;

    public Labelled(ProblemFolder folder, Metadata metadata) {
        top = folder.root().resolve("submissions");
        edition = metadata.edition();
        constants = new Substitutions(folder, metadata);
        var file = top.resolve("submissions.yaml");
        entries = Files.exists(file) ? Yaml.read(file).entries() : Map.of();
    }

    /** Each file or folder in a label's folder. */
    static List<Extras.Solution> in(ProblemFolder folder) {
        return Listing.foldersIn(folder.root().resolve("submissions")).stream()
                .flatMap(label -> Listing.entriesIn(label, name -> !name.matches("(?i)readme.*|__pycache__")).stream()
                        .map(program -> new Extras.Solution(Listing.nameOf(label), program)))
                .toList();
    }

    /** Why a program would not run here as its authors meant, if it would not. */
    public Optional<Message> obstacle(Path program, LanguageTable languages) {
        var stated = values(program, "language").stream().map(Yaml::text).findFirst();
        var lacking = stated.filter(code -> !languages.has(Includes.idOf(code)))
                .or(() ->
                        Optional.of("Python 2").filter(name -> stated.isEmpty() && Python2.isUsedIn(program, edition)));
        // A script's interpreter may be missing too, and no judge of the format would take it for an executable.
        if (lacking.isEmpty()
                && edition != Edition.OWN
                && !Files.isDirectory(program)
                && !languages.isSource(Names.of(program))) {
            return Optional.of(Message.of("problem", "icpc.language-unknown"));
        }
        if (lacking.isPresent()) {
            return Optional.of(Message.of("problem", "icpc.language-lacking", lacking.get()));
        }
        return constants.inProgram(program).equals(program)
                ? Optional.empty()
                : Optional.of(Message.of("problem", "icpc.uses-constants"));
    }

    /** Whether the time limit must leave a program time to finish. */
    boolean boundsTheTime(Extras.Solution solution) {
        var uses = values(solution.path(), "use_for_time_limit").stream()
                .map(Yaml::text)
                .toList();
        boolean mayTimeOut = values(solution.path(), "permitted").stream()
                .flatMap(verdicts -> verdicts.items().stream())
                .anyMatch(verdict -> verdict.text().equals("TLE"));
        return uses.contains("lower")
                || (solution.label().equals("accepted") && !mayTimeOut && !uses.contains("false"));
    }

    private List<Yaml> values(Path program, String key) {
        var name = Listing.relative(top, program);
        return entries.entrySet().stream()
                .filter(entry -> Glob.parse(entry.getKey(), entry.getValue()).covers(name))
                .flatMap(entry -> entry.getValue().find(key).stream())
                .toList();
    }
}
