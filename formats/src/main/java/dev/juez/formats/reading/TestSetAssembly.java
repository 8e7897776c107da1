package dev.juez.formats.reading;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.TestSet.Case;
import dev.juez.checker.TestSet.Group;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.settings.CheckerSourceTraits;
import dev.juez.formats.settings.JudgingFile;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;

/** The steps that all readers share in assembling a test set. */
public final class TestSetAssembly {
    /** The points that a problem is worth unless its package says otherwise. */
    public static final BigDecimal FULL_MARKS = BigDecimal.valueOf(100);

    private TestSetAssembly() {}

    /** The given aggregation, or all-or-nothing if no case can earn a partial score, when the two are equivalent. */
    public static Aggregation simplestAggregation(Aggregation rule, List<Case> cases) {
        return cases.stream().map(Case::comparison).distinct().anyMatch(CheckerSourceTraits::mayGivePartialScore)
                ? rule
                : Aggregation.ALL_OR_NOTHING;
    }

    public static BigDecimal weightOf(List<Case> cases) {
        return cases.stream().map(Case::weight).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    /** A program's checker, which gets the usual limits whatever its own judge would allow. */
    public static Comparison.Checker checker(
            Comparison.Convention convention, Code code, List<String> arguments, BigDecimal fullScore) {
        return new Comparison.Checker(convention, code, arguments, fullScore, Comparison.Checker.USUAL_LIMITS);
    }

    /** Makes the test set, which must have cases, and applies {@code judging.yaml} to it. */
    public static TestSet assemble(ProblemFolder folder, Limits limits, Setup setup, List<Group> groups, Place place) {
        if (groups.isEmpty()) {
            throw new BadInputException(place, Message.of("formats", "package.empty"));
        }
        return JudgingFile.applyTo(folder, new TestSet(folder.id(), limits, groups).withSetup(setup));
    }

    /**
     * Warns that the limits were assumed, unless {@code judging.yaml} states them. Some judges keep limits on their
     * site.
     */
    public static void warnOfAssumedLimits(ProblemFolder folder, TestSet set, Progress progress) {
        var file = folder.root().resolve(JudgingFile.NAME);
        if (!Files.exists(file) || YamlValue.read(file).find("time_limit").isEmpty()) {
            progress.warn(Message.of(
                    "formats",
                    "package.no-limits",
                    folder.id(),
                    Message.seconds(set.limits().time().toMillis()),
                    set.limits().memoryBytes() >> 20));
        }
    }

    public static Setup.Streams streamFiles(String input, String output, boolean required, Place place) {
        try {
            return new Setup.Streams(input, output, required);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(place, Message.of("formats", "judging.name"));
        }
    }
}
