package dev.juez.formats.icpc;

import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.SettingValues;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What {@code problem.yaml} asks of the time limit.
 *
 * @param belowLimit the limit must be this many times the time of a program that has to finish
 * @param aboveLimit a program that must not finish has to take this many times the limit
 * @param resolution what the limit must be a multiple of, if that is stated
 * @param legacy whether the package is in the legacy format, which has other defaults
 */
public record TimeLimitRules(double belowLimit, double aboveLimit, Optional<Duration> resolution, boolean legacy) {
    private static final int MOST_TIMES = 100;

    public static TimeLimitRules read(ProblemFolder folder) {
        var metadata = ProblemYaml.read(folder);
        boolean legacy = metadata.version() == FormatVersion.LEGACY;
        var limits = metadata.yaml().find("limits");
        var multipliers = within(limits, "time_multipliers");
        multipliers.ifPresent(map ->
                metadata.version().checkKeys(map, List.of("ac_to_time_limit", "time_limit_to_tle"), harmless -> {}));
        return new TimeLimitRules(
                within(multipliers, "ac_to_time_limit")
                        .or(() -> within(limits, "time_multiplier"))
                        .map(TimeLimitRules::times)
                        .orElse(legacy ? 5 : 2.0),
                within(multipliers, "time_limit_to_tle")
                        .or(() -> within(limits, "time_safety_margin"))
                        .map(TimeLimitRules::times)
                        .orElse(legacy ? 2 : 1.5),
                within(limits, "time_resolution").map(SettingValues::time),
                legacy);
    }

    private static Optional<YamlValue> within(Optional<YamlValue> map, String key) {
        return map.flatMap(given -> given.find(key));
    }

    private static double times(YamlValue value) {
        double times = value.number().doubleValue();
        if (times < 1 || times > MOST_TIMES) {
            throw value.error(Message.of("formats", "limits.multiplier", value.text(), MOST_TIMES));
        }
        return times;
    }
}
