package dev.juez.problem.verify;

import dev.juez.checker.TestSet;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.NewCaseSettings;
import dev.juez.problem.Verification.Severity;
import java.util.stream.IntStream;

/** Checks the form of the dialogues in {@code data/sample/*.interaction}. They are shown, and never run. */
record SampleDialogueCheck(ProblemFolder folder, FindingCollector findings) {
    void check(TestSet set) {
        for (var file : folder.dialogues()) {
            if (!NewCaseSettings.of(set).isInteractive()) {
                findings.add(Severity.WARNING, "dialogue-unused", folder.relative(file));
                continue;
            }
            var allowed = set.setup().exercise().multiPass() ? "(?s)[<>].*|(---)?\\s*" : "(?s)[<>].*|\\s*";
            var lines = TextFiles.read(file).lines().toList();
            IntStream.range(0, lines.size())
                    .filter(i -> !lines.get(i).matches(allowed))
                    .findFirst()
                    .ifPresent(
                            i -> findings.add(Severity.ERROR, "dialogue-line", folder.relative(file) + ":" + (i + 1)));
        }
    }
}
