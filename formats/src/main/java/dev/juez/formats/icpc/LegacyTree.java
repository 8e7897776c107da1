package dev.juez.formats.icpc;

import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.UnsupportedSettings;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the nested groups of a legacy package, each with the settings that it states or inherits. */
final class LegacyTree {
    private static final List<String> FLAGS = List.of("""
            worst_error no_errors first_error always_accept sum avg min max ignore_sample \
            accept_if_any_accepted""".split(" "));

    private final ProblemFolder folder;
    private final boolean scored;
    private final CaseReader reader;
    private final Progress progress;

    /** The oldest packages have settings for all groups in {@code problem.yaml}. */
    private final List<YamlValue> overriding;

    LegacyTree(ProblemFolder folder, ProblemYaml metadata, CaseReader reader, Progress progress) {
        this.folder = folder;
        this.scored = metadata.type() == ProblemYaml.Type.SCORING;
        this.reader = reader;
        this.progress = progress;
        overriding = Stream.of("grading", "scoring")
                .flatMap(key -> metadata.yaml().find(key).stream())
                .toList();
    }

    /** Whether groups are scored by the legacy rules. Packages of the drafts often still are. */
    static boolean isUsed(ProblemFolder folder, ProblemYaml metadata, GroupSettings settings) {
        var groups = Stream.concat(
                        Stream.of(folder.data(), folder.secret()), FolderListing.foldersIn(folder.secret()).stream())
                .map(settings::of)
                .toList();
        if (GroupSettings.nearest(groups, "max_score", "score_aggregation", "require_pass", "scoring")
                .isPresent()) {
            return false;
        }
        return metadata.version() == FormatVersion.LEGACY
                || GroupSettings.nearest(groups, GroupSettings.GRADER_KEYS.toArray(String[]::new))
                        .isPresent();
    }

    /** The samples and the secret cases, unless there are none. */
    Optional<LegacyNode> read() {
        var children = Stream.of(folder.samples(), folder.secret())
                .flatMap(group -> group(group).stream())
                .toList();
        return children.isEmpty()
                ? Optional.empty()
                : Optional.of(LegacyNode.ofGroup("data", children, grading(folder.data())));
    }

    /** Reads one group. Its cases and subgroups are judged in lexicographic order. */
    private Optional<LegacyNode> group(Path place) {
        var grading = grading(place);
        var entries = FolderListing.entriesIn(place);
        var children = new TreeMap<String, LegacyNode>();
        reader.casesAmong(entries).forEach(each -> children.put(each.name() + ".in", LegacyNode.ofCase(each, grading)));
        entries.stream()
                .filter(entry ->
                        Files.isDirectory(entry) && !FolderListing.nameOf(entry).endsWith(CaseFiles.ATTACHED))
                .flatMap(entry -> subgroup(entry).stream())
                .forEach(child -> children.put(child.name(), child));
        var name = FolderListing.relative(folder.data(), place);
        return children.isEmpty()
                ? Optional.empty()
                : Optional.of(LegacyNode.ofGroup(name, List.copyOf(children.values()), grading));
    }

    /** Leaving out a subtask that has no cases would give full marks for the others. */
    private Optional<LegacyNode> subgroup(Path place) {
        var group = CaseFiles.beneath(place).isEmpty() ? Optional.<LegacyNode>empty() : group(place);
        if (group.isEmpty() && place.startsWith(folder.secret())) {
            if (scored) {
                throw new BadInputException(Place.of(place), Message.of("formats", "group.empty"));
            }
            progress.warn(Message.of("formats", "group.empty-unscored", place));
        }
        return group;
    }

    /** Warns of points that the package states and that no program can earn. */
    void warnOfUnusedPoints(List<TestSet.Group> groups) {
        if (!scored) {
            FolderListing.foldersIn(folder.secret()).stream()
                    .flatMap(group -> reader.settings().of(group).find("accept_score").stream())
                    .filter(points -> points.number().compareTo(BigDecimal.ONE) > 0)
                    .findFirst()
                    .ifPresent(points -> progress.warn(Message.of("formats", "icpc.points-unused", points.place())));
            return;
        }
        var total = groups.stream().map(TestSet.Group::maxScore).reduce(BigDecimal.ZERO, BigDecimal::add);
        Stream.of(folder.data(), folder.secret())
                .flatMap(group -> reader.settings().of(group).find("range").stream())
                .filter(range -> highest(range)
                        .filter(most -> most.doubleValue() > total.doubleValue() + 1e-6)
                        .isPresent())
                .findFirst()
                .ifPresent(range -> progress.warn(Message.of(
                        "formats",
                        "icpc.total-unreached",
                        range.place(),
                        total.stripTrailingZeros().toPlainString())));
    }

    private LegacyNode.Grading grading(Path place) {
        var settings = new ArrayList<>(overriding);
        settings.addAll(reader.settings().applyingTo(place));
        settings.forEach(map -> UnsupportedSettings.refuseValuesOtherThan(map, "grading", "default"));
        overriding.forEach(map -> UnsupportedSettings.refuseValuesOtherThan(map, "objective", "max"));
        GroupSettings.nearest(settings, "reject_score")
                .filter(score -> score.number().signum() != 0)
                .ifPresent(score -> refuse(score, "reject_score"));
        var accept = GroupSettings.nearest(settings, "accept_score");
        accept.filter(score -> score.number().signum() < 0).ifPresent(score -> refuse(score, "accept_score"));

        var stated = GroupSettings.nearest(settings, "grader_flags");
        var flags = stated.map(GroupSettings::words).orElse(List.of());
        flags.stream()
                .filter(flag -> !FLAGS.contains(flag)
                        && stated.orElseThrow().place().file().startsWith(place))
                .forEach(flag -> progress.warn(Message.of(
                        "formats", "icpc.unknown-key", stated.orElseThrow().place(), flag)));
        var acceptance = last(flags, ".*_errors?|always_accept", "").equals("always_accept")
                ? LegacyNode.Acceptance.ALWAYS
                : flags.contains("accept_if_any_accepted")
                        ? LegacyNode.Acceptance.IF_ANY
                        : LegacyNode.Acceptance.IF_ALL;
        return new LegacyNode.Grading(
                acceptance,
                LegacyNode.Total.valueOf(last(flags, "sum|avg|min|max", "sum").toUpperCase(Locale.ROOT)),
                GroupSettings.nearest(settings, "on_reject")
                        .map(LegacyTree::stops)
                        .orElse(true),
                flags.contains("ignore_sample"),
                accept.map(YamlValue::number).orElse(BigDecimal.ONE),
                GroupSettings.nearest(settings, "range").flatMap(LegacyTree::highest),
                Place.of(GroupSettings.fileOf(place).orElse(place)));
    }

    private static String last(List<String> flags, String pattern, String byDefault) {
        return flags.stream().filter(flag -> flag.matches(pattern)).reduce(byDefault, (earlier, later) -> later);
    }

    private static boolean stops(YamlValue policy) {
        return switch (policy.text()) {
            case "break", "first_error" -> true;
            case "continue", "grade", "worst_error" -> false;
            default ->
                throw policy.error(
                        Message.of("formats", "expected.choices", policy.text(), List.of("break", "continue")));
        };
    }

    private static Optional<BigDecimal> highest(YamlValue range) {
        var ends = GroupSettings.words(range);
        if (ends.size() != 2 || !ends.get(1).matches("(?i)\\+?(inf(inity)?|\\d+\\.?\\d*(e[+-]?\\d{1,2})?)")) {
            throw range.error(Message.of("formats", "icpc.range"));
        }
        return Optional.of(ends.get(1))
                .filter(end -> !end.toLowerCase(Locale.ROOT).contains("inf"))
                .map(BigDecimal::new);
    }

    private static void refuse(YamlValue value, String key) {
        throw value.error(Message.of("formats", "format.unsupported", key + ": " + value.text()));
    }
}
