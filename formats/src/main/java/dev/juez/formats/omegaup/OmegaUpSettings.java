package dev.juez.formats.omegaup;

import dev.juez.files.Message;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.settings.SettingValues;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** omegaUp's {@code settings.json}, as the site stores it, as it distributes it, or as its deployment tools take it. */
final class OmegaUpSettings {
    private static final Pattern TIME = Pattern.compile("(\\d{1,12}(?:\\.\\d{0,12})?)(ns|us|µs|ms|s|m|h)");
    private static final Map<String, String> MILLIS =
            Map.of("ns", "1e-6", "us", "1e-3", "µs", "1e-3", "ms", "1", "s", "1e3", "m", "6e4", "h", "3.6e6");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,13}(?:\\.\\d{0,12})?) *(?:([KMGT])i)?B?");

    private final YamlValue top;
    private final boolean inMillis;

    OmegaUpSettings(PackageContents contents) {
        var file = contents.firstFile("settings.json", "settings.distrib.json");
        top = file.map(OmegaUpSettings::json).orElseGet(() -> YamlValue.parse(contents.root(), ""));
        inMillis = top.find("limits").isPresent()
                && contents.firstFile("settings.json").isPresent();
    }

    /** Reads JSON with the YAML parser, after replacing what YAML does not allow: tabs and escaped slashes. */
    static YamlValue json(Path file) {
        return YamlValue.parse(file, TextFiles.read(file).replace('\t', ' ').replaceAll("(\\\\\\\\)|\\\\(/)", "$1$2"));
    }

    /** The value at a path of keys, in any of their spellings: {@code GroupScorePolicy} or {@code group_score_policy}. */
    Optional<YamlValue> find(String... keys) {
        return find(top, keys);
    }

    private static Optional<YamlValue> find(YamlValue from, String... keys) {
        var value = Optional.of(from);
        for (var key : keys) {
            value = value.filter(YamlValue::isMap)
                    .flatMap(map -> map.entries().keySet().stream()
                            .filter(name -> name.replace("_", "").equalsIgnoreCase(key))
                            .findFirst()
                            .flatMap(map::find));
        }
        return value;
    }

    /** Each case's weight, by its name, if the file lists them. */
    Map<String, BigDecimal> weights() {
        var weights = new HashMap<String, BigDecimal>();
        for (var group :
                find("Cases").filter(YamlValue::isList).map(YamlValue::items).orElse(List.of())) {
            for (var each : find(group, "Cases").map(YamlValue::items).orElse(List.of())) {
                weights.put(
                        find(each, "Name").orElseGet(() -> each.get("Name")).text(),
                        find(each, "Weight").map(SettingValues::amount).orElse(BigDecimal.ONE));
            }
        }
        return weights;
    }

    Optional<Duration> time(String key) {
        return find("Limits", key).flatMap(value -> {
            var text = value.text();
            var parts = TIME.matcher(text.matches("[\\d.]+") ? text + (inMillis ? "ms" : "s") : text);
            var millis = parts.results()
                    .map(part -> new BigDecimal(part.group(1)).multiply(new BigDecimal(MILLIS.get(part.group(2)))))
                    .reduce(BigDecimal.ZERO, BigDecimal::add);
            if (!parts.replaceAll("").isEmpty() || millis.doubleValue() > 3.6e6) {
                throw value.error(Message.of("formats", "package.bad-value", text, "500ms, 1.5s, 1m0s"));
            }
            return Optional.of(Duration.ofMillis(millis.longValue())).filter(time -> !time.isZero());
        });
    }

    /** -1 stands for no limit. */
    Optional<Long> bytes(String key) {
        return find("Limits", key)
                .filter(value -> !value.text().matches("0|-1"))
                .map(value -> {
                    var size = SIZE.matcher(value.text());
                    if (!size.matches()) {
                        throw value.error(Message.of("formats", "package.bad-value", value.text(), "10240, 64MiB"));
                    }
                    int power = size.group(2) == null ? 0 : "KMGT".indexOf(size.group(2)) + 1;
                    return Math.max(
                            1, (long) Math.min(0x1p40, Double.parseDouble(size.group(1)) * Math.pow(1024, power)));
                });
    }
}
