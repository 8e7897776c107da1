package dev.juez.formats.github;

import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Imported.Expected;
import dev.juez.checker.Comparison.Imported.Form;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.ImportedCases;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.SettingValues;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads the input and output tests of a GitHub Classroom assignment. */
public record AutogradingReader(Path file) implements PackageReader {
    /** Where a repository has the file. */
    public static final String PATH = ".github/classroom/autograding.json";

    private static final long MEMORY_BYTES = 2048L << 20;

    /** The reader of the file in a repository, or in any folder on the way down to it. */
    public static AutogradingReader in(Path folder) {
        return new AutogradingReader(Stream.of("autograding.json", "classroom/autograding.json")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElse(folder.resolve(PATH)));
    }

    @Override
    public boolean recognises(Path folder) {
        return Files.isRegularFile(file);
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        var tests = parseJson().get("tests").items();
        var total = tests.stream().map(test -> amount(test, "points")).reduce(BigDecimal.ZERO, BigDecimal::add);
        boolean hasPoints = total.signum() != 0;
        var cases = new ImportedCases(folder);
        var program = new HashSet<String>();
        var times = new TreeSet<Duration>();
        for (var test : tests) {
            var commands = TestCommands.of(test);
            requireSameProgram(test, commands.program(), program);
            program.addAll(commands.program());
            times.add(timeoutOf(test));
            cases.add(
                    text(test, "name"),
                    text(test, "input"),
                    text(test, "output"),
                    comparisonOf(test),
                    hasPoints ? amount(test, "points") : BigDecimal.ONE,
                    commands.arguments());
        }
        if (times.size() > 1) {
            progress.warn(Message.of("formats", "github.timeouts", file));
        }
        var limits =
                times.isEmpty() ? Limits.DEFAULT : new Limits(times.last(), MEMORY_BYTES, Limits.DEFAULT.outputBytes());
        return cases.testSet(file, limits, hasPoints ? total : TestSetAssembly.FULL_MARKS, TestSet.Aggregation.SUM);
    }

    /** Reads the file as YAML, whose reader keeps the line of each value for errors. */
    private YamlValue parseJson() {
        // JSON allows two things that YAML does not: tabs between values, and an escaped slash.
        // A no-break space is escaped, or the YAML reader would make it a plain one.
        var json = TextFiles.read(file)
                .replace('\t', ' ')
                .replace("\u00A0", "\\u00A0")
                .replaceAll("(\\\\\\\\)|\\\\(/)", "$1$2");
        return YamlValue.parse(file, json);
    }

    /** A test that names no file runs what an earlier one compiled. */
    private static void requireSameProgram(YamlValue test, Set<String> named, Set<String> earlier) {
        if (earlier.isEmpty() && named.isEmpty()) {
            throw TestCommands.refusal(test.get("run"));
        } else if (!earlier.isEmpty() && !named.isEmpty() && !earlier.equals(named)) {
            throw test.get("run").error(Message.of("formats", "github.other-program"));
        }
    }

    /** The file gives it in minutes. */
    private static Duration timeoutOf(YamlValue test) {
        long millis =
                amount(test, "timeout").multiply(BigDecimal.valueOf(60_000)).longValue();
        return millis > 0 ? Duration.ofMillis(millis) : Duration.ofMinutes(1);
    }

    private static Comparison.Imported comparisonOf(YamlValue test) {
        return new Comparison.Imported(
                Comparison.Imported.Platform.GITHUB_CLASSROOM, List.of(expected(test)), Optional.empty(), "");
    }

    private static Expected expected(YamlValue test) {
        var output = text(test, "output");
        var comparison = output.isEmpty() && text(test, "input").isEmpty() ? "" : text(test, "comparison");
        if (!comparison.equals("regex")) {
            return new Expected(
                    comparison.equals("exact") ? Form.EXACT : Form.INCLUDED,
                    output.replace("\r\n", "\n").strip());
        }
        try {
            return new Expected(Form.PATTERN, JavaScriptPattern.translate(output));
        } catch (IllegalArgumentException e) {
            throw test.get("output").error(Message.of("formats", "import.pattern", output));
        }
    }

    private static String text(YamlValue test, String key) {
        return test.find(key).map(YamlValue::exactText).orElse("");
    }

    private static BigDecimal amount(YamlValue test, String key) {
        return test.find(key)
                .filter(value -> !value.text().isEmpty())
                .map(SettingValues::amount)
                .orElse(BigDecimal.ZERO);
    }
}
