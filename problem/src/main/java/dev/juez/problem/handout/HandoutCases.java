package dev.juez.problem.handout;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Comparison;
import dev.juez.checker.FunctionSignature;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.JudgingFileWriter;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;

/**
 * Adds a problem's samples to its handout, with what is needed to judge them. The handout's points are divided among
 * them.
 */
record HandoutCases(ExportSource source, PublicFiles publicFiles, PackageFiles files) {
    /** @param settings the handout's {@code tests.yaml} */
    void add(ObjectNode settings) {
        var samples = source.testSet().cases();
        var judging = new JudgingFileWriter(source, files);
        var function = source.testSet().setup().exercise().function();
        var comparison = samples.get(0).comparison();
        settings.set("compare", HandoutSettings.compare(Comparison.ruleOf(comparison)));
        if (function.isPresent()) {
            if (!Comparison.checkersOf(comparison).isEmpty()) {
                throw new BadInputException(
                        Place.of(source.folder().root()), Message.of("problem", "handout.function-checker"));
            }
            settings.put("function", function.get().declaration());
            samples.forEach(each -> settings.withArrayProperty("examples").add(example(function.get(), each)));
        } else {
            boolean listed = samples.stream().anyMatch(each -> each.comparison() instanceof Comparison.Listed);
            if (!listed) {
                judging.addDefaultComparison();
            }
            for (int i = 0; i < samples.size(); i++) {
                var name = "sample/" + (i + 1);
                addCase(samples.get(i), "data/" + name);
                judging.addCase(name, samples.get(i).weighing(BigDecimal.ONE));
            }
        }
        judging.addGroup(
                ExportGroup.SAMPLE,
                new ExportGroup(
                        ExportGroup.SAMPLE, BigDecimal.valueOf(100), TestSet.Aggregation.SUM, samples, List.of()));
        judging.addSetup(source.testSet().setup());
        judging.save();
    }

    private void addCase(TestSet.Case sample, String stem) {
        source.putCase(files, sample, stem + ".in", stem + ".ans");
        sample.files().forEach((name, file) -> {
            publicFiles.require(file);
            files.copy(stem + ".files/" + name, file);
        });
        var yaml = SettingsDocuments.newMap();
        SettingsDocuments.putIfAny(yaml, "args", sample.arguments());
        if (sample.comparison() instanceof Comparison.Listed listed) {
            SettingsDocuments.putIfAny(yaml, "other_answers", listed.otherAnswers());
            SettingsDocuments.putIfAny(yaml, "contains", listed.texts());
            SettingsDocuments.putIfAny(yaml, "regex", listed.patterns());
        }
        files.putYaml(stem + ".yaml", yaml);
    }

    private static String example(FunctionSignature function, TestSet.Case sample) {
        try {
            return function.callOn(Content.of(TestSet.Case.read(sample.input()))) + " -> "
                    + TextFiles.decode(TestSet.Case.read(sample.answer())).strip();
        } catch (IOException e) {
            throw BadInputException.of(sample.input(), e);
        }
    }
}
