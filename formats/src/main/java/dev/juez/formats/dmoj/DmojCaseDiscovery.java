package dev.juez.formats.dmoj;

import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.export.SettingsDocuments;
import dev.juez.formats.settings.PythonPattern;
import dev.juez.formats.settings.SettingValues;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cases of a problem that does not list them, by the names in its archive. */
final class DmojCaseDiscovery {
    /** Numbers go by value, after words. */
    private static final Comparator<String> ORDER = Comparator.comparing((String key) -> key.matches("\\d+"))
            .thenComparing(key -> key.matches("\\d+") ? key.length() : 0)
            .thenComparing(key -> key);

    private final Map<String, Map<String, Map<String, String>>> found = new TreeMap<>(ORDER);
    private final Set<String> batches = new HashSet<>();

    private DmojCaseDiscovery() {}

    /** The entries that {@code test_cases} would have had. */
    static List<YamlValue> entries(DmojNode top, List<String> names) {
        var given = top.find("test_cases");
        var matching = new DmojCaseDiscovery();
        for (var side : List.of("in", "out")) {
            var usual = "^(?=.*?\\.#|#).*?(?:(?:^|\\W)(?<batch>\\d+)[^\\d\\s]+)?(?<case>\\d+)[^\\d\\s]*$"
                    .replace("#", side);
            var own = given.flatMap(map -> map.find(side + "put_format"));
            var pattern = PythonPattern.of(
                    own.map(YamlValue::text).orElse(usual), Pattern.CASE_INSENSITIVE, own.orElse(top.own()));
            names.forEach(name -> matching.note(side, pattern.matcher(name), name, own.orElse(top.own())));
        }
        var points = given.flatMap(map -> map.find("case_points"));
        if (points.isPresent() && points.get().items().size() != matching.found.size()) {
            throw points.get().error(Message.of("formats", "dmoj.case-points", matching.found.size()));
        }
        var document = SettingsDocuments.newMap();
        var entries = document.putArray("test_cases");
        matching.found.forEach((key, cases) -> {
            var worth = points.map(list -> SettingValues.amount(list.items().get(entries.size())))
                    .orElse(top.points());
            var entry = entries.addObject().put("points", worth);
            if (matching.batches.contains(key)) {
                entry.putPOJO("batched", cases.values());
            } else {
                cases.values().iterator().next().forEach(entry::put);
            }
        });
        return YamlValue.parse(top.own().place().file(), SettingsDocuments.toYaml(document))
                .get("test_cases")
                .items();
    }

    private void note(String side, Matcher match, String name, YamlValue where) {
        if (!match.lookingAt()) {
            return;
        }
        var number = group(match, "case")
                .orElseThrow(() -> where.error(Message.of(
                        "formats", "package.bad-pattern", match.pattern().pattern())));
        var batch = group(match, "batch");
        batch.ifPresent(batches::add);
        found.computeIfAbsent(batch.orElse(number), unseen -> new TreeMap<>(ORDER))
                .computeIfAbsent(number, unseen -> new TreeMap<>())
                .put(side, name);
    }

    private static Optional<String> group(Matcher match, String name) {
        return Optional.of(name)
                .filter(wanted -> match.pattern().pattern().contains("(?<" + wanted + ">"))
                .map(match::group)
                .map(text -> text.replaceFirst("^0+(?=\\d+$)", ""));
    }
}
