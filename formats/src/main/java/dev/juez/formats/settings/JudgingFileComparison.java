package dev.juez.formats.settings;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.files.yaml.YamlValue;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The value of {@code compare} in {@code judging.yaml}: a way of comparing, a checker or an interactor. */
final class JudgingFileComparison {
    private JudgingFileComparison() {}

    static Comparison read(Path root, YamlValue value) {
        var keys = value.isMap() ? value.entries().keySet() : Set.<String>of();
        if (keys.contains("checker")) {
            return checker(root, value, "checker");
        } else if (keys.contains("interactor")) {
            var then = value.find("then").map(next -> read(root, next));
            if (then.orElse(null) instanceof Comparison.Interactive) {
                throw value.get("then").error(Message.of("formats", "format.unsupported", "then: interactor"));
            }
            return new Comparison.Interactive(checker(root, value, "interactor", "then"), then);
        } else if (keys.contains("platform")) {
            return imported(value);
        } else if (keys.contains("rule")) {
            return namedRule(value);
        } else if (keys.contains("flags")) {
            return byFlags(value);
        }
        return ComparisonSetting.read(value).comparison();
    }

    private static Comparison imported(YamlValue value) {
        value.requireOnlyKeys("platform", "outputs", "exit_code", "fail_message");
        return new Comparison.Imported(
                SettingValues.choice(value.get("platform"), Comparison.Imported.Platform.values()),
                value.find("outputs").map(YamlValue::items).orElse(List.of()).stream()
                        .map(JudgingFileComparison::expected)
                        .toList(),
                value.find("exit_code").map(code -> (int) code.integer(0, 255)),
                value.find("fail_message").map(YamlValue::text).orElse(""));
    }

    private static Comparison namedRule(YamlValue value) {
        var rule = SettingValues.choice(value.requireOnlyKeys("rule", "numbers").get("rule"), Comparison.Rule.values());
        try {
            return new Comparison.Named(
                    rule,
                    value.find("numbers").map(YamlValue::items).orElse(List.of()).stream()
                            .map(SettingValues::amount)
                            .toList());
        } catch (IllegalArgumentException e) {
            throw value.error(Message.of("formats", "judging.numbers", SettingValues.word(rule)));
        }
    }

    private static Comparison byFlags(YamlValue value) {
        boolean asciiOnly = value.requireOnlyKeys("flags", "ascii_only")
                .find("ascii_only")
                .map(YamlValue::flag)
                .orElse(false);
        try {
            return ValidatorFlags.comparison(
                    value.find("flags").map(SettingValues::texts).orElse(List.of()), asciiOnly);
        } catch (BadInputException e) {
            throw value.error(e.reason());
        }
    }

    private static Comparison.Imported.Expected expected(YamlValue map) {
        var form = SettingValues.choice(
                map.requireOnlyKeys("form", "text").get("form"), Comparison.Imported.Form.values());
        var text = map.find("text").map(YamlValue::exactText).orElse("");
        try {
            return new Comparison.Imported.Expected(form, text);
        } catch (IllegalArgumentException e) {
            throw map.error(Message.of("formats", "import.pattern", text));
        }
    }

    /** Reads a checker or an interactor. The first of {@code ownKeys} has the program's path. */
    private static Comparison.Checker checker(Path root, YamlValue map, String... ownKeys) {
        var shared = Stream.of(
                "main", "convention", "arguments", "full_score", "time_limit", "memory_bytes", "output_bytes");
        map.requireOnlyKeys(Stream.concat(Stream.of(ownKeys), shared).toArray(String[]::new));
        return new Comparison.Checker(
                SettingValues.choice(map.get("convention"), Comparison.Convention.values()),
                program(root, map, ownKeys[0]),
                map.find("arguments").map(SettingValues::texts).orElse(List.of()),
                map.find("full_score").map(SettingValues::amount).orElse(BigDecimal.ONE),
                JudgingFile.limits(map, Comparison.Checker.USUAL_LIMITS));
    }

    /** The file or folder under a key, which must lie in the problem's folder, and starts in {@code main}. */
    static Code program(Path root, YamlValue map, String key) {
        var typed = map.get(key);
        var top = PathNames.absolute(root);
        var path = PathNames.absolute(
                PathNames.resolve(top, typed.text().replace('\\', '/').replace('\0', ' ')));
        if (!path.startsWith(top) || path.equals(top) || !Files.exists(path)) {
            throw typed.error(Message.of("formats", "judging.no-file", typed.text()));
        }
        var code = Code.of(path);
        var main = map.find("main");
        if (main.isPresent() && !code.files().containsKey(main.get().text())) {
            throw main.get()
                    .error(Message.of("formats", "judging.no-file", main.get().text()));
        }
        return TestlibHeader.addedTo(new Code(main.map(YamlValue::text).orElse(code.main()), code.files()), root);
    }
}
