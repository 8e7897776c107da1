package dev.juez.formats.dmoj;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.Message;
import dev.juez.formats.export.CheckerAdapter;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.JudgingFileWriter;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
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
    private final ObjectNode init = SettingsDocuments.newMap();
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
        init.put("output_limit_length", limits.outputBytes());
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
        bundle.putYaml("init.yml", init);
        bundle.put(
                JudgingFile.NAME,
                "# DMOJ keeps these on its site. Only juez reads this file.\n"
                        + SettingsDocuments.toYaml(JudgingFileWriter.limits(limits)));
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
                ExportNames.seconds(limits.time()).toPlainString(),
                limits.memoryBytes() >> 10,
                ExportNames.plain(original.set().maxScore())));
        return bundle;
    }

    /** Adds a group to {@code test_cases}: as a batch, or as a single case if no dependency involves it. */
    private void entry(ExportGroup part, boolean needed) {
        var entry = init.withArrayProperty("test_cases").addObject();
        var dependencies = part.needs().stream()
                .map(name -> batches.indexOf(name) + 1)
                .filter(number -> number > 0 && part.scores())
                .toList();
        if (part.cases().size() == 1 && dependencies.isEmpty() && !needed) {
            putFiles(entry, part.cases().get(0)).put("points", part.points());
            return;
        }
        batches.add(part.scores() ? part.name() : "");
        entry.put("points", part.points());
        SettingsDocuments.putIfAny(entry, "dependencies", dependencies);
        var batched = entry.putArray("batched");
        part.cases().forEach(each -> putFiles(batched.addObject(), each));
    }

    private ObjectNode putFiles(ObjectNode entry, TestSet.Case each) {
        return entry.put("in", files.get(each) + ".in").put("out", files.get(each) + ".out");
    }

    private void checker(boolean whole) {
        var builtIn = DmojBuiltInChecker.equalTo(original).orElse(null);
        if (builtIn == null) {
            addAdaptedChecker(CheckerAdapter.to(original, JUDGE, Convention.DMOJ, whole));
        } else if (builtIn.arguments().isEmpty()) {
            init.put("checker", builtIn.name());
        } else {
            init.putObject("checker").put("name", builtIn.name()).putPOJO("args", builtIn.arguments());
        }
    }

    private void addAdaptedChecker(CheckerAdapter adapter) {
        var file = (adapter.interactive() ? "interactor." : "checker.") + adapter.extension();
        bundle.put(file, adapter.source());
        var program = adapter.interactive()
                ? init.putObject("interactive")
                : init.putObject("checker").put("name", "bridged").putObject("args");
        program.put("files", file)
                .put("lang", adapter.extension().equals("py") ? "PY3" : "CPP17")
                .put("type", "coci");
    }
}
