package dev.juez.problem.solution;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.reference.Solver;
import dev.juez.reference.Solvers;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;

/** Finds the solver or the program that is a problem's reference solution. */
public final class ReferenceFinder {
    private static final String BUILT_IN = "builtin:";

    private ReferenceFinder() {}

    /** The program that {@code tests.yaml} names as the reference, if it is one and exists. */
    public static Optional<Path> namedProgram(ProblemFolder folder, TestSetSettings settings) {
        return settings.reference().filter(value -> !isBuiltIn(value)).flatMap(value -> find(folder, value));
    }

    static boolean isBuiltIn(YamlValue value) {
        return value.text().startsWith(BUILT_IN);
    }

    static Solver builtIn(YamlValue value) {
        var name = value.text().substring(BUILT_IN.length()).strip();
        return Solvers.named(name)
                .orElseThrow(() -> value.error(SpellingSuggestions.withSuggestion(
                        Message.of("problem", "reference.unknown", name), name, Solvers.names())));
    }

    private static Optional<Path> find(ProblemFolder folder, YamlValue value) {
        return folder.find(value.text(), "", "generators", "submissions", "submissions/accepted");
    }

    static Path program(ProblemFolder folder, YamlValue value) {
        return find(folder, value)
                .orElseThrow(() -> value.error(Message.of("problem", "reference.missing", value.text())));
    }

    static Path firstAccepted(ProblemFolder folder, ProblemPrograms problemPrograms) {
        return problemPrograms.programsIn(folder.accepted()).stream()
                .min(Comparator.comparing(path -> !problemPrograms.languages().isSource(FolderListing.nameOf(path))))
                .orElseThrow(() ->
                        new BadInputException(Place.of(folder.accepted()), Message.of("problem", "reference.none")));
    }
}
