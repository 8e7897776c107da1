package dev.juez.formats.icpc;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Setup;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.statement.MarkdownToLatex;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Writes an ICPC package of the legacy format, with DOMjudge's extra files. A group repeats the cases that it requires.
 */
public final class LegacyIcpcWriter {
    private static final String JUDGE = "ICPC legacy";
    private static final Map<Verdict, String> LABELS = Map.of(
            Verdict.WA, "wrong_answer",
            Verdict.TLE, "time_limit_exceeded",
            Verdict.RTE, "run_time_error",
            Verdict.MLE, "run_time_error");

    private final ExportSource problem;
    private final PackageFiles packageFiles = new PackageFiles();
    private final IcpcCommonFiles shared;

    public LegacyIcpcWriter(ExportSource problem) {
        this.problem = problem;
        this.shared = new IcpcCommonFiles(problem, packageFiles);
    }

    public PackageFiles write() {
        var unsupported = new UnsupportedFeatures(problem, JUDGE);
        checkFeatures(unsupported);
        var given = ExportGroup.of(problem.testSet());
        boolean passFail = IcpcCommonFiles.isPassFail(given);
        boolean gate = given.get(0).isSample() && given.get(0).isRequiredByAll(given);
        Predicate<String> repeated = name -> !(gate && name.equals(ExportGroup.SAMPLE));
        var split = splitGroups(given, repeated, unsupported);
        var groups = shared.withSamples(split.stream()
                .map(group -> group.withRequiredCases(split, other -> repeated.test(other.name())))
                .toList());
        boolean scored = groups.stream().anyMatch(ExportGroup::allowsPartial);
        var validator = new OutputValidatorExport(problem, JUDGE, true, groups, !split.equals(given));
        var flagsByPart = groups.stream()
                .map(group -> validator.arguments(group, group.cases().get(0), scored))
                .distinct()
                .toList();
        // DOMjudge reads flags in problem.yaml only. Other judges add a group's to those, so none is written twice.
        boolean sameFlags = flagsByPart.size() == 1;
        if (!sameFlags && !scored) {
            problem.warn(Message.of("formats", "export.domjudge-flags"));
        }
        for (var group : groups) {
            var path = IcpcCommonFiles.pathOf(group.name(), groups);
            shared.addCases(group, path);
            var settings = passFail ? SettingsDocuments.newMap() : scoring(group, validator.givesShares(group));
            if (!sameFlags) {
                putFlags(
                        settings,
                        "output_validator_flags",
                        validator.arguments(group, group.cases().get(0), scored));
            }
            putFlags(settings, "input_validator_flags", shared.validatorArguments(group));
            packageFiles.putYaml("data/" + path + "/testdata.yaml", settings);
        }
        if (!passFail) {
            addTotal(gate);
        }
        validator.addTo(packageFiles, "output_validators/validator");
        var validation = validationOf(validator, scored);
        addStatementsAndMetadata(passFail, validation, sameFlags ? flagsByPart.get(0) : List.of());
        addSubmissions(passFail);
        shared.addIncludedFiles();
        shared.addValidators();
        return packageFiles;
    }

    /** What {@code problem.yaml} says of how outputs are validated. */
    private String validationOf(OutputValidatorExport validator, boolean scored) {
        return !validator.isCustom()
                ? "default"
                : "custom" + (OutputValidatorExport.isInteractive(problem) ? " interactive" : "")
                        + (scored ? " score" : "");
    }

    private void addSubmissions(boolean passFail) {
        problem.extras()
                .solutions()
                .forEach(each ->
                        label(each, passFail).ifPresent(label -> packageFiles.addSubmission(label, each.path())));
        if (!packageFiles.has("submissions/accepted")) {
            problem.warn(Message.of("formats", "export.no-accepted"));
        }
    }

    /**
     * Splits the groups that the format cannot score as they are.
     *
     * @param repeated whether a required group's cases will be repeated in the group that requires it
     */
    private static List<ExportGroup> splitGroups(
            List<ExportGroup> given, Predicate<String> repeated, UnsupportedFeatures unsupported) {

        var split = ExportGroup.split(
                given,
                group -> !group.hasEqualWeights() || group.requires().stream().anyMatch(repeated));
        unsupported.warnOfPartialScores(
                split,
                group -> group.allowsPartial()
                        && (group.aggregation() == Aggregation.PRODUCT
                                || group.requires().stream().anyMatch(repeated)
                                || (group.aggregation() == Aggregation.SUM_IF_NONE_FAILS && !group.hasEqualWeights())));
        return split;
    }

    private void checkFeatures(UnsupportedFeatures unsupported) {
        unsupported.refuseRequiredFiles();
        unsupported.refuseCaseExtras();
        unsupported.warnOfLanguages();
        unsupported.warnOfTotalTime();
        if (!shared.canInclude() || problem.testSet().setup().supplied().containsKey(Setup.ANY_LANGUAGE)) {
            throw unsupported.suppliedRefusal();
        }
    }

    private static void putFlags(ObjectNode map, String key, List<String> flags) {
        if (flags.stream().anyMatch(flag -> !flag.matches("\\S+"))) {
            throw ExportSource.refusal(JUDGE, Message.of("formats", "export.spaced-argument", flags));
        }
        if (!flags.isEmpty()) {
            map.put(key, String.join(" ", flags));
        }
    }

    private static ObjectNode scoring(ExportGroup group, boolean shares) {
        // The mean of cases that are each worth all keeps a third of the points from being rounded.
        var total = shares ? "sum" : "avg";
        var flags = group.isSum()
                ? total + " accept_if_any_accepted"
                : group.allowsPartial() && group.aggregation() == Aggregation.SUM_IF_NONE_FAILS
                        ? "first_error " + total
                        : "first_error min";
        return grading(!group.isSum(), group.points(), flags).put("accept_score", group.points());
    }

    private static ObjectNode grading(boolean stopsOnReject, BigDecimal maxScore, String graderFlags) {
        return SettingsDocuments.newMap()
                .put("on_reject", stopsOnReject ? "break" : "continue")
                .put("range", "0 " + ExportNames.plainNumber(maxScore))
                .put("grader_flags", graderFlags);
    }

    private void addTotal(boolean gate) {
        var maxScore = problem.testSet().maxScore();
        packageFiles.putYaml("data/testdata.yaml", grading(gate, maxScore, "ignore_sample"));
        if (!packageFiles.has("data/secret/testdata.yaml")) {
            packageFiles.putYaml(
                    "data/secret/testdata.yaml", grading(false, maxScore, "first_error accept_if_any_accepted"));
        }
    }

    private void addStatementsAndMetadata(boolean passFail, String validation, List<String> validatorFlags) {
        var languages = addStatements();
        var title = problem.title(languages.contains("en") ? "en" : languages.get(0));
        var seconds = ExportNames.seconds(problem.testSet().limits().time()).toPlainString();
        var yaml = SettingsDocuments.newMap()
                .put("problem_format_version", "legacy")
                .put("type", passFail ? "pass-fail" : "scoring")
                .put("name", title);
        shared.putCredits(yaml, "author");
        yaml.put("validation", validation);
        putFlags(yaml, "validator_flags", validatorFlags);
        if (!passFail) {
            yaml.putObject("grading").put("show_test_data_groups", true);
        }
        shared.putSizeLimits(yaml.putObject("limits"), problem.testSet().setup().codeBytes());
        packageFiles.putYaml("problem.yaml", yaml);
        packageFiles.put(".timelimit", seconds + "\n");
        packageFiles.put("domjudge-problem.ini", "timelimit = " + seconds + "\n");
        if (!passFail) {
            problem.warn(Message.of("formats", "export.legacy-scoring"));
        }
    }

    /** Returns their languages. */
    private List<String> addStatements() {
        var statements = new ExportStatements(problem);
        var languages = statements.languagesOrOne();
        for (var language : languages) {
            var stem = "problem_statement/problem." + language;
            var latex = statements.icpcLatex(language);
            if (statements.isOnlyPdf(language)) {
                packageFiles.copy(
                        stem + ".pdf", statements.file(language, "pdf").orElseThrow());
            } else if (latex.isPresent()) {
                packageFiles.copy(stem + ".tex", latex.get());
            } else {
                var title = "\\problemname{" + MarkdownToLatex.escaped(problem.title(language)) + "}\n\n";
                packageFiles.put(
                        stem + ".tex",
                        title + MarkdownToLatex.of(statements.markdown(language).withoutSamples()));
            }
        }
        shared.addAttachments("problem_statement");
        shared.addLoneDialogues();
        languages.stream()
                .flatMap(language -> statements.file(language, "pdf").stream())
                .findFirst()
                .ifPresentOrElse(
                        pdf -> packageFiles.copy("problem.pdf", pdf),
                        () -> problem.warn(Message.of("formats", "export.domjudge-pdf")));
        return languages;
    }

    /**
     * The folder for an example submission. The legacy format counts a partial score as accepted, so a wrong program is
     * run to find out.
     */
    private Optional<String> label(PackageExtras.Solution solution, boolean passFail) {
        var label = solution.label();
        if (label.equals("accepted")
                || ((passFail || FormatVersion.LEGACY.isUsedBy(problem)) && LABELS.containsValue(label))
                || (!passFail && label.equals("partially_accepted"))) {
            return Optional.of(label);
        }
        var entry = FullDiskCheck.throwIfDiskFull(
                problem.judge().judge(Submission.of(solution.path()), problem.testSet(), Progress.NONE));
        var score = entry.score();
        var found = Optional.<String>empty();
        if (score != null && score.signum() == 0) {
            found = LABELS.containsValue(label) ? Optional.of(label) : Optional.ofNullable(LABELS.get(entry.verdict()));
        } else if (score != null && score.compareTo(entry.maxScore()) < 0) {
            found = Optional.of("partially_accepted");
        }
        if (found.isEmpty()) {
            problem.warn(
                    Message.of("formats", "export.unlabelled", PathNames.nameOf(solution.path()), entry.verdict()));
        }
        return found;
    }
}
