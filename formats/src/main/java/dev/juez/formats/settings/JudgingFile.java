package dev.juez.formats.settings;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Case;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.Message;
import dev.juez.files.disk.OptionalFile;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads {@code judging.yaml}, which states what a package's own format cannot, and overrides the test set read from the
 * package.
 */
public final class JudgingFile {
    /** The file's name, at the top of a problem's folder. */
    public static final String NAME = "judging.yaml";

    private static final long MOST_BYTES = 1L << 40;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,6})\\.\\.(\\d{1,6})");

    private final Path root;
    private final YamlValue yaml;

    private JudgingFile(Path root, YamlValue yaml) {
        this.root = root;
        this.yaml = yaml;
    }

    /** The set as the folder's file changes it, if there is one. */
    public static TestSet applyTo(ProblemFolder folder, TestSet set) {
        return of(folder)
                .map(judging -> set.withLimits(limits(judging.yaml, set.limits()))
                        .withSetup(judging.setup(set.setup()))
                        .withGroups(judging.withComparisonsAndWeights(judging.groups(set))))
                .orElse(set);
    }

    /** Applies the file to cases that are yet to be made, and that it therefore cannot name. */
    public static TestSet applyToNewCases(ProblemFolder folder, TestSet set) {
        return of(folder)
                .map(judging -> {
                    var cases = set.groups().stream()
                            .map(group -> new Group(
                                    group.name(),
                                    group.cases().stream()
                                            .map(each -> judging.comparisonIn(judging.yaml)
                                                    .map(each::with)
                                                    .orElse(each))
                                            .toList(),
                                    group.maxScore(),
                                    group.aggregation(),
                                    group.requires()));
                    return set.withSetup(judging.setup(set.setup())).withGroups(cases.toList());
                })
                .orElse(set);
    }

    private static Optional<JudgingFile> of(ProblemFolder folder) {
        var keys =
                "compare time_limit memory_bytes output_bytes code_bytes total_time files supplied languages groups cases";
        return Optional.of(folder.root().resolve(NAME))
                .filter(OptionalFile::exists)
                .map(file -> new JudgingFile(folder.root(), YamlValue.read(file).requireOnlyKeys(keys.split(" ", -1))));
    }

    static Limits limits(YamlValue map, Limits usual) {
        return new Limits(
                map.find("time_limit").map(SettingValues::time).orElse(usual.time()),
                bytes(map, "memory_bytes").orElse(usual.memoryBytes()),
                bytes(map, "output_bytes").orElse(usual.outputBytes()));
    }

    private static Optional<Long> bytes(YamlValue map, String key) {
        return map.find(key).map(value -> value.integer(1, MOST_BYTES));
    }

    private Setup setup(Setup usual) {
        var supplied = new HashMap<>(usual.supplied());
        entries("supplied").forEach((language, given) -> {
            var code = JudgingFileComparison.program(
                    root, given.requireOnlyKeys("folder", "main", "submission"), "folder");
            var name = given.find("submission");
            supplied.put(
                    language,
                    withValidName(
                            name.orElse(given),
                            () -> new Setup.Supplied(
                                    code, name.map(YamlValue::text).orElse(""))));
        });
        return new Setup(
                yaml.find("files").map(JudgingFile::streams).or(usual::streams),
                supplied,
                yaml.find("languages").map(SettingValues::texts).orElse(usual.languages()),
                bytes(yaml, "code_bytes").or(usual::codeBytes),
                yaml.find("total_time").map(SettingValues::time).or(usual::totalTime),
                false,
                usual.exercise());
    }

    private static Setup.Streams streams(YamlValue files) {
        files.requireOnlyKeys("input", "output", "required");
        return withValidName(
                files,
                () -> new Setup.Streams(
                        files.find("input").map(YamlValue::text).orElse(""),
                        files.find("output").map(YamlValue::text).orElse(""),
                        files.find("required").map(YamlValue::flag).orElse(true)));
    }

    private static <T> T withValidName(YamlValue value, Supplier<T> making) {
        try {
            return making.get();
        } catch (IllegalArgumentException e) {
            throw value.error(Message.of("formats", "judging.name"));
        }
    }

    private Map<String, YamlValue> entries(String key) {
        return yaml.find(key).map(YamlValue::entries).orElse(Map.of());
    }

    private List<Group> groups(TestSet set) {
        var given = entries("groups");
        var groups =
                given.values().stream().anyMatch(group -> group.find("cases").isPresent())
                        ? regrouped(set)
                        : set.groups();
        requireKnown("groups", groups.stream().map(Group::name).toList());
        var changed = new ArrayList<Group>();
        for (var group : groups) {
            var own = Optional.ofNullable(given.get(group.name()))
                    .map(map -> map.requireOnlyKeys("points", "aggregation", "requires", "cases", "compare"));
            var requires = own.flatMap(map -> map.find("requires"));
            for (var item : requires.map(YamlValue::items).orElse(List.of())) {
                if (changed.stream().noneMatch(earlier -> earlier.name().equals(item.text()))) {
                    throw item.error(Message.of("formats", "group.not-earlier", item.text()));
                }
            }
            changed.add(new Group(
                    group.name(),
                    group.cases(),
                    own.flatMap(map -> map.find("points"))
                            .map(SettingValues::amount)
                            .orElse(group.maxScore()),
                    own.flatMap(map -> map.find("aggregation"))
                            .map(value -> SettingValues.choice(value, Aggregation.values()))
                            .orElse(group.aggregation()),
                    requires.map(SettingValues::texts).orElse(group.requires())));
        }
        return changed;
    }

    /** The file's own groups, each with the cases that it lists, which are then named after it. */
    private List<Group> regrouped(TestSet set) {
        var byName = new LinkedHashMap<String, Case>();
        set.cases().forEach(each -> byName.put(each.name(), each));
        var left = new LinkedHashSet<>(byName.keySet());
        var groups = new ArrayList<Group>();
        entries("groups").forEach((group, map) -> {
            var cases = new ArrayList<Case>();
            for (var item : map.get("cases").items()) {
                for (var name : namesIn(item.text())) {
                    var each = byName.get(name);
                    if (each == null) {
                        throw item.error(Message.of("formats", "judging.unknown", name));
                    }
                    left.remove(name);
                    cases.add(new Case(
                            group + "/" + name,
                            each.input(),
                            each.answer(),
                            each.comparison(),
                            each.weight(),
                            each.arguments(),
                            each.files()));
                }
            }
            if (cases.isEmpty()) {
                throw map.get("cases").error(Message.of("formats", "group.empty"));
            }
            groups.add(new Group(
                    group, cases, SettingValues.amount(map.get("points")), Aggregation.ALL_OR_NOTHING, List.of()));
        });
        if (!left.isEmpty()) {
            throw yaml.key("groups")
                    .error(Message.of(
                            "formats", "judging.ungrouped", left.iterator().next()));
        }
        return groups;
    }

    private static List<String> namesIn(String typed) {
        var range = RANGE.matcher(typed);
        return range.matches()
                ? IntStream.rangeClosed(Integer.parseInt(range.group(1)), Integer.parseInt(range.group(2)))
                        .mapToObj(Integer::toString)
                        .toList()
                : List.of(typed);
    }

    /** Gives each case its weight and the nearest comparison: its own, its group's or the file's. */
    private List<Group> withComparisonsAndWeights(List<Group> groups) {
        requireKnown(
                "cases",
                groups.stream()
                        .flatMap(group -> group.cases().stream())
                        .map(Case::name)
                        .toList());
        var usual = comparisonIn(yaml);
        var given = entries("cases");
        var changed = new ArrayList<Group>();
        for (var group : groups) {
            var shared = Optional.ofNullable(entries("groups").get(group.name()))
                    .flatMap(this::comparisonIn)
                    .or(() -> usual);
            var cases = new ArrayList<Case>();
            for (var each : group.cases()) {
                var own = Optional.ofNullable(given.get(each.name()))
                        .map(map -> map.requireOnlyKeys("weight", "compare"));
                cases.add(each.with(
                                own.flatMap(this::comparisonIn).or(() -> shared).orElse(each.comparison()))
                        .weighing(own.flatMap(map -> map.find("weight"))
                                .map(SettingValues::amount)
                                .orElse(each.weight())));
            }
            changed.add(new Group(group.name(), cases, group.maxScore(), group.aggregation(), group.requires()));
        }
        return changed;
    }

    private Optional<Comparison> comparisonIn(YamlValue map) {
        return map.find("compare").map(value -> JudgingFileComparison.read(root, value));
    }

    private void requireKnown(String key, List<String> known) {
        for (var name : entries(key).keySet()) {
            if (!known.contains(name)) {
                var fault = Message.of("formats", "judging.unknown", name);
                throw yaml.get(key).key(name).error(SpellingSuggestions.withSuggestion(fault, name, known));
            }
        }
    }
}
