package dev.juez.formats.omegaup;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.formats.export.BuiltInComparisons;
import dev.juez.formats.export.CheckerAdapter;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.settings.CheckerSourceTraits;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.statement.MarkdownStatement;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;

/** Writes omegaUp's zip. omegaUp has no dependencies, so a group repeats the cases that it requires. */
public final class OmegaUpWriter {
    static final String JUDGE = "omegaUp";
    private static final Duration LONGEST_TOTAL = Duration.ofSeconds(60);
    private static final long MOST_MEMORY_BYTES = 640L << 20;

    private final ExportSource problem;
    private final PackageFiles packageFiles = new PackageFiles();
    private final StringBuilder plan = new StringBuilder();
    private final ArrayNode groupSettings = SettingsDocuments.newMap().arrayNode();
    private int cases;

    public OmegaUpWriter(ExportSource problem) {
        this.problem = problem;
    }

    public PackageFiles write() {
        var unsupported = new UnsupportedFeatures(problem, JUDGE);
        unsupported.checkAllSetupFeatures();
        var given = ExportGroup.of(problem.testSet());
        boolean sums = given.stream()
                .anyMatch(group -> group.allowsPartial() && group.aggregation() == Aggregation.SUM_IF_NONE_FAILS);
        boolean whole = unsupported.checkAllOrNothing(given, sums ? Aggregation.SUM_IF_NONE_FAILS : Aggregation.MIN);
        var validator = validator(whole);
        var groups = ExportGroup.split(given, group -> true);
        // A group of no weight costs no points, but failing it would take away the AC of a full score.
        groups.stream()
                .filter(group -> !group.isSample() || groups.size() == 1)
                .forEach(group -> addGroup(group.withRequiredCases(groups, needed -> true), group, sums));
        packageFiles.put("testplan", plan.toString());
        addSettings(validator, whole || sums ? "sum-if-not-zero" : "min");
        var samples = problem.samples();
        for (int i = 0; i < samples.size(); i++) {
            var name = "examples/" + ExportNames.zeroPadded(i + 1, samples.size());
            problem.putCase(packageFiles, samples.get(i), name + ".in", name + ".out");
        }
        addStatements();
        addSolutions();
        OmegaUpLimits.require(packageFiles);
        var warnings = new OmegaUpUploadWarnings(problem);
        warnings.warnOfSourceLimit();
        warnings.warnOfUploadChanges();
        return packageFiles;
    }

    /** Adds a group. Its first own case carries all the weight, unless a checker's partial scores are to be summed. */
    private void addGroup(ExportGroup all, ExportGroup own, boolean sums) {
        var names = all.caseNames();
        var shares = own.shares();
        int repeated = names.size() - own.cases().size();
        var entries = groupSettings.addObject().put("Name", own.name()).putArray("Cases");
        for (int i = 0; i < names.size(); i++) {
            var name = own.name() + (names.size() == 1 ? "" : "." + names.get(i));
            var weight =
                    sums && i >= repeated ? shares.get(i - repeated) : i == repeated ? own.points() : BigDecimal.ZERO;
            problem.putCase(packageFiles, all.cases().get(i), "cases/" + name + ".in", "cases/" + name + ".out");
            plan.append(name)
                    .append(' ')
                    .append(ExportNames.plainNumber(weight))
                    .append('\n');
            entries.addObject().put("Name", name).put("Weight", weight);
            cases++;
        }
    }

    /** The settings of the built-in validator that judges the problem's answers as juez does, if omegaUp has one. */
    private Optional<ObjectNode> builtInValidator() {
        var named = BuiltInComparisons.named(problem).orElse(null);
        if (named != null && named.rule().name().startsWith("OMEGAUP_")) {
            var validator = validatorNamed(SettingValues.word(named.rule()).substring("omegaup-".length()));
            return Optional.of(
                    named.rule().isTolerant()
                            ? validator.put("Tolerance", named.numbers().get(0))
                            : validator);
        }
        return BuiltInComparisons.plainTokens(problem)
                .filter(flags -> flags.caseSensitive() || problem.answersAreAscii())
                .map(flags -> validatorNamed(flags.caseSensitive() ? "token" : "token-caseless"));
    }

    private static ObjectNode validatorNamed(String name) {
        return SettingsDocuments.newMap().put("Name", name);
    }

    private ObjectNode validator(boolean whole) {
        var builtIn = builtInValidator();
        if (builtIn.isPresent()) {
            return builtIn.get();
        }
        var own = problem.comparisons().stream()
                .flatMap(rule -> Comparison.checkersOf(rule).stream())
                .filter(checker -> checker.convention() == Convention.OMEGAUP && !whole)
                .map(Comparison.Checker::code)
                .filter(code -> code.files().size() == 1 && code.main().startsWith("validator."))
                .filter(code -> !CheckerSourceTraits.mentions(code, "argv\\s*\\[|arg(parse|s\\s*\\[)"))
                .findFirst();
        String extension;
        if (own.isPresent()) {
            extension = PathNames.extension(own.get().main());
            own.get().files().forEach(packageFiles::copy);
        } else {
            var adapter = CheckerAdapter.adapt(problem, JUDGE, Convention.OMEGAUP, whole);
            extension = adapter.extension().equals("py") ? "py3" : adapter.extension();
            packageFiles.put("validator." + extension, adapter.source());
        }
        return validatorNamed("custom").put("Lang", extension);
    }

    private void addSettings(ObjectNode validator, String policy) {
        var limits = problem.testSet().limits();
        // The server refuses a longer total, if the cases could take it.
        var ownTotal = problem.testSet()
                .setup()
                .totalTime()
                .filter(time -> time.compareTo(LONGEST_TOTAL) <= 0
                        || limits.time().multipliedBy(cases).compareTo(LONGEST_TOTAL) <= 0);
        var total = ownTotal.orElse(LONGEST_TOTAL);
        var settings = SettingsDocuments.newMap();
        settings.putObject("Limits")
                .put("TimeLimit", limits.time().toMillis() + "ms")
                .put("OverallWallTimeLimit", total.toMillis() + "ms")
                .put("ExtraWallTime", "0s")
                .put("MemoryLimit", limits.memoryBytes())
                .put("OutputLimit", limits.outputBytes());
        settings.put("Slow", false);
        settings.set("Validator", validator.put("GroupScorePolicy", policy));
        settings.set("Cases", groupSettings);
        packageFiles.put("settings.json", SettingsDocuments.toJson(settings));
        problem.warn(Message.of(
                "formats",
                "export.omegaup-form",
                validator.path("Name").asText(),
                policy,
                limits.time().toMillis(),
                total.toMillis(),
                limits.memoryBytes() >> 10,
                limits.outputBytes()));
        if (ownTotal.isEmpty() && limits.time().multipliedBy(cases).compareTo(total) > 0) {
            problem.warn(Message.of("formats", "export.omegaup-total", cases, total.toSeconds()));
        }
        if (limits.memoryBytes() > MOST_MEMORY_BYTES) {
            problem.warn(Message.of("formats", "export.omegaup-memory", MOST_MEMORY_BYTES >> 20));
        }
    }

    /** Adds the statements. The first is saved as the Spanish one, which omegaUp requires. */
    private void addStatements() {
        var statements = new ExportStatements(problem);
        var pictures = new OmegaUpPictures(problem, packageFiles);
        var languages = statements.languagesOrOne();
        for (var language : languages) {
            var text = statements
                    .withSamples(language, MarkdownStatement::asTable)
                    .withSectionsAt(1)
                    .withPictures(pictures::nameOf)
                    .text();
            if (language.equals(languages.get(0))) {
                packageFiles.put("statements/es.markdown", text);
            }
            if (language.matches("en|pt(-BR)?")) {
                packageFiles.put("statements/" + language.substring(0, 2) + ".markdown", text);
            }
        }
    }

    private void addSolutions() {
        var tests = SettingsDocuments.newMap();
        for (var solution : problem.extras().solutions()) {
            var name = PathNames.nameOf(solution.path());
            if (Files.isRegularFile(solution.path()) && name.matches(".*\\.(c|cpp|java|py|py3)")) {
                var path = "solutions/" + ExportNames.legalFileName(solution.label()) + "/"
                        + ExportNames.legalFileName(name);
                packageFiles.copy("tests/" + path, solution.path());
                var entry = tests.withArrayProperty("solutions").addObject().put("filename", path);
                if (solution.label().equals("accepted")) {
                    entry.put("verdict", "AC");
                } else {
                    entry.putArray("score_range").add(0).add(new BigDecimal("0.9999"));
                }
            }
        }
        if (!tests.isEmpty()) {
            packageFiles.put("tests/tests.json", SettingsDocuments.toJson(tests));
        }
    }
}
