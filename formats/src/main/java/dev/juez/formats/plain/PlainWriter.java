package dev.juez.formats.plain;

import dev.juez.files.Message;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.JudgingFileWriter;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.UnsupportedFeatures;

/**
 * Writes {@code 1.in}, {@code 1.out} and so on, the samples first. The scoring goes in {@code judging.yaml}, which only
 * juez reads.
 */
public final class PlainWriter {
    private final ExportSource problem;
    private final PackageFiles packageFiles = new PackageFiles();

    public PlainWriter(ExportSource problem) {
        this.problem = problem;
    }

    public PackageFiles write() {
        new UnsupportedFeatures(problem, "plain").refuseCaseExtras();
        var judging = new JudgingFileWriter(problem, packageFiles);
        judging.add(JudgingFileWriter.limits(problem.testSet().limits()));
        judging.addSetup(problem.testSet().setup());
        judging.addDefaultComparison();
        var groups = ExportGroup.of(problem.testSet());
        int number = 0;
        for (var group : groups) {
            int first = number + 1;
            for (var each : group.cases()) {
                number++;
                problem.putCase(packageFiles, each, number + ".in", number + ".out");
                judging.addCase(group.name() + "/" + number, each);
            }
            judging.addGroup(group.name(), group)
                    .put("cases", first + ".." + number)
                    .putPOJO("requires", group.requires());
        }
        judging.save();
        var statements = new ExportStatements(problem);
        for (var language : statements.languages()) {
            var name = "statement/problem." + language;
            statements.file(language, "pdf").ifPresent(pdf -> packageFiles.copy(name + ".pdf", pdf));
            if (!statements.isOnlyPdf(language)) {
                packageFiles.put(
                        name + ".md",
                        "# " + problem.title(language) + "\n\n"
                                + statements.withSamples(language).text());
            }
        }
        statements.attach(packageFiles, "statement", name -> !name.matches("(?i).*\\.(in|out|ans)"));
        problem.extras().solutions().forEach(each -> packageFiles.addSubmission(each.label(), each.path()));
        problem.warn(Message.of("formats", "export.plain"));
        return packageFiles;
    }
}
