package dev.juez.formats.unittests;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The {@code weights} and the {@code secret} tests of {@code tests.yaml}. A name there is a test's, a class's or a file's. */
final class UnitTestSettings {
    private final Map<String, YamlValue> weights;
    private final List<YamlValue> secret;

    /** Refuses a name that is none of these tests', which would silently change a grade. */
    UnitTestSettings(ProblemFolder folder, List<String> tests) {
        var yaml = Files.exists(folder.testsYaml())
                ? YamlValue.read(folder.testsYaml())
                : YamlValue.parse(folder.testsYaml(), "");
        yaml.requireOnlyKeys("weights", "secret", "rules");
        weights = yaml.find("weights").map(YamlValue::entries).orElse(Map.of());
        secret = yaml.find("secret").map(YamlValue::items).orElse(List.of());
        weights.forEach((name, weight) -> {
            requireKnown(name, weight, tests);
            if (weight.number().signum() < 0) {
                throw weight.error(Message.of("formats", "unit.negative-weight"));
            }
        });
        secret.forEach(name -> requireKnown(name.text(), name, tests));
    }

    /** The most specific name that matches decides, so a test's own weight overrides its class's. */
    BigDecimal weightOf(String test) {
        return weights.entrySet().stream()
                .filter(each -> endOf(each.getKey(), test) >= 0)
                .max(Comparator.<Map.Entry<String, YamlValue>>comparingInt(each -> endOf(each.getKey(), test))
                        .thenComparingInt(each -> each.getKey().length()))
                .map(each -> each.getValue().number())
                .orElse(BigDecimal.ONE);
    }

    boolean isSecret(String test) {
        return secret.stream().anyMatch(name -> endOf(name.text(), test) >= 0);
    }

    private static void requireKnown(String name, YamlValue at, List<String> tests) {
        if (tests.stream().allMatch(test -> endOf(name, test) < 0)) {
            var parts = tests.stream()
                    .flatMap(test -> Stream.of(test.split("[.\\[]", -1)))
                    .distinct()
                    .toList();
            throw at.error(
                    SpellingSuggestions.withSuggestion(Message.of("formats", "unit.unknown-test", name), name, parts));
        }
    }

    /** Where a typed name ends within a test's full name; -1 if it is not there. Only whole parts between dots match. */
    private static int endOf(String typed, String test) {
        var name = "." + typed.replaceFirst("\\.(py|java|txt)$", "");
        var whole = "." + test + ".";
        int start = Math.max(whole.lastIndexOf(name + "."), whole.lastIndexOf(name + "["));
        return start < 0 ? -1 : start + name.length();
    }
}
