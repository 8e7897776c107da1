package dev.juez.formats.icpc;

import dev.juez.checker.TestSet;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.folder.ProblemFolder;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The files of version 2025-09, as an export and a problem folder both have them. */
record CurrentLayoutWriter(ExportSource original, PackageFiles bundle) {
    /** Adds the statements, and {@code problem.yaml}. */
    void describe(boolean passFail, boolean interactive, Optional<Long> codeBytes) {
        var shared = new IcpcCommonFiles(original, bundle);
        var statements = new ExportStatements(original);
        var names = new StringBuilder();
        for (var language : statements.languagesOrOne()) {
            var stem = "statement/problem." + language;
            var latex = statements.icpcLatex(language);
            if (statements.isOnlyPdf(language)) {
                bundle.copy(stem + ".pdf", statements.file(language, "pdf").orElseThrow());
            } else if (latex.isPresent() && statements.file(language, "md").isEmpty()) {
                bundle.copy(stem + ".tex", latex.get());
            } else {
                bundle.put(stem + ".md", statements.markdown(language).text());
            }
            names.append(
                    "  " + ExportNames.quoted(language) + ": " + ExportNames.quoted(original.title(language)) + "\n");
        }
        shared.attachments("statement");
        var time = original.set().limits().time();
        var languages = original.set().setup().languages().stream()
                .map(IcpcCommonFiles::codeOf)
                .toList();
        var type = passFail ? "pass-fail" : "scoring";
        bundle.put(
                "problem.yaml",
                "problem_format_version: 2025-09\ntype: " + (interactive ? "[" + type + ", interactive]" : type)
                        + "\nname:\n" + names + shared.credits("credits")
                        + (languages.isEmpty() ? "" : "languages: " + ExportNames.list(languages) + "\n")
                        + "limits:\n  time_limit: " + ExportNames.seconds(time) + "\n"
                        + (time.toMillis() % 1000 == 0 ? "" : "  time_resolution: " + ExportNames.seconds(time) + "\n")
                        + shared.sizes(codeBytes));
    }

    /** Other formats let a program that is too slow, or that crashes, be wrong too. */
    void submissions() {
        original.extras().solutions().forEach(each -> IcpcCommonFiles.submission(bundle, each.label(), each.path()));
        var rules = original.folder().root().resolve("submissions/submissions.yaml");
        if (Files.isRegularFile(rules) && original.metadata().isPresent()) {
            bundle.copy("submissions/submissions.yaml", rules);
        } else if (!original.isOf(FormatVersion.OWN)) {
            var lenient = Stream.of(
                            "run_time_error: {permitted: [AC, WA, TLE, RTE]}",
                            "time_limit_exceeded: {permitted: [AC, WA, TLE]}",
                            "partially_accepted: {use_for_time_limit: false}")
                    .filter(rule -> bundle.has("submissions/" + rule.substring(0, rule.indexOf(':'))))
                    .map(rule -> rule + "\n")
                    .collect(Collectors.joining());
            if (!lenient.isEmpty()) {
                bundle.put("submissions/submissions.yaml", lenient);
            }
        }
    }

    /** The word of {@code score_aggregation} that comes nearest to a part's. */
    static String aggregation(ExportGroup part) {
        return part.isSum() ? "sum" : part.allowsPartial() ? "min" : "pass-fail";
    }

    /**
     * Adds a part's cases and settings, and gives the cases' names.
     *
     * @param points none in a pass-fail problem
     * @param arguments those of the output validator
     */
    List<String> group(
            ExportGroup part,
            List<ExportGroup> parts,
            Optional<BigDecimal> points,
            Function<TestSet.Case, List<String>> arguments) {
        var shared = new IcpcCommonFiles(original, bundle);
        var path = IcpcCommonFiles.pathOf(part.name(), parts);
        var names = shared.cases(part, path);
        var settings = new StringBuilder();
        if (points.isPresent() && !part.isSample()) {
            settings.append("max_score: " + ExportNames.plain(points.get()) + "\nscore_aggregation: "
                    + aggregation(part) + "\n");
            settings.append(line(
                    "require_pass",
                    part.needs().stream()
                            .map(name -> IcpcCommonFiles.pathOf(name, parts))
                            .toList()));
        }
        var usual = arguments.apply(part.cases().get(0));
        settings.append(
                line("output_validator_args", usual) + line("input_validator_args", shared.validatorArguments(part)));
        put("data/" + path + "/" + ProblemFolder.GROUP_FILE, settings.toString());
        for (int i = 0; i < names.size(); i++) {
            var each = part.cases().get(i);
            var own = arguments.apply(each);
            put(
                    "data/" + names.get(i) + ".yaml",
                    line("args", each.arguments())
                            + (own.equals(usual) ? "" : "output_validator_args: " + ExportNames.list(own) + "\n"));
        }
        return names;
    }

    /** States the sum of the subtasks' points, if there are subtasks. */
    void total(BigDecimal points) {
        var file = "data/secret/" + ProblemFolder.GROUP_FILE;
        if (!bundle.has(file)) {
            put(file, "max_score: " + ExportNames.plain(points) + "\nscore_aggregation: sum\n");
        }
    }

    private static String line(String key, List<String> values) {
        return values.isEmpty() ? "" : key + ": " + ExportNames.list(values) + "\n";
    }

    private void put(String path, String text) {
        if (!text.isEmpty()) {
            bundle.put(path, text);
        }
    }
}
