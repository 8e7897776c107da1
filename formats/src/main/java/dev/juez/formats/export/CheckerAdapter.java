package dev.juez.formats.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.settings.CheckerSourceTraits;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * A single-file checker in another judge's calling convention that gives the problem's verdicts. It wraps the problem's
 * own checker, or else implements juez's comparison.
 *
 * @param extension {@code cpp} or {@code py}
 */
public record CheckerAdapter(String extension, String source, boolean interactive) {
    /** How the cases with one input are checked. */
    private record CaseSettings(BigDecimal fullScore, List<String> arguments) {}

    /**
     * Makes the checker for the judge with this name and convention.
     *
     * @param whole whether a part of a case's points counts as none; on an ICPC judge, each group says that instead
     */
    public static CheckerAdapter adapt(ExportSource problem, String judge, Convention convention, boolean whole) {
        var rules = problem.comparisons();
        var checkers = rules.stream()
                .flatMap(rule -> Comparison.checkersOf(rule).stream())
                .toList();
        boolean interactive = rules.stream().anyMatch(Comparison.Interactive.class::isInstance);
        if (checkers.isEmpty()) {
            return ofComparison(problem, judge, convention, whole);
        }
        var own = checkers.get(0);
        requireAdaptable(rules, checkers, judge, convention);
        var name = SingleFileSource.onlySource(own.code())
                .orElseThrow(() -> ExportSource.refusal(judge, Message.of("formats", "export.checker-language")));
        boolean python = SingleFileSource.isPython(name);
        if (!python && convention == Convention.DMOJ && needsFiles(own, rules)) {
            throw ExportSource.refusal(judge, Message.of("formats", "export.checker-writes"));
        }
        // omegaUp tells a validator the case's name, and most never look.
        boolean named = own.convention() == Convention.OMEGAUP
                && !CheckerSourceTraits.mentions(own.code(), "argv\\s*\\[|arg(parse|s\\b)");
        var rows = rows(problem, judge, rule -> {
            var checker = Comparison.checkersOf(rule).get(0);
            return new CaseSettings(
                    CheckerSourceTraits.mayGivePartialScore(rule) ? checker.fullScore() : BigDecimal.ZERO,
                    named ? List.of("case") : checker.arguments());
        });
        var text = SingleFileSource.withHeadersInlined(own.code(), name);
        var adapter = python
                ? new CheckerAdapter(
                        "py", python(convention, own.convention(), interactive, whole, rows, text), interactive)
                : new CheckerAdapter(
                        "cpp",
                        cpp(convention, own.convention(), interactive, whole, rows)
                                + resource("adapter.cpp").replace("@CHECKER@", text),
                        interactive);
        new CheckerAdapterTrial(problem, judge).check(adapter, convention, whole);
        return adapter;
    }

    /** A checker that implements juez's own comparison. */
    private static CheckerAdapter ofComparison(
            ExportSource problem, String judge, Convention convention, boolean whole) {
        var rows = rows(
                problem, judge, rule -> new CaseSettings(BigDecimal.ZERO, BuiltInComparisons.arguments(rule, judge)));
        var head = cpp(convention, convention, false, whole, rows);
        return new CheckerAdapter("cpp", head + resource("named.cpp") + resource("compare.cpp"), false);
    }

    /** One program must judge every case, and only some judges take an interactor. */
    private static void requireAdaptable(
            List<Comparison> rules, List<Comparison.Checker> checkers, String judge, Convention convention) {
        boolean interactive = rules.stream().anyMatch(Comparison.Interactive.class::isInstance);
        if (interactive
                && (convention == Convention.OMEGAUP
                        || convention == Convention.CMS
                        || rules.stream().anyMatch(CheckerAdapter::hasFollowUpCheck))) {
            throw ExportSource.refusal(judge, Message.of("formats", "export.interactor"));
        }
        if (rules.stream().anyMatch(rule -> Comparison.checkersOf(rule).isEmpty())
                || checkers.stream()
                        .anyMatch(other -> !other.code().equals(checkers.get(0).code()))) {
            throw ExportSource.refusal(judge, Message.of("formats", "export.several-checkers"));
        }
    }

    /** Whether what an interactor wrote is judged afterwards. */
    public static boolean hasFollowUpCheck(Comparison rule) {
        return rule instanceof Comparison.Interactive dialogue
                && dialogue.then().isPresent();
    }

    private static boolean needsFiles(Comparison.Checker checker, List<Comparison> rules) {
        return switch (checker.convention()) {
            case OMEGAUP -> true;
            case ICPC, ICPC_LEGACY -> rules.stream().anyMatch(CheckerSourceTraits::mayGivePartialScore);
            case TESTLIB, DMOJ, CMS -> false;
        };
    }

    /**
     * The settings of each unusual case by its input's CRC, since a checker is not told which case it is on. The last
     * row, under 0, is the default.
     */
    private static List<Map.Entry<Long, CaseSettings>> rows(
            ExportSource problem, String judge, Function<Comparison, CaseSettings> rowOf) {
        var byRule = new LinkedHashMap<Comparison, CaseSettings>();
        problem.comparisons().forEach(rule -> byRule.put(rule, rowOf.apply(rule)));
        var scoring = problem.testSet().groups().stream()
                .sorted(Comparator.comparing(group -> group.maxScore().signum() == 0))
                .toList();
        var usual = requireNonNull(byRule.get(scoring.get(0).cases().get(0).comparison()));
        var rows = new TreeMap<Long, CaseSettings>();
        for (var group : Set.copyOf(byRule.values()).size() == 1 ? List.<TestSet.Group>of() : scoring) {
            for (var each : group.cases()) {
                var caseSettings = requireNonNull(byRule.get(each.comparison()));
                if (!rows.computeIfAbsent(crc(each.input()), unseen -> caseSettings)
                                .equals(caseSettings)
                        && group.maxScore().signum() > 0) {
                    throw ExportSource.refusal(judge, Message.of("formats", "export.two-ways", each.name()));
                }
            }
        }
        return Stream.concat(
                        rows.entrySet().stream().filter(row -> !row.getValue().equals(usual)),
                        Stream.of(Map.entry(0L, usual)))
                .toList();
    }

    private static long crc(Path input) {
        var crc = new CRC32();
        var tokens = (new String(TestSet.Case.read(input), ISO_8859_1) + " ").replaceAll("\\s+", " ");
        crc.update(tokens.replaceFirst("^ ", "").getBytes(ISO_8859_1));
        return crc.getValue();
    }

    private static String cpp(
            Convention judge,
            Convention checker,
            boolean interactive,
            boolean whole,
            List<Map.Entry<Long, CaseSettings>> rows) {
        var settings = new StringBuilder("static const Convention JUDGE = " + judge + ", CHECKER = " + checker + ";\n");
        settings.append("static const bool INTERACTIVE = " + interactive + ", WHOLE = " + whole + ";\n");
        settings.append("static const Row ROWS[] = {\n");
        for (var row : rows) {
            var arguments = row.getValue().arguments().stream().map(word -> word + "\n");
            settings.append(
                    "    {" + row.getKey() + "u, " + row.getValue().fullScore().doubleValue() + ", "
                            + quoted(arguments.collect(Collectors.joining())) + "},\n");
        }
        return resource("judge.cpp").replace("@SETTINGS@", settings + "};");
    }

    private static String python(
            Convention judge,
            Convention checker,
            boolean interactive,
            boolean whole,
            List<Map.Entry<Long, CaseSettings>> rows,
            String text) {
        var settings = new StringBuilder("JUDGE, CHECKER = \"" + judge + "\", \"" + checker + "\"\n");
        settings.append("INTERACTIVE, WHOLE = " + (interactive ? "True, " : "False, ") + (whole ? "True" : "False"));
        settings.append("\nROWS: List[Tuple[int, float, List[str]]] = [\n");
        for (var row : rows) {
            settings.append(
                    "    (" + row.getKey() + ", " + row.getValue().fullScore().doubleValue() + ", "
                            + pythonList(row.getValue().arguments()) + "),\n");
        }
        var literal = "'''\\\n" + text.replace("\\", "\\\\").replace("'''", "\\'\\'\\'") + "\n'''";
        return resource("adapter.py").replace("@SETTINGS@", settings + "]").replace("@CHECKER@", literal);
    }

    private static String resource(String name) {
        return TextFiles.resource(CheckerAdapter.class, "/dev/juez/formats/export/" + name);
    }

    /** A string literal of C++ or Python. */
    private static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\t", "\\t")
                        .replaceAll("\\p{Cc}", " ")
                + '"';
    }

    private static String pythonList(List<String> items) {
        return items.stream().map(CheckerAdapter::quoted).collect(Collectors.joining(", ", "[", "]"));
    }
}
