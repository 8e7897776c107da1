package dev.juez.checker.build;

import dev.juez.checker.Diagnosis;
import dev.juez.files.path.PathNames;
import dev.juez.source.language.MistakePatterns.Mistake;
import dev.juez.source.notebook.Notebook;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the student's own files by the names that a compiler or a stack trace gives them. */
public final class StudentFiles {
    private final SubmissionSources submitted;
    private final Map<String, SubmissionSources.SourceFile> byName = new HashMap<>();

    /** @param prepared the submitted sources with the problem's, as they are built */
    public StudentFiles(SubmissionSources submitted, SubmissionSources prepared) {
        this.submitted = submitted;
        submitted.texts().forEach(file -> byName.put(Notebook.programName(PathNames.nameOf(file.path())), file));
        // A driver knows a module by the name that it imports.
        prepared.texts()
                .forEach(module -> submitted.texts().stream()
                        .filter(file -> file.text().equals(module.text()))
                        .findFirst()
                        .ifPresent(file -> byName.putIfAbsent(lastPart(PathNames.nameOf(module.path())), file)));
        // A build may rename a file, and a supplied file may take the name of one of the student's.
        new BuildFolderFiles(prepared).compilationUnits().forEach((name, unit) -> {
            byName.remove(lastPart(name));
            if (unit.role() == SubmissionSources.Role.SUBMITTED || unit.role() == SubmissionSources.Role.CALLED) {
                submitted.texts().stream()
                        .filter(file -> file.path().equals(unit.path()))
                        .findFirst()
                        .or(() -> submitted.texts().stream().findFirst())
                        .ifPresent(file -> byName.put(lastPart(name), file));
            }
        });
    }

    public boolean contains(String path) {
        return byName.containsKey(lastPart(path));
    }

    /** The mistake under the name of the submitted file. An error at the end of a file is put on its last line. */
    public Optional<Diagnosis> diagnosisOf(Mistake mistake, boolean suspected, @Nullable String caseName) {
        return Optional.ofNullable(byName.get(lastPart(mistake.file()))).flatMap(file -> {
            int lines = (int) file.text().lines().count();
            return mistake.line() < 1 || mistake.line() > lines + 1
                    ? Optional.empty()
                    : Optional.of(new Diagnosis(
                            mistake.kind(),
                            PathNames.nameOf(submitted.folder(), file.path()),
                            Math.min(mistake.line(), lines),
                            mistake.name(),
                            suspected,
                            caseName));
        });
    }

    private static String lastPart(String path) {
        return Notebook.programName(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1));
    }
}
