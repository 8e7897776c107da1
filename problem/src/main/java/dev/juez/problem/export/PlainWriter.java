package dev.juez.problem.export;

import dev.juez.files.Message;
import dev.juez.problem.archive.Bundle;

/** {@code 1.in}, {@code 1.out} and so on, the samples first. The rest is in {@code judging.yaml}, for juez alone. */
final class PlainWriter {
    private final Original original;
    private final Bundle bundle = new Bundle();

    PlainWriter(Original original) {
        this.original = original;
    }

    Bundle write() {
        new Losses(original, "plain").refuseCaseExtras();
        var judging = new JudgingText(original, bundle);
        judging.add(JudgingText.limits(original.set().limits()));
        judging.setup(original.set().setup());
        judging.compare();
        var parts = Part.of(original.set());
        int number = 0;
        for (var part : parts) {
            int first = number + 1;
            for (var each : part.cases()) {
                number++;
                original.put(bundle, each, number + ".in", number + ".out");
                judging.describe(part.name() + "/" + number, each);
            }
            judging.group(
                    part.name(), part, "cases: " + first + ".." + number + ", requires: " + Naming.list(part.needs()));
        }
        judging.save();
        var statements = new Statements(original);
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
        original.extras().solutions().forEach(each -> IcpcParts.submission(bundle, each.label(), each.path()));
        original.warn(Message.of("problem", "export.plain"));
        return bundle;
    }
}
