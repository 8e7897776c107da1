package dev.juez.formats;

import static java.util.Objects.requireNonNull;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.formats.contest.ContestFile;
import dev.juez.formats.contest.ProblemLetters;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The problems of a folder or a zip, with the title, order and letters of its {@code contest.yaml}.
 *
 * @param title by language code; empty if none is stated
 * @param hasProblemList whether a file lists the problems
 * @param loneProblem whether the path is one problem, rather than a folder of them
 */
public record ContestPackage(
        Path given,
        Map<String, String> title,
        List<LetteredPackage> problems,
        boolean hasProblemList,
        boolean loneProblem) {

    /** A problem with its letter. */
    public record LetteredPackage(String letter, ProblemPackage problem) {}

    /** The contest in this folder or zip, which must have at least one problem. */
    public static ContestPackage load(Path path) {
        var found = ProblemFinder.findIn(path);
        var first = found.get(0);
        boolean isFolder = Files.isDirectory(path);
        var root = isFolder ? path : first.folder().root().resolve("..").normalize();
        if (found.size() == 1 && first.given().equals(path) && (isFolder || !ContestFile.isIn(root))) {
            return new ContestPackage(path, Map.of(), List.of(new LetteredPackage("A", first)), false, true);
        }
        try {
            return ProblemPackage.withErrorsIn(path, root, () -> arranged(path, new ContestFile(root), found));
        } catch (BadInputException e) {
            found.forEach(ProblemPackage::close);
            throw e;
        }
    }

    private static ContestPackage arranged(Path path, ContestFile file, List<ProblemPackage> found) {
        var byId = new LinkedHashMap<String, ProblemPackage>();
        for (var problem : found) {
            var other = byId.put(problem.folder().id(), problem);
            if (other != null) {
                throw new BadInputException(
                        Place.of(problem.given()),
                        Message.of(
                                "formats",
                                "contest.same-name",
                                other.given(),
                                problem.folder().id()));
            }
        }
        var problems = new ArrayList<LetteredPackage>();
        ProblemLetters.of(file, List.copyOf(byId.keySet()))
                .forEach((id, letter) -> problems.add(new LetteredPackage(letter, requireNonNull(byId.get(id)))));
        return new ContestPackage(
                path, file.title(), List.copyOf(problems), file.problemList().isPresent(), false);
    }

    /** The name of the folder, or of the zip without its extension. */
    public String id() {
        var whole = PathNames.absolute(given);
        return Files.isDirectory(given) ? PathNames.nameOf(whole) : PathNames.stem(whole);
    }
}
