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

/** Writes a DMOJ problem: {@code init.yml}, and the cases beside it. */
public final class DmojWriter {
    private static final String JUDGE = "DMOJ";

    private final ExportSource problem;
    private final PackageFiles packageFiles = new PackageFiles();
    private final ObjectNode init = SettingsDocuments.newMap();
    private final List<String> batches = new ArrayList<>();
    private final Map<TestSet.Case, String> files = new HashMap<>();

    public DmojWriter(ExportSource problem) {
        this.problem = problem;
    }

    public PackageFiles write() {
        var unsupported = new UnsupportedFeatures(problem, JUDGE);
        unsupported.checkAllSetupFeatures();
        unsupported.warnOfTotalTime();
        var limits = problem.testSet().limits();
        var given = ExportGroup.of(problem.testSet());
        addChecker(unsupported.checkAllOrNothing(given, Aggregation.MIN));
        init.put("output_limit_length", limits.outputBytes());
        var groups = ExportGroup.split(given, group -> true);
        groups.forEach(this::addCases);
        addEntries(groups);
        packageFiles.putYaml("init.yml", init);
        packageFiles.put(
                JudgingFile.NAME,
                "# DMOJ keeps these on its site. Only juez reads this file.\n"
                        + SettingsDocuments.toYaml(JudgingFileWriter.limits(limits)));
        addStatements();
        problem.warn(Message.of(
                "formats",
                "export.dmoj-site",
                ExportNames.seconds(limits.time()).toPlainString(),
                limits.memoryBytes() >> 10,
                ExportNames.plainNumber(problem.testSet().maxScore())));
        return packageFiles;
    }

    private void addCases(ExportGroup group) {

        var names = group.caseNames();
        for (int i = 0; i < names.size(); i++) {
            var name = "data/" + group.name() + (names.size() == 1 ? "" : "/" + names.get(i));
            files.put(group.cases().get(i), name);
            problem.putCase(packageFiles, group.cases().get(i), name + ".in", name + ".out");
        }
    }

    private void addEntries(List<ExportGroup> groups) {
        // On DMOJ, failing a case of no points skips all later cases. So a group of no points goes first if every group
        // requires it, and otherwise last, with its cases repeated in the groups that require it.
        var gates =
                groups.stream().filter(group -> group.isRequiredByAll(groups)).toList();
        gates.forEach(group -> addEntry(group, false));
        for (var group : groups.stream().filter(ExportGroup::scores).toList()) {
            boolean needed = groups.stream().anyMatch(other -> other.requires().contains(group.name()));
            addEntry(group.withRequiredCases(groups, other -> !other.scores() && !gates.contains(other)), needed);
        }
        groups.stream()
                .filter(group -> !group.scores() && !gates.contains(group))
                .forEach(group -> addEntry(group, false));
    }

    private void addStatements() {
        var statements = new ExportStatements(problem);
        for (var language : statements.languagesOrOne()) {
            packageFiles.put(
                    "statement/problem." + language + ".md",
                    statements.withSamples(language).withTildes().text());
            statements
                    .file(language, "pdf")
                    .ifPresent(pdf -> packageFiles.copy("statement/problem." + language + ".pdf", pdf));
        }
        statements.attach(packageFiles, "statement", name -> true);
    }

    /** Adds a group to {@code test_cases}: as a batch, or as a single case if no dependency involves it. */
    private void addEntry(ExportGroup group, boolean needed) {
        var entry = init.withArrayProperty("test_cases").addObject();
        var dependencies = group.requires().stream()
                .map(name -> batches.indexOf(name) + 1)
                .filter(number -> number > 0 && group.scores())
                .toList();
        if (group.cases().size() == 1 && dependencies.isEmpty() && !needed) {
            putFiles(entry, group.cases().get(0)).put("points", group.points());
            return;
        }
        batches.add(group.scores() ? group.name() : "");
        entry.put("points", group.points());
        SettingsDocuments.putIfAny(entry, "dependencies", dependencies);
        var batched = entry.putArray("batched");
        group.cases().forEach(each -> putFiles(batched.addObject(), each));
    }

    private ObjectNode putFiles(ObjectNode entry, TestSet.Case each) {
        entry.put("in", files.get(each) + ".in").put("out", files.get(each) + ".out");
        // DMOJ adds a final line end to any input that is not marked as binary.
        return ExportSource.lacksFinalNewline(each) ? entry.put("binary_data", true) : entry;
    }

    private void addChecker(boolean whole) {
        var builtIn = DmojBuiltInChecker.equalTo(problem).orElse(null);
        if (builtIn == null) {
            addAdaptedChecker(CheckerAdapter.adapt(problem, JUDGE, Convention.DMOJ, whole));
        } else if (builtIn.arguments().isEmpty()) {
            init.put("checker", builtIn.name());
        } else {
            init.putObject("checker").put("name", builtIn.name()).putPOJO("args", builtIn.arguments());
        }
    }

    private void addAdaptedChecker(CheckerAdapter adapter) {
        var file = (adapter.interactive() ? "interactor." : "checker.") + adapter.extension();
        packageFiles.put(file, adapter.source());
        var program = adapter.interactive()
                ? init.putObject("interactive")
                : init.putObject("checker").put("name", "bridged").putObject("args");
        program.put("files", file)
                .put("lang", adapter.extension().equals("py") ? "PY3" : "CPP17")
                .put("type", "coci");
    }
}
