package dev.juez.formats.omegaup;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Named;
import dev.juez.checker.Comparison.Rule;
import dev.juez.checker.Exercise;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.checker.TestSet.Case;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.MissingCaseGenerator;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.ProgramDialect;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.settings.TestlibHeader;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.language.OtherJudgeSetting;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads an omegaUp problem: the cases in {@code cases/}, grouped by what precedes the dot in their names. */
public final class OmegaUpReader implements PackageReader {
    private static final String MARKS = "testplan|settings(\\.distrib)?\\.json|statements|validator\\..+";
    private static final Limits USUAL = new Limits(Duration.ofSeconds(1), 32L << 20, 10 << 10);
    private static final long MOST_MEMORY_BYTES = 640L << 20;

    @Override
    public boolean recognises(Path root) {
        var cases = CaseFiles.in(root.resolve("cases"));
        return cases.isEmpty()
                ? Files.exists(root.resolve("testplan"))
                : !FolderListing.entriesIn(root, name -> name.matches(MARKS)).isEmpty()
                        || cases.stream()
                                .anyMatch(each -> PathNames.stem(each.input()).contains("."));
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        var contents = new PackageContents(folder);
        var settings = new OmegaUpSettings(contents);
        refuseUnsupported(contents, settings);
        var rules = comparisons(contents, settings);
        var top = folder.root().resolve("cases");
        var inputs = CaseFiles.in(top);
        var weights = OmegaUpScoring.weights(
                contents,
                settings,
                inputs.stream().map(each -> each.nameFrom(top)).toList(),
                progress);
        var cases = new ArrayList<Case>();
        try (var missingCases = new MissingCaseGenerator(contents, judges, progress)) {
            for (var files : inputs) {
                var name = files.nameFrom(top);
                var input = contents.normalized(files.input(), true);
                var answer = files.answers().stream().reduce((ans, out) -> out).orElseGet(() -> {
                    var solution = OmegaUpExtras.reference(folder).orElseThrow(files::unanswered);
                    return missingCases.answer(Code.of(solution), Setup.PLAIN, input, name);
                });
                cases.add(new Case(name, input, contents.normalized(answer, true), rules.apply(name))
                        .weighing(weights.getOrDefault(name, BigDecimal.ONE)));
            }
        }
        var limits = limitsOf(settings, cases);
        var total = settings.time("OverallWallTimeLimit").or(() -> Optional.of(Duration.ofMinutes(1)));
        var setup = new Setup(Optional.empty(), Map.of(), List.of(), Optional.empty(), total, false, Exercise.PROGRAM);
        var set = TestSetAssembly.assemble(
                folder, limits, setup, OmegaUpScoring.groups(cases, settings, top), Place.of(top));
        if (settings.time("TimeLimit").isEmpty()) {
            TestSetAssembly.warnOfAssumedLimits(folder, set, progress);
        }
        return set;
    }

    private static Limits limitsOf(OmegaUpSettings settings, List<Case> cases) {
        // The site's default output limit is too small for many answers, so the author must have raised it on the site.
        long longest = cases.stream()
                .mapToLong(each -> each.answer().toFile().length())
                .max()
                .orElse(0);
        return new Limits(
                settings.time("TimeLimit").orElse(USUAL.time()),
                settings.find("Limits", "MemoryLimit").isEmpty()
                        ? USUAL.memoryBytes()
                        : Math.min(
                                MOST_MEMORY_BYTES, settings.bytes("MemoryLimit").orElse(MOST_MEMORY_BYTES)),
                settings.bytes("OutputLimit").orElse(Math.max(USUAL.outputBytes(), 2 * longest)));
    }

    private static void refuseUnsupported(PackageContents contents, OmegaUpSettings settings) {
        var interactive = contents.root().resolve("interactive");
        if (!FolderListing.entriesIn(interactive).isEmpty()
                || settings.find("Interactive").isPresent()) {
            throw PackageContents.unsupported("libinteractive", Place.of(interactive));
        }
        settings.find("misc", "languages")
                .filter(value -> value.items().stream()
                        .map(YamlValue::text)
                        .allMatch(name -> name.matches("cat|karel|k[jp](,k[jp])?")))
                .ifPresent(value -> {
                    throw PackageContents.unsupported(
                            "languages: "
                                    + value.items().stream()
                                            .map(YamlValue::text)
                                            .collect(Collectors.joining(",")),
                            value.place());
                });
    }

    /** The rule for each case, by its name. */
    private static Function<String, Comparison> comparisons(PackageContents contents, OmegaUpSettings settings) {
        var programs = FolderListing.entriesIn(
                contents.root(),
                name -> name.matches("validator\\.(c|cc|cpp|py|java|kt|rb|cs|pas|hs|lua|go|rs|js)(\\d[\\w-]*)?"));
        var given = settings.find("Validator", "Name");
        var name = given.map(YamlValue::text).orElse(programs.isEmpty() ? "token-caseless" : "custom");
        var place = given.map(YamlValue::place).orElse(Place.of(contents.root()));
        if (name.equals("custom")) {
            if (programs.size() != 1) {
                throw programs.isEmpty()
                        ? PackageContents.missing("validator.cpp", place)
                        : new BadInputException(place, Message.of("formats", "omegaup.validators"));
            }
            var code = validator(contents, programs.get(0));
            return each -> TestSetAssembly.checker(Comparison.Convention.OMEGAUP, code, List.of(each), BigDecimal.ONE);
        }
        var tolerance = settings.find("Validator", "Tolerance")
                .map(SettingValues::amount)
                .orElse(new BigDecimal("1e-6"));
        Comparison rule = switch (name) {
            case "token" -> Named.of(Rule.OMEGAUP_TOKEN);
            case "token-caseless" -> Named.of(Rule.OMEGAUP_TOKEN_CASELESS);
            case "token-numeric" -> new Named(Rule.OMEGAUP_TOKEN_NUMERIC, List.of(tolerance));
            case "literal" -> Named.of(Rule.OMEGAUP_LITERAL);
            default -> throw PackageContents.unsupported("Validator: " + name, place);
        };
        return each -> rule;
    }

    /** The custom validator. Its extension may name a compiler too, as in {@code validator.cpp17-gcc}. */
    private static Code validator(PackageContents contents, Path file) {
        var extension = ProgramDialect.of(file, true)
                .flatMap(OtherJudgeSetting.OMEGAUP_NAME::valueFor)
                .orElse(PathNames.extension(file));
        boolean known = LanguageCatalog.builtIn().idOfExtension(extension).isPresent();
        var name = "validator." + (known ? extension : extension.replaceFirst("\\d.*", ""));
        return TestlibHeader.addedTo(new Code(name, Map.of(name, file)), contents.root());
    }

    @Override
    public PackageExtras extras(ProblemFolder folder) {
        return OmegaUpExtras.of(folder);
    }

    @Override
    public Map<String, String> title(ProblemFolder folder) {
        return new OmegaUpSettings(new PackageContents(folder))
                .find("title")
                .map(title -> Map.of("es", title.text()))
                .orElse(Map.of());
    }
}
