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

/** An ICPC package of the legacy format, with the files that DOMjudge adds. A group repeats the cases that it needs. */
public final class LegacyIcpcWriter {
    private static final String JUDGE = "ICPC legacy";
    private static final Map<Verdict, String> LABELS = Map.of(
            Verdict.WA, "wrong_answer",
            Verdict.TLE, "time_limit_exceeded",
            Verdict.RTE, "run_time_error",
            Verdict.MLE, "run_time_error");

    private final ExportSource original;
    private final PackageFiles bundle = new PackageFiles();
    private final IcpcCommonFiles shared;

    public LegacyIcpcWriter(ExportSource original) {
        this.original = original;
        this.shared = new IcpcCommonFiles(original, bundle);
    }

    public PackageFiles write() {
        var unsupported = new UnsupportedFeatures(original, JUDGE);
        unsupported.refuseRequiredFiles();
        unsupported.refuseCaseExtras();
        unsupported.tellLanguages();
        unsupported.tellTotalTime();
        if (!shared.canInclude() || original.set().setup().supplied().containsKey(Setup.ANY_LANGUAGE)) {
            throw unsupported.suppliedRefusal();
        }
        var given = ExportGroup.of(original.set());
        boolean passFail = IcpcCommonFiles.isPassFail(given);
        boolean gate = given.get(0).isSample() && given.get(0).isGateOf(given);
        Predicate<String> repeated = name -> !(gate && name.equals(ExportGroup.SAMPLE));
        var split = ExportGroup.split(
                given, part -> !part.isEven() || part.needs().stream().anyMatch(repeated));
        unsupported.tellPartial(
                split,
                part -> part.allowsPartial()
                        && (part.aggregation() == Aggregation.PRODUCT
                                || part.needs().stream().anyMatch(repeated)
                                || (part.aggregation() == Aggregation.SUM_IF_NONE_FAILS && !part.isEven())));
        var parts = shared.withSamples(split.stream()
                .map(part -> part.repeating(split, other -> repeated.test(other.name())))
                .toList());
        boolean scored = parts.stream().anyMatch(ExportGroup::allowsPartial);
        var validator = new OutputValidatorExport(original, JUDGE, true, parts, !split.equals(given));
        var flagsByPart = parts.stream()
                .map(part -> validator.arguments(part, part.cases().get(0), scored))
                .distinct()
                .toList();
        // DOMjudge reads flags in problem.yaml only. Other judges add a group's to those, so none is written twice.
        boolean sameFlags = flagsByPart.size() == 1;
        if (!sameFlags && !scored) {
            original.warn(Message.of("formats", "export.domjudge-flags"));
        }
        for (var part : parts) {
            var path = IcpcCommonFiles.pathOf(part.name(), parts);
            shared.cases(part, path);
            var settings = passFail ? SettingsDocuments.newMap() : scoring(part, validator.givesShares(part));
            if (!sameFlags) {
                putFlags(
                        settings,
                        "output_validator_flags",
                        validator.arguments(part, part.cases().get(0), scored));
            }
            putFlags(settings, "input_validator_flags", shared.validatorArguments(part));
            bundle.putYaml("data/" + path + "/testdata.yaml", settings);
        }
        if (!passFail) {
            total(gate);
        }
        validator.addTo(bundle, "output_validators/validator");
        var validation = !validator.isCustom()
                ? "default"
                : "custom" + (OutputValidatorExport.isInteractive(original) ? " interactive" : "")
                        + (scored ? " score" : "");
        describe(passFail, validation, sameFlags ? flagsByPart.get(0) : List.of());
        original.extras()
                .solutions()
                .forEach(each -> label(each, passFail).ifPresent(label -> bundle.addSubmission(label, each.path())));
        if (!bundle.has("submissions/accepted")) {
            original.warn(Message.of("formats", "export.no-accepted"));
        }
        shared.include();
        shared.validators();
        return bundle;
    }

    private static void putFlags(ObjectNode map, String key, List<String> flags) {
        if (flags.stream().anyMatch(flag -> !flag.matches("\\S+"))) {
            throw ExportSource.refusal(JUDGE, Message.of("formats", "export.spaced-argument", flags));
        }
        if (!flags.isEmpty()) {
            map.put(key, String.join(" ", flags));
        }
    }

    private static ObjectNode scoring(ExportGroup part, boolean shares) {
        // The mean of cases that are each worth all keeps a third of the points from being rounded.
        var total = shares ? "sum" : "avg";
        var flags = part.isSum()
                ? total + " accept_if_any_accepted"
                : part.allowsPartial() && part.aggregation() == Aggregation.SUM_IF_NONE_FAILS
                        ? "first_error " + total
                        : "first_error min";
        return grading(!part.isSum(), part.points(), flags).put("accept_score", part.points());
    }

    private static ObjectNode grading(boolean stopsOnReject, BigDecimal maxScore, String graderFlags) {
        return SettingsDocuments.newMap()
                .put("on_reject", stopsOnReject ? "break" : "continue")
                .put("range", "0 " + ExportNames.plain(maxScore))
                .put("grader_flags", graderFlags);
    }

    private void total(boolean gate) {
        var maxScore = original.set().maxScore();
        bundle.putYaml("data/testdata.yaml", grading(gate, maxScore, "ignore_sample"));
        if (!bundle.has("data/secret/testdata.yaml")) {
            bundle.putYaml("data/secret/testdata.yaml", grading(false, maxScore, "first_error accept_if_any_accepted"));
        }
    }

    private void describe(boolean passFail, String validation, List<String> validatorFlags) {
        var statements = new ExportStatements(original);
        var languages = statements.languagesOrOne();
        for (var language : languages) {
            var stem = "problem_statement/problem." + language;
            var latex = statements.icpcLatex(language);
            if (statements.isOnlyPdf(language)) {
                bundle.copy(stem + ".pdf", statements.file(language, "pdf").orElseThrow());
            } else if (latex.isPresent()) {
                bundle.copy(stem + ".tex", latex.get());
            } else {
                var title = "\\problemname{" + MarkdownToLatex.escaped(original.title(language)) + "}\n\n";
                bundle.put(
                        stem + ".tex",
                        title + MarkdownToLatex.of(statements.markdown(language).withoutSamples()));
            }
        }
        shared.attachments("problem_statement");
        languages.stream()
                .flatMap(language -> statements.file(language, "pdf").stream())
                .findFirst()
                .ifPresentOrElse(
                        pdf -> bundle.copy("problem.pdf", pdf),
                        () -> original.warn(Message.of("formats", "export.domjudge-pdf")));
        var title = original.title(languages.contains("en") ? "en" : languages.get(0));
        var seconds = ExportNames.seconds(original.set().limits().time()).toPlainString();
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
        shared.putSizeLimits(yaml.putObject("limits"), original.set().setup().codeBytes());
        bundle.putYaml("problem.yaml", yaml);
        bundle.put(".timelimit", seconds + "\n");
        bundle.put("domjudge-problem.ini", "timelimit = " + seconds + "\n");
        if (!passFail) {
            original.warn(Message.of("formats", "export.legacy-scoring"));
        }
    }

    /** Here a program that earns some points is accepted, so only running it tells where it belongs. */
    private Optional<String> label(PackageExtras.Solution solution, boolean passFail) {
        var label = solution.label();
        if (label.equals("accepted")
                || ((passFail || FormatVersion.LEGACY.isUsedBy(original)) && LABELS.containsValue(label))
                || (!passFail && label.equals("partially_accepted"))) {
            return Optional.of(label);
        }
        var entry = FullDiskCheck.stopAt(
                original.judge().judge(Submission.of(solution.path()), original.set(), Progress.NONE));
        var score = entry.score();
        var found = Optional.<String>empty();
        if (score != null && score.signum() == 0) {
            found = LABELS.containsValue(label) ? Optional.of(label) : Optional.ofNullable(LABELS.get(entry.verdict()));
        } else if (score != null && score.compareTo(entry.maxScore()) < 0) {
            found = Optional.of("partially_accepted");
        }
        if (found.isEmpty()) {
            original.warn(Message.of("formats", "export.unlabelled", PathNames.of(solution.path()), entry.verdict()));
        }
        return found;
    }
}
