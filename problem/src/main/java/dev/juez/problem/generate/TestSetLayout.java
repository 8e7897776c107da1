package dev.juez.problem.generate;

import dev.juez.files.path.NaturalOrder;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.TestSetDraft;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Writes cases, subtasks and the comparison into a draft, in the ICPC layout. Generated cases are filed and numbered as
 * if there were no handwritten ones, so that adding a handwritten case never moves them.
 */
final class TestSetLayout {
    private final TestSetSettings settings;
    private final TestSetDraft draft;
    private final List<SecretCase> generated;
    private final Map<String, SecretCase> authors = new HashMap<>();
    private final List<SecretCase> filed = new ArrayList<>();

    TestSetLayout(TestSetSettings settings, TestSetDraft draft, List<SecretCase> cases) {
        this.settings = settings;
        this.draft = draft;
        this.generated =
                cases.stream().filter(each -> each.existingPath().isEmpty()).toList();
        cases.forEach(each -> each.existingPath().ifPresent(path -> authors.put(path, each)));
    }

    /** Writes the layout, and returns the paths of the cases that remain handwritten. */
    List<String> write(boolean scored) throws IOException {
        if (settings.subtasks().isEmpty()) {
            putNumbered(GroupFilesWriter.SECRET, generated);
        }
        for (var assignment : SubtaskAssignment.assign(settings.subtasks(), generated)) {
            putNumbered(assignment.subtask().path(), assignment.cases());
        }
        filed.addAll(authors.values());
        new GroupFilesWriter(settings, draft, filed).write(scored);
        return authors.keySet().stream()
                .sorted(NaturalOrder::compare)
                .map(path -> path + ".in")
                .toList();
    }

    private void putNumbered(String folder, List<SecretCase> cases) throws IOException {
        var numbered = "%s/%0" + Math.max(3, String.valueOf(cases.size()).length()) + "d-%s";
        int number = 0;
        for (var each : cases) {
            var path = String.format(Locale.ROOT, numbered, folder, ++number, each.name());
            var inItsPlace = authors.get(path);
            if (inItsPlace == null || isTheSame(inItsPlace, each)) {
                authors.remove(path);
                each.putIn(draft, path);
                filed.add(SecretCase.existing(path, each.input(), each.answer(), each.subtasks()));
            }
        }
    }

    /** A case counts as generated again if its edit was undone, or if only its manifest entry was lost. */
    private static boolean isTheSame(SecretCase found, SecretCase generated) throws IOException {
        return found.inputSha256().equals(generated.inputSha256())
                && found.answer().sha256().equals(generated.answer().sha256());
    }
}
