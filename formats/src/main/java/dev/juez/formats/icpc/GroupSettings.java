package dev.juez.formats.icpc;

import static java.util.Objects.requireNonNullElse;

import dev.juez.files.Progress;
import dev.juez.files.disk.OptionalFile;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.UnsupportedSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The settings of groups and of single cases, and which of them apply to a case. Any thread may use it. */
public final class GroupSettings {
    private static final String OLD_GROUP_FILE = "testdata.yaml";

    private static final String SHARED = """
            args input_validator_args output_validator_args input_visualizer_args output_visualizer_args full_feedback \
            """;
    private static final List<String> CASE_KEYS = keys(SHARED + "hint description other_answers contains regex");
    private static final List<String> GROUP_KEYS =
            keys(SHARED + "max_score score_aggregation require_pass static_validation_score static_validator_args");

    /** The keys that configure the legacy format's grader. */
    static final List<String> GRADER_KEYS = keys("on_reject grading grader_flags accept_score reject_score range");

    private static final List<String> OLDER_KEYS =
            keys("input_validator_flags output_validator_flags scoring static_validation");

    private final Path top;
    private final FormatVersion version;
    private final PackageConstants constants;
    private final Progress progress;
    private final Map<Path, YamlValue> groups = new ConcurrentHashMap<>();

    /** Nothing is inherited from above {@code top}. */
    public GroupSettings(Path top, FormatVersion version, PackageConstants constants, Progress progress) {
        this.top = top;
        this.version = version;
        this.constants = constants;
        this.progress = progress;
    }

    private static List<String> keys(String names) {
        return List.of(names.split(" "));
    }

    /** The file that has a folder's settings, under its present name or its older one. */
    public static Optional<Path> fileOf(Path folder) {
        return Stream.of(ProblemFolder.GROUP_FILE, OLD_GROUP_FILE)
                .map(folder::resolve)
                .filter(file -> OptionalFile.exists(file) && Files.isRegularFile(file))
                .findFirst();
    }

    /** A folder's own settings; an empty map if it has none. */
    YamlValue of(Path folder) {
        return groups.computeIfAbsent(
                folder,
                unread -> fileOf(folder)
                        .map(file -> read(file, constants.substitute(TextFiles.read(file)), GROUP_KEYS))
                        .orElseGet(() -> YamlValue.parse(folder.resolve(ProblemFolder.GROUP_FILE), "")));
    }

    /** The settings that apply to a folder, the nearest first. */
    List<YamlValue> applyingTo(Path folder) {
        var all = new ArrayList<>(List.of(of(top)));
        var above = top;
        for (var name : folder.equals(top) ? List.<Path>of() : top.relativize(folder)) {
            above = above.resolve(name);
            all.add(0, of(above));
        }
        return all;
    }

    /** The settings that apply to a case, its own first. */
    List<YamlValue> applyingTo(CaseFiles files) {
        var all = applyingTo(requireNonNullElse(files.input().getParent(), top));
        var own = files.beside(".yaml");
        if (Files.exists(own) && !own.endsWith(OLD_GROUP_FILE)) {
            all.add(0, read(own, TextFiles.read(own), CASE_KEYS));
        }
        return all;
    }

    /** The nearest value under any of a setting's names. */
    static Optional<YamlValue> nearest(List<YamlValue> settings, String... names) {
        for (var map : settings) {
            for (var name : names) {
                var value = map.find(name);
                if (value.isPresent()) {
                    return value;
                }
            }
        }
        return Optional.empty();
    }

    /** A list's items as they are, or the words of one string. */
    static List<String> words(YamlValue value) {
        return value.isList()
                ? value.items().stream().map(YamlValue::exactText).toList()
                : Pattern.compile("\\s+")
                        .splitAsStream(value.text())
                        .filter(word -> !word.isEmpty())
                        .toList();
    }

    /** The arguments of the input validator in this file or folder, for one case. */
    public List<String> inputArguments(CaseFiles files, Path validator) {
        var settings = applyingTo(files);
        var own = nearest(settings, "input_validator_args", "input_validator_flags")
                .flatMap(given -> argumentsForValidator(given, validator));
        return Stream.of(own, nearest(settings, "args"))
                .flatMap(Optional::stream)
                .flatMap(value -> words(value).stream())
                .toList();
    }

    /** Arguments are for all validators, or in a map by their names; the legacy map has a name and its flags. */
    static Optional<YamlValue> argumentsForValidator(YamlValue given, Path validator) {
        if (!given.isMap()) {
            return Optional.of(given);
        }
        var names = List.of(PathNames.stem(validator), PathNames.nameOf(validator));
        if (given.find("flags").isPresent()) {
            return given.find("flags")
                    .filter(flags -> given.find("name")
                            .map(name -> names.contains(name.text()))
                            .orElse(true));
        }
        return names.stream().flatMap(name -> given.find(name).stream()).findFirst();
    }

    private YamlValue read(Path file, String text, List<String> keys) {
        var yaml = YamlValue.parse(file, text);
        var known = version == FormatVersion.OWN && !file.endsWith(OLD_GROUP_FILE)
                ? keys
                : Stream.of(keys, GRADER_KEYS, OLDER_KEYS).flatMap(List::stream).toList();
        version.checkKeys(yaml, known, progress::warn);
        UnsupportedSettings.refuseKeys(yaml, "static_validation_score", "static_validation");
        return yaml;
    }
}
