package dev.juez.formats.icpc;

import dev.juez.checker.Comparison;
import dev.juez.checker.Exercise;
import dev.juez.checker.Limits;
import dev.juez.files.Message;
import dev.juez.files.disk.OptionalFile;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.SettingValues;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What {@code problem.yaml} says about grading. The file is optional.
 *
 * @param yaml the whole file
 * @param traits the words of {@code type} and of the legacy {@code validation}
 * @param limits with a default for the time, unless {@code timeIsStated}
 * @param warnings about settings that juez ignores
 */
public record ProblemYaml(
        YamlValue yaml,
        FormatVersion version,
        Type type,
        Set<String> traits,
        Limits limits,
        boolean timeIsStated,
        List<Message> warnings) {
    private static final Limits ICPC_LIMITS = new Limits(Limits.DEFAULT.time(), 2048L << 20, 8L << 20);
    private static final Limits ICPC_VALIDATOR_LIMITS = ICPC_LIMITS.withTime(Duration.ofSeconds(60));
    private static final int MAX_MIB = 1 << 20;

    private static final List<String> KEYS = List.of("""
            problem_format_version type name uuid version credits author source source_url license rights_owner \
            embargo_until keywords languages limits allow_file_writing constants validation validator_flags grading \
            scoring""".split(" "));
    private static final List<String> LIMIT_KEYS = List.of("""
            time_limit memory output code time_resolution time_multipliers time_multiplier time_safety_margin \
            compilation_time compilation_memory validation_time validation_memory validation_output \
            validation_passes""".split(" "));
    private static final List<String> TYPES =
            List.of("pass-fail", "scoring", "interactive", "multi-pass", "submit-answer");
    private static final List<String> VALIDATIONS =
            List.of("default", "custom", "interactive", "score", "scoring", "multi-pass", "multipass");

    /** How the problem is scored. */
    public enum Type {
        PASS_FAIL,
        SCORING,
        /** Another judge's package that doesn't say: pass-fail, unless its groups carry points. */
        UNSTATED
    }

    public static ProblemYaml read(ProblemFolder folder) {
        boolean exists = OptionalFile.exists(folder.problemYaml());
        var yaml = exists ? YamlValue.read(folder.problemYaml()) : YamlValue.parse(folder.problemYaml(), "");
        var version = FormatVersion.of(folder, yaml);
        var warnings = new ArrayList<Message>();
        for (var key : yaml.entries().keySet()) {
            if (version == FormatVersion.OWN && LIMIT_KEYS.contains(key)) {
                throw yaml.key(key).error(Message.of("formats", "limits.unindented", key));
            }
        }
        version.checkKeys(yaml, KEYS, warnings::add);
        yaml.find("limits").ifPresent(limits -> version.checkKeys(limits, LIMIT_KEYS, warnings::add));
        for (var key : List.of("compilation_time", "compilation_memory")) {
            limit(yaml, key).ifPresent(given -> warnings.add(Message.of("formats", "limits.compiler", given.place())));
        }

        var types = words(yaml, "type", TYPES);
        boolean scoredByDefault = version == FormatVersion.OWN && (!exists || folder.isJuezProblem());
        var type = types.contains("scoring") || (scoredByDefault && !types.contains("pass-fail"))
                ? Type.SCORING
                : types.contains("pass-fail") ? Type.PASS_FAIL : Type.UNSTATED;
        var traits = new HashSet<>(types);
        traits.addAll(words(yaml, "validation", VALIDATIONS));

        for (var other : List.of("interactive", "multi-pass")) {
            if (traits.contains("submit-answer") && traits.contains(other)) {
                throw yaml.get("type").error(Message.of("formats", "icpc.types-clash", "submit-answer", other));
            }
        }
        var defaults = version == FormatVersion.OWN ? Limits.DEFAULT : ICPC_LIMITS;
        var time = limit(yaml, "time_limit").map(SettingValues::time).or(() -> new DomjudgeFiles(folder.root()).time());
        var limits = limits(yaml, "", time, defaults);
        return new ProblemYaml(yaml, version, type, traits, limits, time.isPresent(), warnings);
    }

    /** The settings of a problem that is being exported, if it has the ICPC layout. */
    static Optional<ProblemYaml> of(ExportSource problem) {
        return problem.reader() instanceof IcpcReader ? Optional.of(read(problem.folder())) : Optional.empty();
    }

    /** Whether the submission talks with the output validator. */
    public boolean interactive() {
        return traits.contains("interactive");
    }

    /** Whether the output validator leads the submission, at once or over several passes, so that a case needs no answer. */
    public boolean hasDialogue() {
        return interactive() || traits.contains("multi-pass");
    }

    /** Whether outputs are handed in, and how many passes a program may be run for. */
    Exercise exercise() {
        int passes = traits.contains("multi-pass")
                ? limit("validation_passes")
                        .map(value -> (int) value.integer(2, Exercise.MOST_PASSES))
                        .orElse(2)
                : 1;
        return Exercise.PROGRAM.withOutputOnly(traits.contains("submit-answer")).withPasses(passes);
    }

    /** What one run of the output validator may use. */
    public Limits validatorLimits() {
        var defaults = version == FormatVersion.OWN ? Comparison.Checker.USUAL_LIMITS : ICPC_VALIDATOR_LIMITS;
        return limits(yaml, "validation_", limit("validation_time").map(SettingValues::time), defaults);
    }

    /** A value under {@code limits}. */
    public Optional<YamlValue> limit(String key) {
        return limit(yaml, key);
    }

    private static Optional<YamlValue> limit(YamlValue yaml, String key) {
        return yaml.find("limits").flatMap(limits -> limits.find(key));
    }

    /** Reads a set of words: a list, one string, or in some drafts a map of each word to true or false. */
    private static Set<String> words(YamlValue yaml, String key, List<String> known) {
        var words = new HashSet<String>();
        for (var item : yaml.find(key).map(YamlValue::items).orElse(List.of())) {
            var typed = item.isMap()
                    ? item.entries().keySet().stream()
                            .filter(word -> item.get(word).flag())
                    : Pattern.compile("[\\s,]+").splitAsStream(item.text());
            for (var word : typed.toList()) {
                if (!known.contains(word)) {
                    throw item.error(SpellingSuggestions.withSuggestion(
                            Message.of("formats", "unknown-value", word), word, known));
                }
                words.add(
                        key.equals("validation") && word.equals("scoring")
                                ? "score"
                                : word.replace("multipass", "multi-pass"));
            }
        }
        return words;
    }

    private static Limits limits(YamlValue yaml, String prefix, Optional<Duration> time, Limits defaults) {
        return new Limits(
                time.orElse(defaults.time()),
                limit(yaml, prefix + "memory").map(ProblemYaml::bytes).orElse(defaults.memoryBytes()),
                limit(yaml, prefix + "output").map(ProblemYaml::bytes).orElse(defaults.outputBytes()));
    }

    private static long bytes(YamlValue mebibytes) {
        return mebibytes.integer(1, MAX_MIB) << 20;
    }
}
