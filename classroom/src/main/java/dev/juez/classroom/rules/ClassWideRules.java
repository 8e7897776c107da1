package dev.juez.classroom.rules;

import dev.juez.checker.Marking;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rules for the whole class that either an option or the rules file can set. Each is empty if it was not given. */
public record ClassWideRules(
        Optional<BigDecimal> scale,
        Optional<List<Weight>> weights,
        Optional<Marking.Attempts> attempts,
        Optional<Penalty> latePenalty) {
    /** A comma before a name separates two weights; any other comma is a decimal comma. */
    private static final Pattern BETWEEN_WEIGHTS = Pattern.compile(";|,(?!\\d+%?(,|;|$))");

    /** The percentage that late work loses. If it grows {@code perDay}, {@code most} is its cap. */
    public record Penalty(BigDecimal most, Optional<BigDecimal> perDay) {}

    /** One problem's weight. */
    public record Weight(RuleValue problem, BigDecimal value, boolean isPercentage) {
        Weight(RuleValue problem, RuleValue value) {
            this(problem, value.weight(), value.text().endsWith("%"));
        }
    }

    /** Parses the values of command-line options. Weights are written like {@code a=2,b=1}. */
    public static ClassWideRules of(
            Optional<RuleValue> scale,
            Optional<RuleValue> weights,
            Optional<RuleValue> attempts,
            Optional<RuleValue> latePenalty) {
        return new ClassWideRules(
                scale.map(RuleValue::scale),
                weights.map(ClassWideRules::weights),
                attempts.map(RuleValue::attempts),
                latePenalty.map(ClassWideRules::penalty));
    }

    static ClassWideRules of(RuleSection file) {
        return new ClassWideRules(
                file.value(RuleKey.SCALE).map(RuleValue::scale),
                file.find(RuleKey.WEIGHTS).map(ClassWideRules::weights),
                file.value(RuleKey.ATTEMPTS).map(RuleValue::attempts),
                file.find(RuleKey.LATE_PENALTY).map(ClassWideRules::penalty));
    }

    private static Penalty penalty(YamlValue yaml) {
        if (!yaml.isMap()) {
            return penalty(RuleValue.of(yaml));
        }
        var section = RuleSection.of(yaml, List.of(RuleKey.PER_DAY, RuleKey.MAX));
        var perDay = section.value(RuleKey.PER_DAY)
                .orElseThrow(() -> yaml.error(Message.of("files", "yaml.missing-key", "per_day")));
        return new Penalty(
                section.value(RuleKey.MAX).map(RuleValue::latePenalty).orElse(BigDecimal.valueOf(100)),
                Optional.of(perDay.latePenalty()));
    }

    private static Penalty penalty(RuleValue flat) {
        return new Penalty(flat.latePenalty(), Optional.empty());
    }

    /** Fills each missing rule from {@code others}. */
    public ClassWideRules or(ClassWideRules others) {
        return new ClassWideRules(
                scale.or(others::scale),
                weights.or(others::weights),
                attempts.or(others::attempts),
                latePenalty.or(others::latePenalty));
    }

    private static List<Weight> weights(YamlValue weights) {
        if (!weights.isMap()) {
            return weights(RuleValue.of(weights));
        }
        return weights.entries().entrySet().stream()
                .map(entry -> new Weight(RuleValue.of(weights.key(entry.getKey())), RuleValue.of(entry.getValue())))
                .toList();
    }

    /** Parses weights written like {@code a=2,b=1}. */
    public static List<Weight> weights(RuleValue list) {
        return BETWEEN_WEIGHTS
                .splitAsStream(list.text())
                .filter(pair -> !pair.isBlank())
                .map(pair -> {
                    int sign = pair.lastIndexOf('=');
                    if (sign < 1) {
                        throw list.error(Message.of("classroom", "rules.weights", pair));
                    }
                    return new Weight(
                            new RuleValue(pair.substring(0, sign), list.fault()),
                            new RuleValue(pair.substring(sign + 1), list.fault()));
                })
                .toList();
    }
}
