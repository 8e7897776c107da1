package dev.juez.formats.polygon;

import static java.util.Objects.requireNonNullElse;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.Comparison.Named;
import dev.juez.checker.Comparison.Rule;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet.Case;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.path.PathNames;
import dev.juez.formats.reading.MissingCaseGenerator;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.TestSetAssembly;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a Polygon package's tests, with the comparison of each. */
final class PolygonTests {
    private static final Pattern WORD = Pattern.compile("\"([^\"]*)\"|\\S+");
    private static final Pattern NUMBERED = Pattern.compile("[^%]*%(0[1-9])?d[^%]*");
    private static final String IN_PERCENT = "treat-points-from-checker-as-percent";

    private final PackageContents contents;
    private final XmlElement problem;
    private final XmlElement testset;
    private final Setup setup;
    private final MissingCaseGenerator missingCases;

    /** One test. {@code group} is empty if the test is in no group. */
    record Test(Case asCase, String group, boolean sample) {}

    PolygonTests(
            PackageContents contents,
            XmlElement problem,
            XmlElement testset,
            Setup setup,
            MissingCaseGenerator missingCases) {
        this.contents = contents;
        this.problem = problem;
        this.testset = testset;
        this.setup = setup;
        this.missingCases = missingCases;
    }

    /** Reads the tests. A test's weight is its points. */
    List<Test> read() {
        var rules = comparisons();
        var listed = testset.all("tests/test");
        long count = listed.isEmpty() ? testset.get("test-count").count(100_000) : listed.size();
        for (var stated : testset.all("test-count")) {
            if (stated.count(100_000) > count) {
                throw new BadInputException(stated.place(), Message.of("formats", "polygon.tests-missing", count));
            }
        }
        var blank = new XmlElement("test", Map.of(), List.of(), new StringBuilder(), testset.place());
        boolean inPercent = testset.attribute(IN_PERCENT).equals("true")
                || problem.all("properties/property").stream()
                        .anyMatch(each -> each.attribute("name").equals(IN_PERCENT)
                                && each.attribute("value").equals("true"));
        boolean scored = listed.stream()
                .anyMatch(test -> test.points().orElse(BigDecimal.ZERO).signum() > 0);
        var tests = new ArrayList<Test>();
        for (int number = 1; number <= count; number++) {
            var test = listed.isEmpty() ? blank : listed.get(number - 1);
            var inputPath = path("input-path-pattern", number);
            var answerPath = path("answer-path-pattern", number);
            var input = contents.firstFile(inputPath).orElseGet(() -> generated(test, inputPath));
            var answer = contents.firstFile(answerPath).orElseGet(() -> answered(input, answerPath));
            boolean sample = test.attribute("sample").equals("true");
            var points = test.points().orElse(BigDecimal.ZERO);
            var rule = rules.apply(inPercent ? TestSetAssembly.FULL_MARKS : scored ? points : BigDecimal.ONE);
            var name = (sample ? "sample/" : "") + String.format(Locale.ROOT, "%02d", number);
            tests.add(new Test(new Case(name, input, answer, rule).weighing(points), test.attribute("group"), sample));
        }
        return tests;
    }

    private String path(String key, int number) {
        var pattern = testset.get(key);
        if (!NUMBERED.matcher(pattern.text()).matches()) {
            throw new BadInputException(
                    pattern.place(), Message.of("formats", "package.bad-value", pattern.text(), "tests/%02d"));
        }
        return String.format(Locale.ROOT, pattern.text(), number);
    }

    private Path generated(XmlElement test, String path) {
        var words = WORD.matcher(test.attribute("cmd"))
                .results()
                .map(word -> requireNonNullElse(word.group(1), word.group()))
                .toList();
        var generator = problem.all("files/executables/executable/source").stream()
                .filter(source ->
                        !words.isEmpty() && test.attribute("from-file").isEmpty())
                .flatMap(source -> contents.firstFile(source.attribute("path")).stream())
                .filter(file -> PathNames.stem(file).equals(words.get(0).replaceFirst("\\.\\w+$", "")))
                .findFirst()
                .orElseThrow(() -> lacking(path, test));
        return missingCases.input(contents.program(generator), words.subList(1, words.size()), Optional.empty(), path);
    }

    private Path answered(Path input, String path) {
        var solution = problem.all("assets/solutions/solution").stream()
                .filter(each -> each.attribute("tag").equals("main")
                        && problem.find("assets/interactor").isEmpty())
                .flatMap(each -> contents.firstFile(each.get("source").attribute("path")).stream())
                .findFirst()
                .orElseThrow(() -> lacking(path, testset));
        return missingCases.answer(Code.of(solution), setup, input, path);
    }

    private static BadInputException lacking(String path, XmlElement where) {
        return new BadInputException(where.place(), Message.of("formats", "polygon.not-full", path));
    }

    /** The rule for a test on which the checker's full score is this. */
    private Function<BigDecimal, Comparison> comparisons() {
        var checker = problem.find("assets/checker");
        var standard = standard(checker.map(each -> each.attribute("name")).orElse("std::wcmp.cpp"));
        var own = checker.filter(any -> standard.isEmpty()).map(this::program);
        var interactor = problem.find("assets/interactor").map(this::program);
        return fullScore -> {
            var rule = standard.orElseGet(
                    () -> TestSetAssembly.checker(Convention.TESTLIB, own.orElseThrow(), List.of(), fullScore));
            return interactor
                    .<Comparison>map(code -> new Comparison.Interactive(
                            TestSetAssembly.checker(Convention.TESTLIB, code, List.of(), fullScore), Optional.of(rule)))
                    .orElse(rule);
        };
    }

    private Code program(XmlElement asset) {
        var source = asset.get("source");
        if (source.attribute("type").matches("(java|pas|delphi|python\\.(pypy)?2).*")) {
            throw PackageContents.unsupported(asset.name() + ": " + source.attribute("type"), source.place());
        }
        var copy = asset.find("copy").flatMap(each -> contents.firstFile(each.attribute("path")));
        return contents.program(contents.firstFile(source.attribute("path"))
                .or(() -> copy)
                .orElseThrow(() -> PackageContents.missing(source.attribute("path"), source.place())));
    }

    /** Replaces a standard testlib checker by a built-in comparison. Its integer checkers accept only canonical numbers. */
    private static Optional<Comparison> standard(String name) {
        return Optional.ofNullable(
                switch (name.replaceFirst("^std::(\\w+)\\.cpp$|.*", "$1")) {
                    case "wcmp", "ncmp", "icmp", "hcmp", "caseicmp", "casencmp", "casewcmp" ->
                        new Comparison.Tokens(true, Optional.empty(), false);
                    case "yesno", "nyesno" -> new Comparison.Tokens(false, Optional.empty(), true);
                    case "lcmp" -> Named.of(Rule.TOKENS_BY_LINE);
                    case "fcmp" -> Named.of(Rule.WHOLE_LINES);
                    case "uncmp" -> Named.of(Rule.SORTED_TOKENS);
                    case "rcmp4" -> within(1e-4, 1e-4);
                    case "rcmp6", "dcmp" -> within(1e-6, 1e-6);
                    case "rcmp9" -> within(1e-9, 1e-9);
                    case "rcmp", "acmp" -> within(1.5e-6, 0);
                    case "rncmp" -> within(1.5e-5, 0);
                    default -> null;
                });
    }

    private static Comparison within(double absolute, double relative) {
        return new Comparison.Tokens(true, Optional.of(new Comparison.Tolerance(absolute, relative)), false);
    }
}
