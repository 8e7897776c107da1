package dev.juez.problem.generate;

import static java.util.Objects.requireNonNull;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.store.Draft;
import dev.juez.problem.store.Hashed;
import dev.juez.problem.store.Inventory;
import dev.juez.problem.store.LineEnds;
import dev.juez.problem.validate.InOrder;
import dev.juez.problem.validate.Inspection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The samples, and the secret cases that the author added or edited: validated, answered, and never written to. */
final class OwnCases {
    static final String ANSWER_RECIPE = "answer";

    private final Makings makings;
    private final ProblemFolder folder;
    private final Inventory inventory;
    private final List<SecretCase> secret = new ArrayList<>();
    private final List<Message> faults = new ArrayList<>();

    private record Solved(Inspection.Passed passed, Hashed input, Content answer) {}

    /** Solved unless the input has a fault; the answer may have one too. */
    private record Examined(Optional<Solved> solved, Optional<Message> fault) {}

    OwnCases(Makings makings, Inventory inventory) {
        this.makings = makings;
        this.folder = makings.folder();
        this.inventory = inventory;
    }

    /** The cases whose input or answer is not as juez wrote it. */
    static List<CaseFiles> find(ProblemFolder folder, Inventory inventory) {
        return folder.cases().parallelStream()
                .filter(files -> ownAnswer(files, inventory).isPresent() || !inventory.owns(files.input()))
                .toList();
    }

    private static Optional<Path> ownAnswer(CaseFiles files, Inventory inventory) {
        return files.answers().stream().filter(file -> !inventory.owns(file)).findFirst();
    }

    /** Looks at these cases, and puts the answers that are missing or were generated into the draft. */
    void readInto(Draft draft, List<CaseFiles> cases) throws IOException {
        InOrder.run(cases, InOrder::sizeOf, this::examine, (files, examined) -> {
            examined.fault().ifPresent(faults::add);
            if (examined.solved().isPresent()) {
                note(files, examined.solved().get(), draft);
            }
        });
    }

    List<SecretCase> secret() {
        return secret;
    }

    List<Message> faults() {
        return faults;
    }

    private Examined examine(CaseFiles files) throws IOException {
        var inspection = makings.inspector().filed(files.input());
        if (!(inspection instanceof Inspection.Passed passed)) {
            return new Examined(Optional.empty(), Optional.of(((Inspection.Failed) inspection).fault()));
        }
        var reference = makings.reference();
        var input = makings.lasting(passed, Content.of(files.input()));
        var answer = reference.answer(input);
        reference.requireDefinedOn(input);
        var written = ownAnswer(files, inventory);
        if (written.isEmpty()) {
            return new Examined(Optional.of(new Solved(passed, input, answer)), Optional.empty());
        }
        var file = written.get();
        return new Examined(
                Optional.of(new Solved(passed, input, LineEnds.plain(Content.of(file)))),
                reference
                        .contradiction(input, answer, file)
                        .map(how -> Message.of("problem", "case.contradicted", file, reference.name(), how)));
    }

    private void note(CaseFiles files, Solved solved, Draft draft) throws IOException {
        var path = files.nameFrom(folder.root());
        if (ownAnswer(files, inventory)
                .filter(file ->
                        FolderListing.nameOf(file).toLowerCase(Locale.ROOT).endsWith(".ans"))
                .isEmpty()) {
            draft.put(path + ".ans", solved.answer(), ANSWER_RECIPE, Optional.empty());
        }
        if (inventory.owns(files.input())) {
            // Only the answer is the author's. Dropping the input from the record would delete it as stale.
            var entry = requireNonNull(inventory.ledger().entries().get(path + ".in"));
            draft.put(path + ".in", solved.input(), entry.recipe(), entry.why());
        }
        makings.tally().place(files.input(), solved.input().sha256());
        if (files.input().startsWith(folder.secret())) {
            makings.tally().count(solved.input(), solved.passed().values(), solved.answer());
            secret.add(SecretCase.filed(
                    path, solved.input(), solved.answer(), solved.passed().subtaskNames()));
        }
    }
}
