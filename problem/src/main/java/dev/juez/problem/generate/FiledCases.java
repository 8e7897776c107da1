package dev.juez.problem.generate;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.program.TemporaryContents;
import dev.juez.problem.store.Draft;
import dev.juez.problem.store.Inventory;
import dev.juez.problem.store.LineEnds;
import dev.juez.problem.validate.InOrder;
import dev.juez.problem.validate.Inspection;
import dev.juez.problem.validate.Inspector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The secret cases as they lie on disk, less the copies that juez made of them. */
final class FiledCases {
    private final ProblemFolder folder;
    private final Inventory inventory;
    private final List<CaseFiles> originals = new ArrayList<>();
    private final Set<String> copies = new HashSet<>();

    /** The cases that are valid and in a folder where they belong, and what is wrong with the others. */
    record Inspected(List<SecretCase> cases, List<Message> faults) {}

    FiledCases(ProblemFolder folder, Inventory inventory) {
        this.folder = folder;
        this.inventory = inventory;
        var authors = Set.copyOf(OwnCases.find(folder, inventory));
        for (var files : CaseFiles.beneath(folder.secret())) {
            var entry = inventory.ledger().entries().get(folder.relative(files.input()));
            if (entry != null && entry.recipe().equals(SecretCase.COPY_RECIPE) && !authors.contains(files)) {
                copies.add(folder.relative(files.input()));
                copies.add(folder.relative(files.beside(".ans")));
            } else {
                originals.add(files);
            }
        }
    }

    /** The path of each input by its hash; of the first, where several are the same. */
    Map<String, String> paths() throws IOException {
        var paths = new HashMap<String, String>();
        InOrder.run(
                originals,
                files -> 0L,
                files -> LineEnds.terminated(Content.of(files.input())).sha256(),
                (files, sha256) -> paths.putIfAbsent(sha256, folder.relative(files.input())));
        return paths;
    }

    /** Finds the subtasks that each case meets. */
    Inspected inspect(Inspector inspector, TemporaryContents temporaryContents) throws IOException {
        var found = new Inspected(new ArrayList<>(), new ArrayList<>());
        InOrder.run(originals, InOrder::sizeOf, files -> inspector.filed(files.input()), (files, inspection) -> {
            if (inspection instanceof Inspection.Passed passed) {
                found.cases()
                        .add(SecretCase.filed(
                                files.nameFrom(folder.root()),
                                passed.lasting(Content.of(files.input()), temporaryContents),
                                LineEnds.plain(Content.of(files.answer())),
                                passed.subtaskNames()));
            } else if (inspection instanceof Inspection.Failed failed) {
                found.faults().add(failed.fault());
            }
        });
        return found;
    }

    /** Leaves every generated file as it is, but for those that {@link Groups} writes if it is to write them again. */
    void carryInto(Draft draft, boolean regrouping) {
        inventory.ledger().entries().forEach((path, entry) -> {
            if (!regrouping || !(copies.contains(path) || entry.recipe().equals(GroupFiles.SETTINGS_RECIPE))) {
                draft.carry(path, entry);
            }
        });
    }
}
