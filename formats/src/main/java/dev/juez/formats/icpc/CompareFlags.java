package dev.juez.formats.icpc;

import dev.juez.files.Content;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.ComparisonSetting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The validator's flags that {@code compare} in {@code tests.yaml} stands for. {@code generate} copies them into the
 * groups' files for other tools, but they apply before that, and as soon as they change.
 */
final class CompareFlags {
    private final ProblemFolder folder;
    private final List<String> flags;
    private final Map<Path, Boolean> generated = new ConcurrentHashMap<>();

    CompareFlags(ProblemFolder folder) {
        this.folder = folder;
        flags = ComparisonSetting.statedIn(folder).map(ComparisonSetting::flags).orElse(List.of());
    }

    List<String> flags() {
        return flags;
    }

    /** Whether these arguments were copied from an earlier {@code compare}, rather than written by the author. */
    boolean areCopiedFromOldSetting(YamlValue arguments) {
        return Files.exists(folder.testsYaml())
                && !GroupSettings.words(arguments).equals(flags)
                && generated.computeIfAbsent(arguments.place().file(), this::isGenerated);
    }

    /** The manifest has the path and the hash of each generated file on one line. */
    private boolean isGenerated(Path file) {
        if (!Files.isRegularFile(folder.manifest())) {
            return false;
        }
        var path = folder.relative(file);
        var hash = Content.sha256(TextFiles.read(file).replace("\r\n", "\n"));
        return TextFiles.read(folder.manifest()).lines().anyMatch(line -> line.contains(path) && line.contains(hash));
    }
}
