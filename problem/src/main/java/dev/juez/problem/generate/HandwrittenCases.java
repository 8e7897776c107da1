package dev.juez.problem.generate;

import static java.util.Objects.requireNonNull;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.problem.store.GeneratedFiles;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.store.TestSetDraft;
import dev.juez.problem.store.UnixLineEnds;
import dev.juez.problem.validate.InputCheckResult;
import dev.juez.problem.validate.ParallelInputs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Validates and answers the samples, and the secret cases that the author added or edited. The author's files are never
 * overwritten.
 */
final class HandwrittenCases {
    static final String ANSWER_RECIPE = "answer";

    private final GenerationContext context;
    private final ProblemFolder folder;
    private final GeneratedFiles generatedFiles;
    private final List<SecretCase> secret = new ArrayList<>();
    private final List<Message> faults = new ArrayList<>();

    private record AnsweredCase(InputCheckResult.Passed passed, HashedContent input, Content answer) {}

    /** {@code solved} is empty if the input is invalid. A solved case may still have a wrong answer file. */
    private record CaseCheck(Optional<AnsweredCase> solved, Optional<Message> fault) {}

    HandwrittenCases(GenerationContext context, GeneratedFiles generatedFiles) {
        this.context = context;
        this.folder = context.folder();
        this.generatedFiles = generatedFiles;
    }

    /** The cases whose input or answer is not as juez wrote it. */
    static List<CaseFiles> find(ProblemFolder folder, GeneratedFiles generatedFiles) {
        return folder.cases().parallelStream()
                .filter(files -> ownAnswer(files, generatedFiles).isPresent()
                        || !generatedFiles.isUneditedGenerated(files.input()))
                .toList();
    }

    private static Optional<Path> ownAnswer(CaseFiles files, GeneratedFiles generatedFiles) {
        return files.answers().stream()
                .filter(file -> !generatedFiles.isUneditedGenerated(file))
                .findFirst();
    }

    /** Checks these cases, and puts an answer in the draft for each whose answer is missing or was generated. */
    void readInto(TestSetDraft draft, List<CaseFiles> cases) throws IOException {
        context.progress().begin(Message.of("problem", "generate.stage.own"), cases.size());
        ParallelInputs.forEachInOrder(cases, ParallelInputs::sizeOf, this::examine, (files, caseCheck) -> {
            context.progress().advance(1);
            caseCheck.fault().ifPresent(faults::add);
            if (caseCheck.solved().isPresent()) {
                addToDraft(files, caseCheck.solved().get(), draft);
            }
        });
    }

    List<SecretCase> secret() {
        return secret;
    }

    List<Message> faults() {
        return faults;
    }

    private CaseCheck examine(CaseFiles files) throws IOException {
        var result = context.inputChecker().checkCaseInSet(files.input());
        if (!(result instanceof InputCheckResult.Passed passed)) {
            return new CaseCheck(Optional.empty(), Optional.of(((InputCheckResult.Failed) result).fault()));
        }
        var reference = context.reference();
        var input = context.retain(passed, Content.of(files.input()));
        var answer = reference.answer(input, folder.relative(files.input()));
        reference.requireNoUndefinedBehaviour(input);
        var written = ownAnswer(files, generatedFiles);
        if (written.isEmpty()) {
            return new CaseCheck(Optional.of(new AnsweredCase(passed, input, answer)), Optional.empty());
        }
        var file = written.get();
        return new CaseCheck(
                Optional.of(new AnsweredCase(passed, input, UnixLineEnds.convert(Content.of(file)))),
                reference
                        .contradiction(input, answer, file)
                        .map(how -> Message.of("problem", "case.contradicted", file, reference.name(), how)));
    }

    private void addToDraft(CaseFiles files, AnsweredCase answeredCase, TestSetDraft draft) throws IOException {
        var path = files.nameFrom(folder.root());
        if (ownAnswer(files, generatedFiles)
                .filter(file ->
                        FolderListing.nameOf(file).toLowerCase(Locale.ROOT).endsWith(".ans"))
                .isEmpty()) {
            draft.put(path + ".ans", answeredCase.answer(), ANSWER_RECIPE, Optional.empty());
        }
        if (generatedFiles.isUneditedGenerated(files.input())) {
            // Only the answer is the author's. Dropping the input from the manifest would delete it as stale.
            var entry = requireNonNull(generatedFiles.manifest().entries().get(path + ".in"));
            draft.put(path + ".in", answeredCase.input(), entry.recipe(), entry.why());
        }
        context.coverage().addPath(files.input(), answeredCase.input().sha256());
        if (files.input().startsWith(folder.secret())) {
            context.coverage().count(answeredCase.input(), answeredCase.passed().values(), answeredCase.answer());
            secret.add(SecretCase.existing(
                    path,
                    answeredCase.input(),
                    answeredCase.answer(),
                    answeredCase.passed().subtaskNames()));
        }
    }
}
