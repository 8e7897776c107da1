package dev.juez.formats.plain;

import dev.juez.files.Message;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.JudgingFileWriter;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.UnsupportedFeatures;

/** {@code 1.in}, {@code 1.out} and so on, the samples first. The rest is in {@code judging.yaml}, for juez alone. */
public final class PlainWriter {
    private final ExportSource original;
    private final PackageFiles bundle = new PackageFiles();

    public PlainWriter(ExportSource original) {
        this.original = original;
    }

    public PackageFiles write() {
        new UnsupportedFeatures(original, "plain").refuseCaseExtras();
        var judging = new JudgingFileWriter(original, bundle);
        judging.add(JudgingFileWriter.limits(original.set().limits()));
        judging.addSetup(original.set().setup());
        judging.addDefaultComparison();
        var parts = ExportGroup.of(original.set());
        int number = 0;
        for (var part : parts) {
            int first = number + 1;
            for (var each : part.cases()) {
                number++;
                original.put(bundle, each, number + ".in", number + ".out");
                judging.addCase(part.name() + "/" + number, each);
            }
            judging.addGroup(part.name(), part)
                    .put("cases", first + ".." + number)
                    .putPOJO("requires", part.needs());
        }
        judging.save();
        var statements = new ExportStatements(original);
        for (var language : statements.languages()) {
            var name = "statement/problem." + language;
            statements.file(language, "pdf").ifPresent(pdf -> bundle.copy(name + ".pdf", pdf));
            if (!statements.isOnlyPdf(language)) {
                bundle.put(
                        name + ".md",
                        "# " + original.title(language) + "\n\n"
                                + statements.withSamples(language).text());
            }
        }
        statements.attach(bundle, "statement", name -> !name.matches("(?i).*\\.(in|out|ans)"));
        original.extras().solutions().forEach(each -> bundle.addSubmission(each.label(), each.path()));
        original.warn(Message.of("formats", "export.plain"));
        return bundle;
    }
}
