package dev.juez.formats.settings;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.disk.OptionalFile;
import dev.juez.files.disk.TemporaryFolder;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.generator.OutputSpec;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A problem's {@code generators/output.spec}, which is its checker. */
public final class OutputSpecSetting {
    private static final String CHECKER_FILE = "checker.cpp";

    private OutputSpecSetting() {}

    /**
     * The set with every case judged by the output spec, if the problem has one.
     *
     * @throws BadInputException if the spec has a mistake, or the problem is judged in another way too
     */
    public static TestSet applyTo(ProblemFolder folder, TestSet set) {
        var file = folder.outputSpec();
        if (!OptionalFile.exists(file, folder.root())) {
            return set;
        }
        if (!Files.exists(folder.spec())) {
            throw new BadInputException(Place.of(file), Message.of("formats", "output-spec.no-input-spec"));
        }
        if (set.setup().exercise().function().isPresent()
                || set.cases().stream()
                        .anyMatch(each -> each.comparison() instanceof Comparison.Listed
                                || !Comparison.checkersOf(each.comparison()).isEmpty())) {
            throw new BadInputException(Place.of(file), Message.of("formats", "output-spec.other-checker"));
        }
        var rule = new Comparison.BySpec(TextFiles.read(folder.spec()), TextFiles.read(file));
        parse(rule, folder);
        return set.withComparison(rule);
    }

    /** The set with a C++ checker in place of its output spec, for a judge that knows nothing of specs. */
    public static TestSet translated(ProblemFolder folder, TestSet set) {
        var checkers = new HashMap<Comparison.BySpec, Comparison>();
        return set.withComparisons(rule -> rule instanceof Comparison.BySpec spec
                ? checkers.computeIfAbsent(spec, unseen -> checkerFor(spec, folder))
                : rule);
    }

    private static Comparison checkerFor(Comparison.BySpec rule, ProblemFolder folder) {
        try {
            var source = Files.writeString(
                    folder.temporary().newPath(), parse(rule, folder).toCpp());
            var code = new Code(CHECKER_FILE, Map.of(CHECKER_FILE, source));
            return new Comparison.Checker(
                    Comparison.Convention.ICPC, code, List.of(), BigDecimal.ZERO, Comparison.Checker.USUAL_LIMITS);
        } catch (IOException e) {
            throw TemporaryFolder.writeFailure(e);
        }
    }

    private static OutputSpec parse(Comparison.BySpec rule, ProblemFolder folder) {
        return OutputSpec.parse(folder.spec(), rule.inputSpec(), folder.outputSpec(), rule.outputSpec());
    }
}
