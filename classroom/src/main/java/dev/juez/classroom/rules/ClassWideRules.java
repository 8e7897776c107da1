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
        Optional<BigDecimal> latePenalty) {
    /** A comma before a name separates two weights; any other comma is a decimal comma. */
    private static final Pattern BETWEEN_WEIGHTS = Pattern.compile(";|,(?!\\d+%?(,|;|$))");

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
                latePenalty.map(RuleValue::latePenalty));
    }

    static ClassWideRules of(YamlValue file) {
        return new ClassWideRules(
                file.find("scale").map(RuleValue::of).map(RuleValue::scale),
                file.find("weights").map(ClassWideRules::weights),
                file.find("attempts").map(RuleValue::of).map(RuleValue::attempts),
                file.find("late_penalty").map(RuleValue::of).map(RuleValue::latePenalty));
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

    private static List<Weight> weights(RuleValue list) {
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
