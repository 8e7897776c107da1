package dev.juez.problem.format;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Names;
import dev.juez.files.Yaml;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The value of {@code compare} in {@code judging.yaml}: a way of comparing, a checker or an interactor. */
final class JudgingRule {
    private JudgingRule() {}

    static Comparison read(Path root, Yaml value) {
        var keys = value.isMap() ? value.entries().keySet() : Set.<String>of();
        if (keys.contains("checker")) {
            return checker(root, value, "checker");
        } else if (keys.contains("interactor")) {
            var then = value.find("then").map(next -> read(root, next));
            if (then.orElse(null) instanceof Comparison.Interactive) {
                throw value.get("then").error(Message.of("problem", "format.unsupported", "then: interactor"));
            }
            return new Comparison.Interactive(checker(root, value, "interactor", "then"), then);
        } else if (keys.contains("rule")) {
            var rule = JudgingFile.choice(value.withOnly("rule", "numbers").get("rule"), Comparison.Rule.values());
            try {
                return new Comparison.Named(
                        rule,
                        value.find("numbers").map(Yaml::items).orElse(List.of()).stream()
                                .map(JudgingFile::amount)
                                .toList());
            } catch (IllegalArgumentException e) {
                throw value.error(Message.of("problem", "judging.numbers", JudgingFile.word(rule)));
            }
        } else if (keys.contains("flags")) {
            boolean asciiOnly = value.withOnly("flags", "ascii_only")
                    .find("ascii_only")
                    .map(Yaml::flag)
                    .orElse(false);
            try {
                return ValidatorFlags.comparison(
                        value.find("flags").map(JudgingFile::texts).orElse(List.of()), asciiOnly);
            } catch (BadInputException e) {
                throw value.error(e.reason());
            }
        }
        return CompareRule.read(value).comparison();
    }

    /** The first of its own keys has the program's path. */
    private static Comparison.Checker checker(Path root, Yaml map, String... ownKeys) {
        var shared = Stream.of(
                "main", "convention", "arguments", "full_score", "time_limit", "memory_bytes", "output_bytes");
        map.withOnly(Stream.concat(Stream.of(ownKeys), shared).toArray(String[]::new));
        return new Comparison.Checker(
                JudgingFile.choice(map.get("convention"), Comparison.Convention.values()),
                program(root, map, ownKeys[0]),
                map.find("arguments").map(JudgingFile::texts).orElse(List.of()),
                map.find("full_score").map(JudgingFile::amount).orElse(BigDecimal.ONE),
                JudgingFile.limits(map, Comparison.Checker.USUAL_LIMITS));
    }

    /** The file or folder under a key, which must lie in the problem's folder, and starts in {@code main}. */
    static Code program(Path root, Yaml map, String key) {
        var typed = map.get(key);
        var top = Names.absolute(root);
        var path = Names.absolute(
                Names.resolve(top, typed.text().replace('\\', '/').replace('\0', ' ')));
        if (!path.startsWith(top) || path.equals(top) || !Files.exists(path)) {
            throw typed.error(Message.of("problem", "judging.no-file", typed.text()));
        }
        var code = Code.of(path);
        var main = map.find("main");
        if (main.isPresent() && !code.files().containsKey(main.get().text())) {
            throw main.get()
                    .error(Message.of("problem", "judging.no-file", main.get().text()));
        }
        return Testlib.addedTo(new Code(main.map(Yaml::text).orElse(code.main()), code.files()), root);
    }
}
