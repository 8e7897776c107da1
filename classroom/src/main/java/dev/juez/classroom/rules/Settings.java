package dev.juez.classroom.rules;

import dev.juez.checker.Marking;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The rules that both an option and the file can give; each is empty where it was not given. */
public record Settings(
        Optional<BigDecimal> scale,
        Optional<List<Weight>> weights,
        Optional<Marking.Attempts> attempts,
        Optional<BigDecimal> latePenalty) {
    /** A comma before a name parts two weights, and any other is a decimal comma. */
    private static final Pattern BETWEEN_WEIGHTS = Pattern.compile(";|,(?!\\d+%?(,|;|$))");

    /** One problem's weight. */
    public record Weight(Typed problem, BigDecimal value, boolean isPercentage) {
        Weight(Typed problem, Typed value) {
            this(problem, value.weight(), value.text().endsWith("%"));
        }
    }

    /** From the texts of options; the weights are like {@code a=2,b=1}. */
    public static Settings of(
            Optional<Typed> scale, Optional<Typed> weights, Optional<Typed> attempts, Optional<Typed> latePenalty) {
        return new Settings(
                scale.map(Typed::scale),
                weights.map(Settings::weights),
                attempts.map(Typed::attempts),
                latePenalty.map(Typed::penalty));
    }

    static Settings of(YamlValue file) {
        return new Settings(
                file.find("scale").map(Typed::of).map(Typed::scale),
                file.find("weights").map(Settings::weights),
                file.find("attempts").map(Typed::of).map(Typed::attempts),
                file.find("late_penalty").map(Typed::of).map(Typed::penalty));
    }

    /** These, with the others' where these say nothing. */
    public Settings or(Settings others) {
        return new Settings(
                scale.or(others::scale),
                weights.or(others::weights),
                attempts.or(others::attempts),
                latePenalty.or(others::latePenalty));
    }

    private static List<Weight> weights(YamlValue weights) {
        if (!weights.isMap()) {
            return weights(Typed.of(weights));
        }
        return weights.entries().entrySet().stream()
                .map(entry -> new Weight(Typed.of(weights.key(entry.getKey())), Typed.of(entry.getValue())))
                .toList();
    }

    private static List<Weight> weights(Typed list) {
        return BETWEEN_WEIGHTS
                .splitAsStream(list.text())
                .filter(pair -> !pair.isBlank())
                .map(pair -> {
                    int sign = pair.lastIndexOf('=');
                    if (sign < 1) {
                        throw list.error(Message.of("classroom", "rules.weights", pair));
                    }
                    return new Weight(
                            new Typed(pair.substring(0, sign), list.fault()),
                            new Typed(pair.substring(sign + 1), list.fault()));
                })
                .toList();
    }
}
