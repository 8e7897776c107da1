package dev.juez.problem.harden;

import dev.juez.checker.Report;
import dev.juez.checker.Submission;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.mutate.Mutant;
import dev.juez.problem.mutate.Mutants;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.source.notebook.Notebook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Finds the programs to harden a set against, and writes the mutants of the accepted ones. */
record TargetProgramFinder(ProblemFolder folder, ProblemPrograms problemPrograms) {
    /**
     * The programs at these paths or, with no paths, the problem's example submissions. The accepted solutions are
     * always included.
     */
    List<TargetProgram> programs(List<Path> given) {
        var own = folder.root().resolve("submissions");
        var byPath = new LinkedHashMap<Path, TargetProgram>();
        for (var path : given) {
            var found = Submission.findIn(path, problemPrograms.languages());
            if (found.isEmpty()) {
                throw new BadInputException(Place.of(path), Message.of("problem", "grade.nothing"));
            }
            found.forEach(each -> byPath.putIfAbsent(PathNames.absolute(each.path()), target(each)));
        }
        if (Files.isDirectory(own)) {
            Submission.findIn(own, problemPrograms.languages()).stream()
                    .filter(each -> !FolderListing.isNoProgram(FolderListing.nameOf(each.path())))
                    .map(this::target)
                    .filter(each -> given.isEmpty() || each.isAccepted())
                    .forEach(each -> byPath.putIfAbsent(PathNames.absolute(each.submission.path()), each));
        }
        return List.copyOf(byPath.values());
    }

    private TargetProgram target(Submission submission) {
        var path = PathNames.absolute(submission.path());
        var role = path.startsWith(PathNames.absolute(folder.accepted()))
                ? TargetProgram.Role.ACCEPTED
                : folder.holdsSubmission(path) ? TargetProgram.Role.KNOWN_WRONG : TargetProgram.Role.UNKNOWN;
        return new TargetProgram(submission, role, Optional.empty());
    }

    /** The mutants of the single-file solutions, interleaved so that every solution gets an early turn. */
    List<TargetProgram> mutants(List<TargetProgram> solutions) throws IOException {
        var ranked = new TreeMap<Integer, List<TargetProgram>>();
        for (var solution : solutions) {
            var path = solution.submission.path();
            var language = solution.entry.map(Report.Entry::language).orElse("");
            boolean alone = Files.isRegularFile(path)
                    && solution.entry
                            .filter(entry -> entry.sources().size() == 1)
                            .isPresent();
            int rank = 0;
            for (var mutant : alone ? Mutants.of(language, Notebook.codeIn(path)) : List.<Mutant>of()) {
                var file = problemPrograms
                        .temporaryContents()
                        .saveAs(FolderListing.nameOf(path), Content.of(mutant.text()));
                var name = solution.submission.name() + ":" + mutant.line();
                var change = Message.of("problem", "harden.mutation", mutant.kind(), mutant.after());
                ranked.computeIfAbsent(rank++, unused -> new ArrayList<>())
                        .add(new TargetProgram(
                                new Submission(name, name, file), TargetProgram.Role.MUTANT, Optional.of(change)));
            }
        }
        return ranked.values().stream().flatMap(List::stream).toList();
    }
}
