package dev.juez.problem.generate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.path.NaturalOrder;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.TestSetDraft;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * Adds the {@code test_group.yaml} files to a draft, and copies a case into each further subtask that needs it. It uses
 * only the cases and the settings, so it can run again without the generator. The YAML is written by hand: its bytes
 * must not change, and Jackson cannot put a one-line list in a block map.
 */
final class GroupFilesWriter {
    static final String SECRET = "data/secret";
    static final String SETTINGS_RECIPE = "group";

    private final TestSetSettings settings;
    private final TestSetDraft draft;
    private final List<SecretCase> filed;

    /** Every case must already have its path. */
    GroupFilesWriter(TestSetSettings settings, TestSetDraft draft, List<SecretCase> filed) {
        this.settings = settings;
        this.draft = draft;
        this.filed = filed.stream()
                .sorted(Comparator.comparing(each -> each.existingPath().orElseThrow(), NaturalOrder::compare))
                .toList();
    }

    void write(boolean scored) throws IOException {
        var subtasks = settings.subtasks();
        int total = subtasks.isEmpty()
                ? 100
                : subtasks.stream().mapToInt(Subtask::points).sum();
        putSettings("data/sample", "");
        putSettings(SECRET, scored ? "max_score: " + total + "\nscore_aggregation: sum\n" : "");
        for (var assignment : SubtaskAssignment.assign(subtasks, filed)) {
            var subtask = assignment.subtask();
            if (assignment.cases().isEmpty()) {
                throw new BadInputException(
                        Message.of("problem", "subtask.no-case", subtask.name(), subtask.whereText()));
            }
            var held = assignment.requires().stream().map(Subtask::group).toList();
            putSettings(
                    subtask.path(),
                    "max_score: " + subtask.points() + "\nscore_aggregation: pass-fail\n" + list("require_pass", held));
            putCopies(subtask.path(), assignment.cases());
        }
    }

    /** The comparison is repeated in every group, since the format doesn't promise that a group inherits it. */
    private void putSettings(String folder, String scoring) throws IOException {
        var text = scoring
                + list(
                        "output_validator_args",
                        settings.compare().map(ComparisonSetting::flags).orElse(List.of()));
        if (!text.isEmpty()) {
            draft.put(folder + "/" + ProblemFolder.GROUP_FILE, Content.of(text), SETTINGS_RECIPE, Optional.empty());
        }
    }

    private static String list(String key, List<String> items) {
        return items.isEmpty() ? "" : key + ": [\"" + String.join("\", \"", items) + "\"]\n";
    }

    private void putCopies(String folder, List<SecretCase> wanted) throws IOException {
        var present = new HashSet<String>();
        var taken = new HashSet<String>();
        filed.stream().filter(each -> each.isFiledUnder(folder)).forEach(each -> {
            present.add(each.inputSha256());
            taken.add(each.existingPath().orElseThrow());
        });
        for (var each : wanted) {
            if (present.add(each.inputSha256())) {
                var path = folder + "/copy-of-" + each.name();
                while (!taken.add(path)) {
                    path += "-2";
                }
                each.putIn(draft, path);
            }
        }
    }
}
