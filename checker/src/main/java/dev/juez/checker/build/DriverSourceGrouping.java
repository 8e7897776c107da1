package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.files.path.PathNames;
import dev.juez.source.grouping.SourceGrouping;
import dev.juez.source.grouping.SubmittedFiles;
import dev.juez.source.language.Language;
import dev.juez.source.language.SourcePatterns;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the files of a student's folder that belong together only because a driver calls them all. */
record DriverSourceGrouping(SourceGrouping programs, Language language, Path home) {
    /**
     * A program's files, followed by the student's other files that define a name that the program or the supplied code
     * still lacks.
     */
    List<Path> addTo(List<Path> program, SuppliedCode supplied) throws IOException {
        var files = new ArrayList<>(program);
        var wanted = new HashSet<>(supplied.undefinedNames());
        var defined = new HashSet<String>();
        program.forEach(file -> defined.addAll(namesOffered(file)));
        // A program that the driver does not call answers another problem, and must not pass thanks to the files beside
        // it.
        if (!supplied.hasEntry() || Collections.disjoint(wanted, defined)) {
            return program;
        }
        var beside = requireNonNull(program.get(0).getParent());
        var others = SubmittedFiles.files(home).stream()
                .filter(file -> language.extensions().contains(PathNames.extension(file)))
                .filter(file -> SourceGrouping.isWithin(file, home))
                .sorted(Comparator.comparing(file -> !beside.equals(file.getParent())))
                .toList();
        for (int next = 0; next < files.size(); next++) {
            if (language.hasOneMain()) {
                wanted.addAll(SourcePatterns.identifiers(programs.code(files.get(next), language)));
            }
            for (var other : others) {
                var needed = new HashSet<>(namesOffered(other));
                needed.retainAll(wanted);
                // A file that defines the same names again is another version, and so another program.
                if (!files.contains(other) && !needed.isEmpty() && Collections.disjoint(needed, defined)) {
                    var more = programs.filesReachedFrom(other, home).stream()
                            .filter(file -> !files.contains(file))
                            .toList();
                    files.addAll(more);
                    more.forEach(file -> defined.addAll(namesOffered(file)));
                }
            }
        }
        return files;
    }

    /**
     * The names by which other code can call a file: those that it defines in a linked language, and otherwise its own.
     */
    private Set<String> namesOffered(Path file) {
        return language.isLinked()
                ? language.patterns().namesDefined(programs.code(file, language))
                : Set.of(PathNames.stem(file));
    }
}
