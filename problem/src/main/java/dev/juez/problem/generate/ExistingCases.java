package dev.juez.problem.generate;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.store.GeneratedFiles;
import dev.juez.problem.store.TestSetDraft;
import dev.juez.problem.store.UnixLineEnds;
import dev.juez.problem.validate.InputCheckResult;
import dev.juez.problem.validate.InputChecker;
import dev.juez.problem.validate.ParallelInputs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The secret cases that are on disk, not counting the copies that juez made for other subtasks. */
final class ExistingCases {
    private final ProblemFolder folder;
    private final GeneratedFiles generatedFiles;
    private final List<CaseFiles> originals = new ArrayList<>();
    private final Set<String> copies = new HashSet<>();

    /** The cases that are valid and in a folder where they belong, and what is wrong with the others. */
    record InspectionResult(List<SecretCase> cases, List<Message> faults) {}

    ExistingCases(ProblemFolder folder, GeneratedFiles generatedFiles) {
        this.folder = folder;
        this.generatedFiles = generatedFiles;
        var authors = Set.copyOf(HandwrittenCases.find(folder, generatedFiles));
        for (var files : CaseFiles.beneath(folder.secret())) {
            var entry = generatedFiles.manifest().entries().get(folder.relative(files.input()));
            if (entry != null && entry.recipe().equals(SecretCase.COPY_RECIPE) && !authors.contains(files)) {
                copies.add(folder.relative(files.input()));
                copies.add(folder.relative(files.beside(".ans")));
            } else {
                originals.add(files);
            }
        }
    }

    /** The path of each input by its hash. Of several equal inputs, the first is listed. */
    Map<String, String> paths(InputChecker inputChecker) throws IOException {
        var paths = new HashMap<String, String>();
        ParallelInputs.forEachInOrder(
                originals,
                files -> 0L,
                files ->
                        inputChecker.withUnixLineEnds(Content.of(files.input())).sha256(),
                (files, sha256) -> paths.putIfAbsent(sha256, folder.relative(files.input())));
        return paths;
    }

    /** Finds the subtasks that each case meets. */
    InspectionResult inspect(InputChecker inputChecker, TemporaryContents temporaryContents) throws IOException {
        var found = new InspectionResult(new ArrayList<>(), new ArrayList<>());
        ParallelInputs.forEachInOrder(
                originals,
                ParallelInputs::sizeOf,
                files -> inputChecker.checkCaseInSet(files.input()),
                (files, result) -> {
                    if (result instanceof InputCheckResult.Passed passed) {
                        found.cases()
                                .add(SecretCase.existing(
                                        files.nameFrom(folder.root()),
                                        passed.retain(Content.of(files.input()), temporaryContents),
                                        UnixLineEnds.convert(Content.of(files.answer())),
                                        passed.subtaskNames()));
                    } else if (result instanceof InputCheckResult.Failed failed) {
                        found.faults().add(failed.fault());
                    }
                });
        return found;
    }

    /**
     * Keeps every generated file in the draft. When {@code regrouping}, the copies and group files are left out, since
     * {@link GroupFilesWriter} will write them again.
     */
    void carryInto(TestSetDraft draft, boolean regrouping) {
        generatedFiles.manifest().entries().forEach((path, entry) -> {
            if (!regrouping || !(copies.contains(path) || entry.recipe().equals(GroupFilesWriter.SETTINGS_RECIPE))) {
                draft.keepUnchanged(path, entry);
            }
        });
    }
}
