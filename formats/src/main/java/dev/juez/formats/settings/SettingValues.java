package dev.juez.formats.settings;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads the kinds of value that the settings files of several formats have in common. */
public final class SettingValues {
    private SettingValues() {}

    public static Duration time(YamlValue value) {
        return time(value.number().toPlainString(), value.place());
    }

    /** A time limit, typed in seconds. */
    public static Duration time(String typed, Place place) {
        double seconds = typed.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(typed) : 0;
        if (seconds < 0.001 || seconds > 600) {
            throw new BadInputException(place, Message.of("formats", "limits.time", typed));
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }

    /** How the file spells an aggregation or a convention. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static <T extends Enum<T>> T choice(YamlValue value, T[] constants) {
        var words = Stream.of(constants).map(SettingValues::word).toList();
        int found = words.indexOf(value.text().toLowerCase(Locale.ROOT));
        if (found < 0) {
            throw value.error(Message.of("formats", "judging.choices", value.text(), words));
        }
        return constants[found];
    }

    /** Points, a weight or a tolerance. */
    public static BigDecimal amount(YamlValue value) {
        var number = value.number();
        if (number.signum() < 0 || number.doubleValue() > 1e12 || number.scale() > 60) {
            throw value.error(Message.of("formats", "judging.amount", value.text()));
        }
        return number;
    }

    public static List<String> texts(YamlValue list) {
        return list.items().stream().map(YamlValue::text).toList();
    }
}
