package dev.juez.problem.verify;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.inference.ComparisonInference;
import dev.juez.formats.reading.NewCaseSettings;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.GeneratedManifest;
import java.nio.file.Path;
import java.util.Set;

/** Looks for cheap signs that a generated set is out of date. Only generating it again would tell for sure. */
record OutOfDateCheck(ProblemFolder folder, TestSetSettings settings, TestSet set) {
    /** @param valid the inputs that passed validation */
    boolean looksOutOfDate(Set<Path> valid) {
        var manifest = GeneratedManifest.read(folder.manifest());
        if (manifest.seed().isEmpty()) {
            return false;
        }
        return manifest.seed().getAsLong() != manifest.seedInForce(folder, settings.seed())
                || subtasksDiffer()
                || comparisonDiffers()
                || manifest.entries().keySet().stream()
                        .map(folder.root()::resolve)
                        .anyMatch(file -> file.toString().endsWith(".in") && !valid.contains(file));
    }

    private boolean subtasksDiffer() {
        var declared = settings.subtasks().stream()
                .map(subtask -> subtask.group() + " " + subtask.points())
                .toList();
        var written = set.groups().stream()
                .filter(group -> group.name().startsWith("secret/"))
                .map(group -> group.name() + " " + group.maxScore())
                .toList();
        return !declared.equals(written);
    }

    private boolean comparisonDiffers() {
        var declared = ComparisonInference.from(set)
                .withInferredSettings(IcpcReader.comparisonSetting(folder).comparison());
        return NewCaseSettings.of(set).checker().isEmpty()
                && set.cases().stream()
                        .map(each -> strictPartOf(each.comparison()))
                        .noneMatch(strictPartOf(declared)::equals);
    }

    private static Comparison strictPartOf(Comparison comparison) {
        var rule = Comparison.ruleOf(comparison);
        return rule instanceof Comparison.Lenient lenient ? lenient.strict() : rule;
    }
}
