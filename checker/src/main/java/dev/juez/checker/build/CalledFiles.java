package dev.juez.checker.build;

import static java.util.Objects.requireNonNull;

import dev.juez.files.path.PathNames;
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
record CalledFiles(SourceGrouping programs, Language language, Path home) {
    /** A program's files, and then the others in her folder that define what it or the supplied code still lacks. */
    List<Path> completing(List<Path> program, SuppliedCode supplied) throws IOException {
        var files = new ArrayList<>(program);
        var wanted = new HashSet<>(supplied.namesWanted());
        var defined = new HashSet<String>();
        program.forEach(file -> defined.addAll(offers(file)));
        // Otherwise it is her answer to another problem, which must not pass on the strength of this one's.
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
                var needed = new HashSet<>(offers(other));
                needed.retainAll(wanted);
                // One that defines the same again is another version, and so another program.
                if (!files.contains(other) && !needed.isEmpty() && Collections.disjoint(needed, defined)) {
                    var more = programs.startingAt(other, home).stream()
                            .filter(file -> !files.contains(file))
                            .toList();
                    files.addAll(more);
                    more.forEach(file -> defined.addAll(offers(file)));
                }
            }
        }
        return files;
    }

    /** Linked code is called by the names that it defines, and a module by its file's. */
    private Set<String> offers(Path file) {
        return language.isLinked()
                ? language.syntax().namesDefined(programs.code(file, language))
                : Set.of(PathNames.stem(file));
    }
}
