package dev.juez.formats.dmoj;

import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.Message;
import dev.juez.formats.export.BuiltInComparisons;
import dev.juez.formats.export.CheckerAdapter;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.JudgingFileWriter;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.settings.JudgingFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** DMOJ's problem folder: {@code init.yml}, and the cases beside it. */
public final class DmojWriter {
    private static final String JUDGE = "DMOJ";

    private final ExportSource original;
    private final PackageFiles bundle = new PackageFiles();
    private final StringBuilder init = new StringBuilder();
    private final List<String> batches = new ArrayList<>();
    private final Map<TestSet.Case, String> files = new HashMap<>();

    public DmojWriter(ExportSource original) {
        this.original = original;
    }

    public PackageFiles write() {
        var unsupported = new UnsupportedFeatures(original, JUDGE);
        unsupported.ofAll();
        unsupported.tellTotalTime();
        var limits = original.set().limits();
        var given = ExportGroup.of(original.set());
        checker(unsupported.isWhole(given, Aggregation.MIN));
        init.append("output_limit_length: " + limits.outputBytes() + "\ntest_cases:\n");
        var parts = ExportGroup.split(given, part -> true);
        for (var part : parts) {
            var names = part.caseNames();
            for (int i = 0; i < names.size(); i++) {
                var name = "data/" + part.name() + (names.size() == 1 ? "" : "/" + names.get(i));
                files.put(part.cases().get(i), name);
                original.put(bundle, part.cases().get(i), name + ".in", name + ".out");
            }
        }
        // Failing a case of no points skips all that follows. So those that no one needs go last, and those that only
        // some need are repeated there.
        var gates = parts.stream().filter(part -> part.isGateOf(parts)).toList();
        gates.forEach(part -> entry(part, false));
        for (var part : parts.stream().filter(ExportGroup::scores).toList()) {
            boolean needed = parts.stream().anyMatch(other -> other.needs().contains(part.name()));
            entry(part.repeating(parts, other -> !other.scores() && !gates.contains(other)), needed);
        }
        parts.stream().filter(part -> !part.scores() && !gates.contains(part)).forEach(part -> entry(part, false));
        bundle.put("init.yml", init.toString());
        bundle.put(
                JudgingFile.NAME,
                "# DMOJ keeps these on its site. Only juez reads this file.\n" + JudgingFileWriter.limits(limits));
        var statements = new ExportStatements(original);
        for (var language : statements.languagesOrOne()) {
            bundle.put(
                    "statement/problem." + language + ".md",
                    statements.withSamples(language).withTildes().text());
            statements
                    .file(language, "pdf")
                    .ifPresent(pdf -> bundle.copy("statement/problem." + language + ".pdf", pdf));
        }
        statements.attach(bundle, "statement", name -> true);
        original.warn(Message.of(
                "formats",
                "export.dmoj-site",
                ExportNames.seconds(limits.time()),
                limits.memoryBytes() >> 10,
                ExportNames.plain(original.set().maxScore())));
        return bundle;
    }

    private void entry(ExportGroup part, boolean needed) {
        var points = "points: " + ExportNames.plain(part.points());
        var dependencies = part.needs().stream()
                .map(name -> batches.indexOf(name) + 1)
                .filter(number -> number > 0 && part.scores())
                .toList();
        if (part.cases().size() == 1 && dependencies.isEmpty() && !needed) {
            init.append("- {" + filesOf(part.cases().get(0)) + ", " + points + "}\n");
            return;
        }
        batches.add(part.scores() ? part.name() : "");
        init.append("- " + points + "\n");
        if (!dependencies.isEmpty()) {
            init.append("  dependencies: " + dependencies + "\n");
        }
        init.append("  batched:\n");
        part.cases().forEach(each -> init.append("  - {" + filesOf(each) + "}\n"));
    }

    private String filesOf(TestSet.Case each) {
        return "in: " + files.get(each) + ".in, out: " + files.get(each) + ".out";
    }

    private void checker(boolean whole) {
        var builtIn = BuiltInComparisons.onDmoj(original);
        if (builtIn.isPresent()) {
            var settings = builtIn.get().settings();
            var name = builtIn.get().name();
            init.append("checker: " + (settings.isEmpty() ? name : "{name: " + name + ", args: {" + settings + "}}")
                    + "\n");
            return;
        }
        var adapter = CheckerAdapter.to(original, JUDGE, Convention.DMOJ, whole);
        var file = (adapter.interactive() ? "interactor." : "checker.") + adapter.extension();
        bundle.put(file, adapter.source());
        var program =
                "files: " + file + ", lang: " + (adapter.extension().equals("py") ? "PY3" : "CPP17") + ", type: coci";
        init.append(
                adapter.interactive()
                        ? "interactive: {" + program + "}\n"
                        : "checker: {name: bridged, args: {" + program + "}}\n");
    }
}
