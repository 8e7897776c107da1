package dev.juez.formats.icpc;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.UnsupportedSettings;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Whose rules and defaults a folder with the ICPC layout follows. */
public enum FormatVersion {
    /** Written for juez, or by hand. Mistakes are errors rather than warnings, since the author can correct them. */
    OWN,
    LEGACY,
    DRAFT,
    CURRENT;

    private static final String VERSION = "problem_format_version";
    private static final List<String> LEGACY_KEYS = List.of(
            "author", "source", "source_url", "license", "rights_owner", "validation", "validator_flags", "grading");
    private static final List<String> LEGACY_PARTS = List.of(
            "problem_statement",
            "output_validators",
            "input_format_validators",
            "graders",
            "data/testdata.yaml",
            "data/secret/testdata.yaml",
            DomjudgeFiles.INI,
            DomjudgeFiles.TIME_LIMIT);

    /** The version of a folder with this {@code problem.yaml}. A legacy package need not state its version. */
    public static FormatVersion of(ProblemFolder folder, YamlValue metadata) {
        var version = metadata.find(VERSION).map(YamlValue::text);
        if (version.filter(text -> !text.matches("2023-07(-draft)?|2025-09-draft"))
                .isPresent()) {
            UnsupportedSettings.refuseValuesOtherThan(metadata, VERSION, "2025-09", "legacy", "legacy-icpc");
        }
        if (folder.isJuezProblem()) {
            return OWN;
        }
        if (version.isPresent()) {
            return version.get().startsWith("legacy") ? LEGACY : version.get().startsWith("2023") ? DRAFT : CURRENT;
        }
        boolean legacy = LEGACY_KEYS.stream().anyMatch(metadata.entries()::containsKey)
                || LEGACY_PARTS.stream().map(folder.root()::resolve).anyMatch(Files::exists);
        return legacy ? LEGACY : OWN;
    }

    /** Checks a map for unknown keys: an error in juez's own problems, and a warning in other judges' packages. */
    public void checkKeys(YamlValue map, List<String> known, Consumer<Message> warnings) {
        if (this == OWN) {
            map.requireOnlyKeys(known.toArray(String[]::new));
            return;
        }
        for (var key : map.entries().keySet()) {
            if (!known.contains(key)) {
                var doubt =
                        Message.of("formats", "icpc.unknown-key", map.key(key).place(), key);
                warnings.accept(SpellingSuggestions.withSuggestion(doubt, key, known));
            }
        }
    }

    /** Whether a problem that is being exported is in this version of the ICPC format. */
    boolean isUsedBy(ExportSource problem) {
        return ProblemYaml.of(problem).map(ProblemYaml::version).equals(Optional.of(this));
    }
}
