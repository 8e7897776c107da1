package dev.juez.formats.export;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.formats.settings.JudgingFile;
import dev.juez.formats.settings.SettingValues;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Writes {@code judging.yaml}, and adds the programs that it names to the package. */
public final class JudgingFileWriter {
    private final ExportSource problem;
    private final PackageFiles packageFiles;
    private final ObjectNode top = SettingsDocuments.newMap();
    private final ObjectNode groups = SettingsDocuments.newMap();
    private final ObjectNode cases = SettingsDocuments.newMap();
    private final Map<Code, String> folders = new HashMap<>();
    private Optional<Comparison> defaultComparison = Optional.empty();

    public JudgingFileWriter(ExportSource problem, PackageFiles packageFiles) {
        this.problem = problem;
        this.packageFiles = packageFiles;
    }

    public static ObjectNode limits(Limits limits) {
        return SettingsDocuments.newMap()
                .put("time_limit", ExportNames.seconds(limits.time()))
                .put("memory_bytes", limits.memoryBytes())
                .put("output_bytes", limits.outputBytes());
    }

    public void add(ObjectNode settings) {
        top.setAll(settings);
    }

    public void addSetup(Setup setup) {
        setup.streams()
                .filter(streams -> !(streams.input() + streams.output()).isEmpty())
                .ifPresent(streams -> top.putObject("files")
                        .put("input", streams.input())
                        .put("output", streams.output())
                        .put("required", streams.required()));
        setup.totalTime().ifPresent(time -> top.put("total_time", ExportNames.seconds(time)));
        setup.codeBytes().ifPresent(bytes -> top.put("code_bytes", bytes));
        SettingsDocuments.putIfAny(top, "languages", setup.languages());
        setup.supplied().forEach((language, supplied) -> {
            var folder = "supplied/" + ExportNames.legalFileName(language);
            packageFiles.copy(folder, supplied.code());
            var entry = top.withObjectProperty("supplied").putObject(language).put("folder", folder);
            putUnlessEmpty(entry, "main", supplied.code().main());
            putUnlessEmpty(entry, "submission", supplied.submissionName());
        });
    }

    private static void putUnlessEmpty(ObjectNode map, String key, String value) {
        if (!value.isEmpty()) {
            map.put(key, value);
        }
    }

    /** Records that a program is already in this folder of the package, so that it is not copied again. */
    public void useExistingProgram(Code code, String folder) {
        folders.put(code, folder);
    }

    /** Makes the last case's comparison the default. {@link #addCase} then states any comparison that differs. */
    public void addDefaultComparison() {
        var all = problem.testSet().cases();
        defaultComparison = Optional.of(all.get(all.size() - 1).comparison());
        top.set("compare", describe(defaultComparison.get()));
    }

    /** Adds a group's points and aggregation, and returns its entry for further settings. */
    public ObjectNode addGroup(String name, ExportGroup group) {
        return groups.putObject(name)
                .put("points", group.points())
                .put("aggregation", SettingValues.word(group.aggregation()));
    }

    /** Adds a case's weight and comparison, where they differ from the defaults. */
    public void addCase(String name, TestSet.Case each) {
        if (each.weight().compareTo(BigDecimal.ONE) != 0) {
            cases.withObjectProperty(name).put("weight", each.weight());
        }
        if (defaultComparison.isPresent() && !defaultComparison.get().equals(each.comparison())) {
            cases.withObjectProperty(name).set("compare", describe(each.comparison()));
        }
    }

    /** The value of a {@code compare} key. */
    private ObjectNode describe(Comparison comparison) {
        var map = SettingsDocuments.newMap();
        if (comparison instanceof Comparison.Checker checker) {
            putProgram(map, "checker", checker);
        } else if (comparison instanceof Comparison.Interactive interactive) {
            putProgram(map, "interactor", interactive.interactor());
            interactive.then().ifPresent(then -> map.set("then", describe(then)));
        } else if (comparison instanceof Comparison.Imported imported) {
            putImported(map, imported);
        } else if (comparison instanceof Comparison.Named named) {
            map.put("rule", SettingValues.word(named.rule()));
            named.numbers().forEach(number -> map.withArrayProperty("numbers").add(number));
        } else if (comparison instanceof Comparison.Ready ready) {
            map.put("any_line_order", ready.order() == Comparison.Ready.Order.ANY_LINE_ORDER)
                    .put("any_token_order", ready.order() == Comparison.Ready.Order.ANY_TOKEN_ORDER)
                    .put("yes_no", ready.yesNo())
                    .setAll(describe(ready.rule()));
        } else if (comparison instanceof Comparison.Lenient lenient) {
            map.put("lenient", true).setAll(describe(lenient.strict()));
        } else if (comparison instanceof Comparison.Standard standard) {
            putStandard(map, standard);
        } else {
            var flags = IcpcComparisonFlags.of(comparison).orElseThrow();
            map.putPOJO("flags", flags.words());
            if (flags.asciiOnly()) {
                map.put("ascii_only", true);
            }
        }
        return map;
    }

    private static void putImported(ObjectNode map, Comparison.Imported imported) {
        map.put("platform", SettingValues.word(imported.platform()));
        var outputs = map.putArray("outputs");
        imported.outputs()
                .forEach(each -> outputs.addObject()
                        .put("form", SettingValues.word(each.form()))
                        .put("text", each.text()));
        imported.exitCode().ifPresent(code -> map.put("exit_code", code));
        putUnlessEmpty(map, "fail_message", imported.failMessage());
    }

    private static void putStandard(ObjectNode map, Comparison.Standard standard) {
        map.put("tokens", true).put("case_sensitive", standard.caseSensitive());
        if (standard.spacing() != Comparison.Spacing.IGNORED) {
            map.put(SettingValues.word(standard.spacing()), true);
        }
        standard.tolerance()
                .ifPresent(within -> map.put("absolute_tolerance", IcpcComparisonFlags.rounded(within.absolute()))
                        .put("relative_tolerance", IcpcComparisonFlags.rounded(within.relative())));
    }

    private void putProgram(ObjectNode map, String role, Comparison.Checker checker) {
        var folder = folders.computeIfAbsent(checker.code(), code -> {
            var name = packageFiles.has(role) ? role + folders.size() : role;
            packageFiles.copy(name, code);
            return name;
        });
        map.put(role, folder);
        putUnlessEmpty(map, "main", checker.code().main());
        map.put("convention", SettingValues.word(checker.convention()));
        SettingsDocuments.putIfAny(map, "arguments", checker.arguments());
        if (checker.fullScore().compareTo(BigDecimal.ONE) != 0) {
            map.put("full_score", checker.fullScore());
        }
        if (!checker.limits().equals(Comparison.Checker.USUAL_LIMITS)) {
            map.setAll(limits(checker.limits()));
        }
    }

    /** Adds the file to the package, unless it would be empty. */
    public void save() {
        if (!groups.isEmpty()) {
            top.set("groups", groups);
        }
        if (!cases.isEmpty()) {
            top.set("cases", cases);
        }
        packageFiles.putYaml(JudgingFile.NAME, top);
    }
}
