package dev.juez.formats.vpl;

import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.ImportedCases;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.settings.SettingValues;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Reads a Moodle VPL activity from its file of cases. */
public record VplReader(Path file) implements PackageReader {
    /** The name that VPL gives the file. */
    public static final String FILE_NAME = "vpl_evaluate.cases";

    private static final long ALL_CASES_SECONDS = 20;
    private static final long OUTPUT_BYTES = 256 << 10;

    @Override
    public boolean recognises(Path folder) {
        return Files.isRegularFile(file);
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        refuseScripts();
        var given = new VplCasesFile(file, progress).cases();
        var stated = statedMaximum();
        var maximum = stated.orElse(BigDecimal.TEN);
        if (stated.isEmpty() && given.stream().anyMatch(each -> each.reduction.matches(".*[\\d.]"))) {
            progress.warn(Message.of("formats", "vpl.maximum", file));
        }
        boolean equalShares = given.stream().allMatch(each -> each.reduction.isEmpty());
        var cases = new ImportedCases(folder);
        for (var each : given) {
            if (each.outputs.isEmpty() && each.exitCode.isEmpty()) {
                throw new BadInputException(each.place, Message.of("formats", "vpl.no-output", each.title));
            }
            cases.add(
                    each.title,
                    each.input.toString(),
                    each.answer,
                    new Comparison.Imported(
                            Comparison.Imported.Platform.VPL, each.outputs, each.exitCode, each.failMessage),
                    equalShares ? BigDecimal.ONE : pointsOff(each.reduction, maximum, given.size()),
                    each.arguments);
        }
        var time = Duration.ofSeconds(Math.max(2, ALL_CASES_SECONDS / Math.max(1, given.size())));
        return cases.testSet(
                file,
                new Limits(time, Limits.DEFAULT.memoryBytes(), OUTPUT_BYTES),
                maximum,
                equalShares ? TestSet.Aggregation.SUM : TestSet.Aggregation.DEDUCTION);
    }

    private static BigDecimal pointsOff(String reduction, BigDecimal maximum, int caseCount) {
        if (reduction.isEmpty()) {
            return maximum.divide(BigDecimal.valueOf(caseCount), new MathContext(12));
        }
        var number = new BigDecimal(reduction.replace("%", "").strip());
        return reduction.endsWith("%") ? maximum.multiply(number).movePointLeft(2) : number;
    }

    /** Moodle keeps the activity's maximum grade, and the file of cases does not have it. */
    private Optional<BigDecimal> statedMaximum() {
        return Optional.of(file.resolveSibling("vpl.yaml"))
                .filter(Files::exists)
                .map(yaml -> SettingValues.amount(
                        YamlValue.read(yaml).requireOnlyKeys("maximum_grade").get("maximum_grade")));
    }

    /** VPL saves these scripts empty unless the teacher wrote her own way to run or to grade. */
    private void refuseScripts() {
        for (var name : List.of("vpl_run.sh", "vpl_evaluate.sh", "pre_vpl_run.sh")) {
            var script = file.resolveSibling(name);
            if (Files.isRegularFile(script)
                    && !TextFiles.read(script).replaceAll("(?m)^\\s*#.*", "").isBlank()) {
                throw new BadInputException(Place.of(script), Message.of("formats", "import.setting", name));
            }
        }
    }
}
