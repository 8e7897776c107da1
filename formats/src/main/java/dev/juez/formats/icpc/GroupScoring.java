package dev.juez.formats.icpc;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.TestSetAssembly;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns the folders beneath {@code data/} into groups, by the scoring rules of version 2025-09 and its drafts. */
final class GroupScoring {

    static final String SAMPLE = "sample";
    static final String SECRET = "secret";

    private static final String PASS_FAIL = "pass-fail";
    private static final List<String> AGGREGATIONS = List.of(PASS_FAIL, "sum", "min");

    private final ProblemFolder folder;
    private final ProblemYaml metadata;
    private final CaseReader reader;
    private final Progress progress;
    private final Map<String, Group> groups = new LinkedHashMap<>();

    GroupScoring(ProblemFolder folder, ProblemYaml metadata, CaseReader reader, Progress progress) {
        this.folder = folder;
        this.metadata = metadata;
        this.reader = reader;
        this.progress = progress;
    }

    List<Group> groups() {
        add(SAMPLE, folder.samples(), BigDecimal.ZERO, PASS_FAIL, List.of());
        var secret = folder.secret();
        var withSettings = FolderListing.beneath(secret).stream()
                .filter(entry ->
                        Files.isDirectory(entry) && GroupSettings.fileOf(entry).isPresent())
                .toList();
        withSettings.forEach(this::requirePointsUsable);
        var marked = withSettings.stream().filter(reader::isLegal).toList();
        var points = Stream.concat(Stream.of(secret), marked.stream())
                .flatMap(group -> statedPoints(group).stream())
                .findFirst();
        if (metadata.type() == ProblemYaml.Type.PASS_FAIL && points.isPresent()) {
            throw points.get().error(Message.of("formats", "group.points-in-pass-fail"));
        }
        var total = statedPoints(secret).map(GroupScoring::points).orElse(TestSetAssembly.FULL_MARKS);
        var aggregation = aggregation(secret, "sum");
        if (metadata.type() != ProblemYaml.Type.SCORING && points.isEmpty()) {
            add(SECRET, secret, TestSetAssembly.FULL_MARKS, PASS_FAIL, List.copyOf(groups.keySet()));
        } else if (marked.isEmpty() || aggregation.equals(PASS_FAIL)) {
            for (var group : marked) {
                if (statedPoints(group).isPresent() && CaseFiles.beneath(group).isEmpty()) {
                    throw new BadInputException(Place.of(group), Message.of("formats", "group.empty"));
                }
            }
            var requires = required(secret);
            boolean needsSamples = groups.containsKey(SAMPLE)
                    && marked.stream()
                            .flatMap(group -> requirements(group).stream())
                            .anyMatch(item -> item.text().equals(SAMPLE));
            add(SECRET, secret, total, aggregation, needsSamples ? List.of(SAMPLE) : requires);
        } else if (aggregation.equals("min")) {
            throw statedAggregation(secret)
                    .orElseThrow()
                    .error(Message.of("formats", "format.unsupported", "score_aggregation: min"));
        } else {
            addSubtasks(subtaskFolders(marked), total);
        }
        return List.copyOf(groups.values());
    }

    /** Refuses a group whose stated points would be dropped. */
    private void requirePointsUsable(Path group) {
        var legacyPoints = reader.settings().of(group).find("accept_score");
        if (statedPoints(group).isEmpty()) {
            if (legacyPoints.isPresent() && metadata.type() == ProblemYaml.Type.SCORING) {
                throw legacyPoints.get().error(Message.of("formats", "group.mixed-scoring"));
            }
        } else if (!reader.isLegal(group)) {
            throw new BadInputException(Place.of(group), Message.of("formats", "group.ignored-name"));
        }
    }

    private void addSubtasks(List<Path> subtasks, BigDecimal declared) {
        for (var subtask : subtasks) {
            var name = FolderListing.relative(folder.data(), subtask);
            var requires = Stream.concat(required(folder.secret()).stream(), required(subtask).stream())
                    .distinct()
                    .toList();
            var points = statedPoints(subtask)
                    .map(GroupScoring::points)
                    .orElseGet(() -> impliedPoints(subtask, subtasks, declared));
            add(name, subtask, points, aggregation(subtask, PASS_FAIL), requires);
            if (!groups.containsKey(name)) {
                throw new BadInputException(Place.of(subtask), Message.of("formats", "group.empty"));
            }
        }
        var total = groups.values().stream().map(Group::maxScore).reduce(BigDecimal.ZERO, BigDecimal::add);
        int excess = total.round(MathContext.DECIMAL32).compareTo(declared.round(MathContext.DECIMAL32));
        var stated = statedPoints(folder.secret());
        if (stated.isPresent() && (excess > 0 || (excess < 0 && metadata.version() == FormatVersion.OWN))) {
            throw stated.get().error(Message.of("formats", "group.total", total));
        } else if (stated.isPresent() && excess < 0) {
            progress.warn(Message.of(
                    "formats",
                    "icpc.total-unreached",
                    stated.get().place(),
                    total.stripTrailingZeros().toPlainString()));
        }
    }

    /** In a draft, the groups that state no points share what is left. Later they are unbounded. */
    private BigDecimal impliedPoints(Path subtask, List<Path> subtasks, BigDecimal total) {
        if (metadata.version() != FormatVersion.DRAFT) {
            return points(reader.settings().of(subtask).get("max_score"));
        }
        var stated = subtasks.stream()
                .flatMap(other -> statedPoints(other).stream())
                .map(GroupScoring::points)
                .toList();
        var left = stated.stream().reduce(total, BigDecimal::subtract).max(BigDecimal.ZERO);
        return left.divide(BigDecimal.valueOf(subtasks.size() - stated.size()), MathContext.DECIMAL64);
    }

    /** The groups of {@code secret}, which must hold all its cases. In a draft, every folder is one. */
    private List<Path> subtaskFolders(List<Path> marked) {
        for (var group : marked) {
            boolean scores = metadata.version() == FormatVersion.OWN
                    || statedPoints(group).or(() -> statedAggregation(group)).isPresent()
                    || !requirements(group).isEmpty();
            if (scores && !folder.secret().equals(group.getParent())) {
                throw new BadInputException(Place.of(group), Message.of("formats", "group.nested"));
            }
        }
        var subtasks = new ArrayList<>(FolderListing.foldersIn(folder.secret()));
        subtasks.removeIf(group -> !marked.contains(group) && metadata.version() != FormatVersion.DRAFT);
        if (metadata.version() != FormatVersion.OWN) {
            subtasks.sort(Comparator.comparing(FolderListing::nameOf));
        }
        for (var each : CaseFiles.beneath(folder.secret())) {
            if (subtasks.stream().noneMatch(each.input()::startsWith) && reader.isLegal(each.input())) {
                var names = subtasks.stream().map(folder::relative).toList();
                throw new BadInputException(
                        Place.of(each.input()), Message.of("formats", "case.outside-subtasks", names));
            }
        }
        return subtasks;
    }

    private void add(String name, Path place, BigDecimal points, String aggregation, List<String> requires) {
        var cases = reader.casesBeneath(place);
        if (cases.isEmpty()) {
            return;
        }
        boolean sum = aggregation.equals("sum");
        // With no partial scores, the least of a group's cases is all or nothing too.
        boolean partial = reader.hasCustomValidator() && !aggregation.equals(PASS_FAIL);
        if (partial) {
            var full = points.divide(BigDecimal.valueOf(sum ? cases.size() : 1), MathContext.DECIMAL128);
            cases = OutputValidator.withFullScore(cases, Comparison.Convention.ICPC, full);
        }
        var kind = sum ? Aggregation.SUM : partial ? Aggregation.MIN : Aggregation.ALL_OR_NOTHING;
        groups.put(name, new Group(name, cases, points, kind, requires));
    }

    /** The groups under {@code require_pass}, and those that they require in turn. */
    private List<String> required(Path group) {
        var required = new LinkedHashSet<String>();
        for (var item : requirements(group)) {
            var earlier = groups.get(item.text());
            if (earlier != null) {
                required.addAll(earlier.requires());
                required.add(earlier.name());
            } else if (!item.text().equals(SAMPLE)) {
                var fault = Message.of("formats", "group.not-earlier", item.text());
                throw item.error(SpellingSuggestions.withSuggestion(fault, item.text(), groups.keySet()));
            }
        }
        return List.copyOf(required);
    }

    private List<YamlValue> requirements(Path group) {
        return setting(group, "require_pass", "require_pass", "require-pass")
                .map(YamlValue::items)
                .orElse(List.of());
    }

    private Optional<YamlValue> statedPoints(Path group) {
        return setting(group, "max_score", "max_score", "score");
    }

    private Optional<YamlValue> statedAggregation(Path group) {
        return setting(group, "score_aggregation", "aggregation");
    }

    /** A group's own setting, which the drafts have under other names in a {@code scoring} map. */
    private Optional<YamlValue> setting(Path group, String name, String... draftNames) {
        var settings = reader.settings().of(group);
        return settings.find(name)
                .or(() -> settings.find("scoring")
                        .map(map -> map.requireOnlyKeys(
                                "score", "max_score", "aggregation", "require_pass", "require-pass"))
                        .flatMap(map -> GroupSettings.nearest(List.of(map), draftNames)));
    }

    private static BigDecimal points(YamlValue value) {
        if (value.text().equals("unbounded")) {
            throw value.error(Message.of("formats", "format.unsupported", "max_score: unbounded"));
        }
        return BigDecimal.valueOf(value.integer(0, Integer.MAX_VALUE));
    }

    private String aggregation(Path group, String byDefault) {
        var stated = statedAggregation(group);
        var word = stated.map(YamlValue::text).orElse(byDefault);
        if (!AGGREGATIONS.contains(word)) {
            throw stated.orElseThrow()
                    .error(SpellingSuggestions.withSuggestion(
                            Message.of("formats", "unknown-value", word), word, AGGREGATIONS));
        }
        return word;
    }
}
