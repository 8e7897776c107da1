package dev.juez.problem.settings;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.OptionalFile;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.formats.settings.SourceRulesSetting;
import dev.juez.generator.Condition;
import dev.juez.generator.Plan;
import dev.juez.generator.Spec;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/**
 * The spec and {@code tests.yaml}, either of which may be missing: all that decides what a test set holds.
 *
 * @param count the most automatic cases, if it is given
 * @param maxBytes the cap on the set's size, if it is given
 * @param reference the value of that key, if it is given
 */
public record TestSetSettings(
        Optional<Spec> spec,
        long seed,
        OptionalInt count,
        OptionalLong maxBytes,
        boolean antiHash,
        Optional<YamlValue> reference,
        Optional<ComparisonSetting> compare,
        List<Subtask> subtasks,
        List<Plan.Extra> extras,
        List<GeneratorCommand> programCases) {
    private static final int MAX_CASES = 1000;
    private static final int MAX_DEFAULT_COUNT = 180;
    private static final int CASES_PER_FURTHER_SUBTASK = 15;
    private static final int MAX_LISTED = 5000;
    private static final int MAX_SUBTASKS = 99;
    private static final int MAX_POINTS = 1_000_000;
    private static final int MAX_MIB = 1 << 20;
    private static final int MAX_NAME = 60;

    public static TestSetSettings read(ProblemFolder folder) {
        var spec = Optional.of(folder.spec())
                .filter(file -> OptionalFile.exists(file, folder.root()))
                .map(Spec::read);
        var yaml = readTestsYaml(folder);
        yaml.find("rules").ifPresent(SourceRulesSetting::read);
        var count = yaml.find("count").stream()
                .mapToInt(value -> (int) value.integer(0, MAX_CASES))
                .findAny();
        if (spec.isEmpty() && count.orElse(0) > 0) {
            throw yaml.get("count").error(Message.of("problem", "settings.count-needs-spec"));
        }
        var extras = new ArrayList<Plan.Extra>();
        var programCases = new ArrayList<GeneratorCommand>();
        yaml.find("cases").ifPresent(list -> readCases(list, spec, extras, programCases));
        return new TestSetSettings(
                spec,
                yaml.find("seed")
                        .map(seed -> seed.integer(Long.MIN_VALUE, Long.MAX_VALUE))
                        .orElse(0L),
                count,
                yaml.find("max_size").stream()
                        .mapToLong(size -> size.integer(1, MAX_MIB) << 20)
                        .findAny(),
                yaml.find("anti_hash").map(YamlValue::flag).orElse(false),
                yaml.find("reference"),
                yaml.find("compare").map(ComparisonSetting::read),
                yaml.find("subtasks").map(list -> subtasks(list, spec)).orElse(List.of()),
                extras,
                programCases);
    }

    private static YamlValue readTestsYaml(ProblemFolder folder) {
        var file = folder.testsYaml();
        var text = OptionalFile.exists(file, folder.root()) ? TextFiles.read(file) : "";
        return YamlValue.parse(file, text)
                .requireOnlyKeys(
                        "seed",
                        "function",
                        "examples",
                        "calls",
                        "reference",
                        "count",
                        "max_size",
                        "anti_hash",
                        "compare",
                        "rules",
                        "subtasks",
                        "cases");
    }

    /** The error for a command that needs the spec when there is none. */
    public static BadInputException noSpec(ProblemFolder folder) {
        return new BadInputException(Place.of(folder.spec()), Message.of("problem", "settings.no-spec"));
    }

    /** What to ask of the generator. */
    public Plan plan(long seedToUse) {
        return new Plan(
                seedToUse,
                count.orElse(Math.min(
                        MAX_DEFAULT_COUNT,
                        Plan.DEFAULT_COUNT + CASES_PER_FURTHER_SUBTASK * Math.max(0, subtasks.size() - 3))),
                count.isPresent() ? 0 : Plan.DEFAULT_SMALL_COUNT,
                maxBytes.orElse(Plan.DEFAULT_MAX_BYTES),
                plannedSubtasks(),
                extras,
                antiHash);
    }

    /** The subtasks as the generator knows them. */
    public List<Plan.Subtask> plannedSubtasks() {
        return subtasks.stream()
                .map(each -> new Plan.Subtask(each.name(), each.where()))
                .toList();
    }

    private static List<Subtask> subtasks(YamlValue list, Optional<Spec> spec) {
        if (list.items().size() > MAX_SUBTASKS) {
            throw list.error(Message.of("problem", "settings.too-many-subtasks", MAX_SUBTASKS));
        }
        var subtasks = new ArrayList<Subtask>();
        var taken = new HashSet<String>();
        for (var item : list.items()) {
            item.requireOnlyKeys("name", "points", "where");
            var name = item.get("name");
            subtasks.add(new Subtask(
                    Normalizer.normalize(name.text(), Normalizer.Form.NFC),
                    String.format(Locale.ROOT, "secret/%02d-%s", subtasks.size() + 1, uniqueName(name, taken)),
                    (int) item.get("points").integer(0, MAX_POINTS),
                    where(item, spec),
                    item.find("where").map(YamlValue::text).orElse("")));
        }
        return subtasks;
    }

    private static void readCases(
            YamlValue list, Optional<Spec> spec, List<Plan.Extra> extras, List<GeneratorCommand> programCases) {
        var taken = new HashSet<String>();
        int total = 0;
        for (var item : list.items()) {
            item.requireOnlyKeys("name", "where", "run", "count");
            var name = uniqueName(item.get("name"), taken);
            int count = item.find("count")
                    .map(value -> (int) value.integer(1, MAX_CASES))
                    .orElse(1);
            total += count;
            if (total > MAX_LISTED) {
                throw item.error(Message.of("problem", "settings.too-many-cases", MAX_LISTED));
            }
            var run = item.find("run");
            if (run.isPresent() && item.find("where").isPresent()) {
                throw item.get("where").error(Message.of("problem", "run.with-where"));
            } else if (run.isPresent()) {
                programCases.addAll(GeneratorCommand.of(name, run.get(), count));
            } else if (spec.isPresent()) {
                extras.add(new Plan.Extra(name, where(item, spec), count));
            } else {
                throw item.error(Message.of("problem", "settings.case-needs-spec"));
            }
        }
    }

    private static Condition where(YamlValue item, Optional<Spec> spec) {
        return item.find("where")
                .map(where -> spec.orElseThrow(() -> where.error(Message.of("problem", "settings.where-needs-spec")))
                        .condition(where.text(), where.place()))
                .orElse(Condition.ALWAYS);
    }

    private static String uniqueName(YamlValue name, Set<String> taken) {
        var plain = CaseFiles.portableName(name.text());
        if (name.text().isEmpty() || plain.length() > MAX_NAME) {
            throw name.error(Message.of("problem", "settings.bad-name", MAX_NAME));
        }
        if (!taken.add(plain.isEmpty() ? name.text() : plain)) {
            throw name.error(Message.of("problem", "settings.repeated-name", name.text()));
        }
        // A name in another script leaves nothing that a file may be called.
        return plain.isEmpty() ? "part-" + taken.size() : plain;
    }
}
