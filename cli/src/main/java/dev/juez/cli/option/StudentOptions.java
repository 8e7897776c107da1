package dev.juez.cli.option;

import dev.juez.checker.LanguageTable;
import dev.juez.classroom.Classwork;
import dev.juez.classroom.FileMap;
import dev.juez.classroom.Roster;
import dev.juez.problem.Overrides;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code grade} that match files to students, and {@code --shrink}. */
public final class StudentOptions {
    @Option(names = "--roster", paramLabel = "${bundle:label.file}", descriptionKey = "option.roster")
    List<Path> rosters = new ArrayList<>();

    @Option(names = "--pattern", paramLabel = "${bundle:label.pattern}", descriptionKey = "option.pattern")
    @Nullable
    String pattern;

    @Option(names = "--map", paramLabel = "${bundle:label.file}", descriptionKey = "option.map")
    List<Path> maps = new ArrayList<>();

    @Option(names = "--shrink", descriptionKey = "option.shrink")
    boolean shrink;

    public Classwork.Options read(LanguageTable languages, Overrides overrides) {
        return new Classwork.Options(
                languages,
                overrides,
                rosters.isEmpty() ? Optional.empty() : Optional.of(Roster.read(rosters)),
                Optional.ofNullable(pattern),
                maps.stream().flatMap(map -> FileMap.read(map).lines().stream()).toList(),
                shrink);
    }
}
