package dev.juez.problem.generate;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.generator.GeneratedCase;
import dev.juez.problem.Why;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.store.HashedContent;
import dev.juez.problem.store.TestSetDraft;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * A secret case that is being added to the set.
 *
 * @param name its file's name, without a number or an extension
 * @param subtasks the names of the subtasks that the case counts in
 * @param existingPath if the case is already filed, its path within the problem folder, without an extension
 */
record SecretCase(
        String name,
        String recipe,
        Why why,
        HashedContent input,
        String inputSha256,
        Content answer,
        List<String> subtasks,
        Optional<String> existingPath) {
    static final String COPY_RECIPE = "copy";

    /** A newly generated case, which has no path yet. */
    static SecretCase generated(
            String name, String recipe, Message why, HashedContent input, Content answer, List<String> subtasks)
            throws IOException {
        return new SecretCase(name, recipe, Why.of(why), input, input.sha256(), answer, subtasks, Optional.empty());
    }

    static SecretCase of(GeneratedCase generated) throws IOException {
        return generated(
                generated.name(),
                generated.extra() ? GenerateWorkflow.EXTRA : GenerateWorkflow.AUTOMATIC,
                generated.reason(),
                new HashedContent(generated.input()),
                generated.answer(),
                generated.subtasks());
    }

    /** A case that already has a path. Its recipe and reason are those to record if the case is copied. */
    static SecretCase existing(String path, HashedContent input, Content answer, List<String> subtasks)
            throws IOException {
        return new SecretCase(
                CaseFiles.portableName(path.substring(path.lastIndexOf('/') + 1)),
                COPY_RECIPE,
                Why.of(Message.of("problem", "why.copy", path + ".in")),
                input,
                input.sha256(),
                answer,
                subtasks,
                Optional.of(path));
    }

    /** Adds the input and the answer to the draft at this path, which has no extension. */
    void putIn(TestSetDraft draft, String path) throws IOException {
        draft.put(path + ".in", input, recipe, Optional.of(why));
        draft.put(path + ".ans", answer, HandwrittenCases.ANSWER_RECIPE, Optional.empty());
    }

    boolean meets(Subtask subtask) {
        return subtasks.contains(subtask.name());
    }

    /** Whether the case already has a path beneath this folder. */
    boolean isFiledUnder(String folder) {
        return existingPath.filter(path -> path.startsWith(folder + "/")).isPresent();
    }
}
