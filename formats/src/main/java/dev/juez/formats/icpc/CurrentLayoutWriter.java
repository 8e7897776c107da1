package dev.juez.formats.icpc;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.TestSet;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.folder.ProblemFolder;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the files of ICPC version 2025-09, for both an export and an imported problem folder. */
record CurrentLayoutWriter(ExportSource problem, PackageFiles packageFiles) {
    /** Adds the statements, and {@code problem.yaml}. */
    void addStatementsAndMetadata(boolean passFail, boolean interactive, Optional<Long> codeBytes) {
        var shared = new IcpcCommonFiles(problem, packageFiles);
        var names = addStatements(shared);
        var time = problem.testSet().limits().time();
        var languages = problem.testSet().setup().languages().stream()
                .map(IcpcCommonFiles::codeOf)
                .toList();
        var type = passFail ? "pass-fail" : "scoring";
        var yaml = SettingsDocuments.newMap().put("problem_format_version", "2025-09");
        var exercise = problem.testSet().setup().exercise();
        var types = Stream.concat(
                        Stream.of(type, "interactive").limit(interactive ? 2 : 1),
                        UnsupportedFeatures.rareTypeOf(exercise).stream())
                .toList();
        yaml.putPOJO("type", types.size() > 1 ? types : type);
        yaml.set("name", names);
        shared.putCredits(yaml, "credits");
        SettingsDocuments.putIfAny(yaml, "languages", languages);
        var limits = yaml.putObject("limits").put("time_limit", ExportNames.seconds(time));
        if (time.toMillis() % 1000 != 0) {
            limits.put("time_resolution", ExportNames.seconds(time));
        }
        if (exercise.multiPass()) {
            limits.put("validation_passes", exercise.passes());
        }
        shared.putSizeLimits(limits, codeBytes);
        packageFiles.putYaml("problem.yaml", yaml);
    }

    /** Returns the title in each of their languages. */
    private ObjectNode addStatements(IcpcCommonFiles shared) {
        var statements = new ExportStatements(problem);
        var names = SettingsDocuments.newMap();
        for (var language : statements.languagesOrOne()) {
            var stem = "statement/problem." + language;
            var latex = statements.icpcLatex(language);
            if (statements.isOnlyPdf(language)) {
                packageFiles.copy(
                        stem + ".pdf", statements.file(language, "pdf").orElseThrow());
            } else if (latex.isPresent() && statements.file(language, "md").isEmpty()) {
                packageFiles.copy(stem + ".tex", latex.get());
            } else {
                packageFiles.put(stem + ".md", statements.markdown(language).text());
            }
            names.put(language, problem.title(language));
        }
        shared.addAttachments("statement");
        shared.addLoneDialogues();
        return names;
    }

    /**
     * Adds the example submissions. Other formats let a slow or crashing program also be wrong, so its rules are
     * relaxed.
     */
    void addSubmissions() {
        problem.extras().solutions().forEach(each -> packageFiles.addSubmission(each.label(), each.path()));
        var rules = problem.folder().root().resolve("submissions/submissions.yaml");
        if (Files.isRegularFile(rules) && ProblemYaml.of(problem).isPresent()) {
            packageFiles.copy("submissions/submissions.yaml", rules);
        } else if (!FormatVersion.OWN.isUsedBy(problem)) {
            var lenient = SettingsDocuments.newMap();
            lenient.putObject("run_time_error").putPOJO("permitted", List.of("AC", "WA", "TLE", "RTE"));
            lenient.putObject("time_limit_exceeded").putPOJO("permitted", List.of("AC", "WA", "TLE"));
            lenient.putObject("partially_accepted").put("use_for_time_limit", false);
            lenient.properties().removeIf(label -> !packageFiles.has("submissions/" + label.getKey()));
            packageFiles.putYaml("submissions/submissions.yaml", lenient);
        }
    }

    /** The value of {@code score_aggregation} that comes nearest to a group's scoring. */
    static String aggregation(ExportGroup group) {
        return group.isSum() ? "sum" : group.allowsPartial() ? "min" : "pass-fail";
    }

    /**
     * Adds a group's cases and settings, and returns the cases' names.
     *
     * @param points none in a pass-fail problem
     * @param arguments those of the output validator
     */
    List<String> addGroup(
            ExportGroup group,
            List<ExportGroup> groups,
            Optional<BigDecimal> points,
            Function<TestSet.Case, List<String>> arguments) {
        var shared = new IcpcCommonFiles(problem, packageFiles);
        var path = IcpcCommonFiles.pathOf(group.name(), groups);
        var names = shared.addCases(group, path);
        var settings = SettingsDocuments.newMap();
        if (points.isPresent() && !group.isSample()) {
            settings.put("max_score", points.get()).put("score_aggregation", aggregation(group));
            var required = group.requires().stream().map(name -> IcpcCommonFiles.pathOf(name, groups));
            SettingsDocuments.putIfAny(settings, "require_pass", required.toList());
        }
        var groupArguments = arguments.apply(group.cases().get(0));
        SettingsDocuments.putIfAny(settings, "output_validator_args", groupArguments);
        SettingsDocuments.putIfAny(settings, "input_validator_args", shared.validatorArguments(group));
        packageFiles.putYaml("data/" + path + "/" + ProblemFolder.GROUP_FILE, settings);
        for (int i = 0; i < names.size(); i++) {
            var each = group.cases().get(i);
            var caseSettings = SettingsDocuments.newMap();
            SettingsDocuments.putIfAny(caseSettings, "args", each.arguments());
            var caseArguments = arguments.apply(each);
            if (!caseArguments.equals(groupArguments)) {
                caseSettings.putPOJO("output_validator_args", caseArguments);
            }
            packageFiles.putYaml("data/" + names.get(i) + ".yaml", caseSettings);
        }
        return names;
    }

    /** States the sum of the subtasks' points, if there are subtasks. */
    void addTotal(BigDecimal points) {
        var file = "data/secret/" + ProblemFolder.GROUP_FILE;
        if (!packageFiles.has(file)) {
            packageFiles.putYaml(
                    file, SettingsDocuments.newMap().put("max_score", points).put("score_aggregation", "sum"));
        }
    }
}
