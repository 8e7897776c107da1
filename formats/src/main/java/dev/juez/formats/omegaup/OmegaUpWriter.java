package dev.juez.formats.omegaup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Aggregation;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.formats.export.BuiltInComparisons;
import dev.juez.formats.export.CheckerAdapter;
import dev.juez.formats.export.ExportGroup;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.ExportStatements;
import dev.juez.formats.export.IcpcComparisonFlags;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.SettingsDocuments;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.settings.CheckerSourceTraits;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.statement.MarkdownStatement;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** omegaUp's zip. It has no dependencies, so a group repeats the cases that it needs. */
public final class OmegaUpWriter {
    private static final String JUDGE = "omegaUp";
    private static final Duration LONGEST_TOTAL = Duration.ofSeconds(60);
    private static final long MOST_MEMORY_BYTES = 640L << 20;
    private static final long USUAL_SOURCE_BYTES = 10 << 10;
    private static final Pattern TRIMMED = Pattern.compile("[ \\t](\\n|\\z)");

    private final ExportSource original;
    private final PackageFiles bundle = new PackageFiles();
    private final StringBuilder plan = new StringBuilder();
    private final ArrayNode groups = SettingsDocuments.newMap().arrayNode();
    private int cases;

    public OmegaUpWriter(ExportSource original) {
        this.original = original;
    }

    public PackageFiles write() {
        var unsupported = new UnsupportedFeatures(original, JUDGE);
        unsupported.ofAll();
        var given = ExportGroup.of(original.set());
        boolean sums = given.stream()
                .anyMatch(part -> part.allowsPartial() && part.aggregation() == Aggregation.SUM_IF_NONE_FAILS);
        boolean whole = unsupported.isWhole(given, sums ? Aggregation.SUM_IF_NONE_FAILS : Aggregation.MIN);
        var validator = validator(whole);
        var parts = ExportGroup.split(given, part -> true);
        // A group of no weight costs no points, but failing it would take away the AC of a full score.
        parts.stream()
                .filter(part -> !part.isSample() || parts.size() == 1)
                .forEach(part -> group(part.repeating(parts, needed -> true), part, sums));
        bundle.put("testplan", plan.toString());
        settings(validator, whole || sums ? "sum-if-not-zero" : "min");
        var samples = original.samples();
        for (int i = 0; i < samples.size(); i++) {
            var name = "examples/" + ExportNames.number(i + 1, samples.size());
            original.put(bundle, samples.get(i), name + ".in", name + ".out");
        }
        statements();
        solutions();
        OmegaUpLimits.require(bundle);
        tellSourceLimit();
        tellWhatUploadChanges();
        return bundle;
    }

    /** The first of its own cases carries the weight, unless a checker's partial scores are to be summed. */
    private void group(ExportGroup all, ExportGroup own, boolean sums) {
        var names = all.caseNames();
        var shares = own.shares();
        int repeated = names.size() - own.cases().size();
        var entries = groups.addObject().put("Name", own.name()).putArray("Cases");
        for (int i = 0; i < names.size(); i++) {
            var name = own.name() + (names.size() == 1 ? "" : "." + names.get(i));
            var weight =
                    sums && i >= repeated ? shares.get(i - repeated) : i == repeated ? own.points() : BigDecimal.ZERO;
            original.put(bundle, all.cases().get(i), "cases/" + name + ".in", "cases/" + name + ".out");
            plan.append(name).append(' ').append(ExportNames.plain(weight)).append('\n');
            entries.addObject().put("Name", name).put("Weight", weight);
            cases++;
        }
    }

    /** The settings of the built-in validator that judges the problem's answers as juez does, if omegaUp has one. */
    private Optional<ObjectNode> builtInValidator() {
        var named = BuiltInComparisons.named(original).orElse(null);
        if (named != null && named.rule().name().startsWith("OMEGAUP_")) {
            var validator = validatorNamed(SettingValues.word(named.rule()).substring("omegaup-".length()));
            return Optional.of(
                    named.rule().isTolerant()
                            ? validator.put("Tolerance", named.numbers().get(0))
                            : validator);
        }
        return BuiltInComparisons.plainTokens(original)
                .filter(flags -> flags.caseSensitive() || original.answersAreAscii())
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
        var own = original.rules().stream()
                .flatMap(rule -> Comparison.checkersOf(rule).stream())
                .filter(checker -> checker.convention() == Convention.OMEGAUP && !whole)
                .map(Comparison.Checker::code)
                .filter(code -> code.files().size() == 1 && code.main().startsWith("validator."))
                .filter(code -> !CheckerSourceTraits.mentions(code, "argv\\s*\\[|arg(parse|s\\s*\\[)"))
                .findFirst();
        String extension;
        if (own.isPresent()) {
            extension = PathNames.extension(own.get().main());
            own.get().files().forEach(bundle::copy);
        } else {
            var adapter = CheckerAdapter.to(original, JUDGE, Convention.OMEGAUP, whole);
            extension = adapter.extension().equals("py") ? "py3" : adapter.extension();
            bundle.put("validator." + extension, adapter.source());
        }
        return validatorNamed("custom").put("Lang", extension);
    }

    private void settings(ObjectNode validator, String policy) {
        var limits = original.set().limits();
        // The server refuses a longer total, if the cases could take it.
        var ownTotal = original.set()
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
        settings.set("Cases", groups);
        bundle.put("settings.json", SettingsDocuments.toJson(settings));
        original.warn(Message.of(
                "formats",
                "export.omegaup-form",
                validator.path("Name").asText(),
                policy,
                limits.time().toMillis(),
                total.toMillis(),
                limits.memoryBytes() >> 10,
                limits.outputBytes()));
        if (ownTotal.isEmpty() && limits.time().multipliedBy(cases).compareTo(total) > 0) {
            original.warn(Message.of("formats", "export.omegaup-total", cases, total.toSeconds()));
        }
        if (limits.memoryBytes() > MOST_MEMORY_BYTES) {
            original.warn(Message.of("formats", "export.omegaup-memory", MOST_MEMORY_BYTES >> 20));
        }
    }

    /** The first goes under the Spanish name, which omegaUp needs whatever its language. */
    private void statements() {
        var statements = new ExportStatements(original);
        var pictures = new OmegaUpPictures(original, bundle);
        var languages = statements.languagesOrOne();
        for (var language : languages) {
            var text = statements
                    .withSamples(language, MarkdownStatement::asTable)
                    .withSectionsAt(1)
                    .withPictures(pictures::nameOf)
                    .text();
            if (language.equals(languages.get(0))) {
                bundle.put("statements/es.markdown", text);
            }
            if (language.matches("en|pt(-BR)?")) {
                bundle.put("statements/" + language.substring(0, 2) + ".markdown", text);
            }
        }
    }

    private void solutions() {
        var tests = SettingsDocuments.newMap();
        for (var solution : original.extras().solutions()) {
            var name = PathNames.of(solution.path());
            if (Files.isRegularFile(solution.path()) && name.matches(".*\\.(c|cpp|java|py|py3)")) {
                var path = "solutions/" + ExportNames.legal(solution.label()) + "/" + ExportNames.legal(name);
                bundle.copy("tests/" + path, solution.path());
                var entry = tests.withArrayProperty("solutions").addObject().put("filename", path);
                if (solution.label().equals("accepted")) {
                    entry.put("verdict", "AC");
                } else {
                    entry.putArray("score_range").add(0).add(new BigDecimal("0.9999"));
                }
            }
        }
        if (!tests.isEmpty()) {
            bundle.put("tests/tests.json", SettingsDocuments.toJson(tests));
        }
    }

    /** The limit on a submission's size is only in the form. */
    private void tellSourceLimit() {
        var stated = original.set().setup().codeBytes();
        if (stated.isPresent()) {
            original.warn(Message.of("formats", "export.omegaup-source-limit", stated.get()));
            return;
        }
        original.extras().solutions().stream()
                .filter(solution -> solution.label().equals("accepted") && Files.isRegularFile(solution.path()))
                .map(solution -> solution.path().toFile())
                .max(Comparator.comparingLong(File::length))
                .filter(longest -> longest.length() > USUAL_SOURCE_BYTES)
                .ifPresent(longest -> original.warn(Message.of(
                        "formats",
                        "export.omegaup-long-source",
                        USUAL_SOURCE_BYTES,
                        longest.getName(),
                        longest.length())));
    }

    private void tellWhatUploadChanges() {
        var total = original.set().maxScore();
        if (total.compareTo(BigDecimal.valueOf(100)) != 0) {
            original.warn(Message.of("formats", "export.scaled", JUDGE, ExportNames.plain(total), 100));
        }
        original.set().cases().stream()
                .filter(each -> Stream.of(each.input(), each.answer())
                        .limit(
                                IcpcComparisonFlags.of(each.comparison())
                                                .filter(flags -> !flags.spaces())
                                                .isPresent()
                                        ? 1
                                        : 2)
                        .anyMatch(file -> TRIMMED.matcher(new String(TestSet.Case.read(file), ISO_8859_1))
                                .find()))
                .findFirst()
                .ifPresent(each -> original.warn(Message.of("formats", "export.omegaup-trims", each.name())));
    }
}
