package dev.juez.formats.dmoj;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Convention;
import dev.juez.checker.Comparison.Named;
import dev.juez.checker.Comparison.Rule;
import dev.juez.files.Content;
import dev.juez.files.Place;
import dev.juez.files.text.TextFiles;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.CheckerSourceTraits;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.settings.UnsupportedSettings;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How a problem of DMOJ judges each case: by a checker of the judge's, a Python module, a program or an interactor. */
final class DmojComparisons {
    /** Matches a Python checker's uses of DMOJ's internals, which juez cannot provide. */
    private static final Pattern OF_THE_JUDGE = Pattern.compile(
            "(?s)\\b(?<given>submission_source|execution_time|submission_language|problem_id)\\b(?=['\"]|.*\\b\\k<given>\\b)|run_on_error|import Result\\b"
                    + "|(?<=[\\[(]['\"])(case|result)(?=['\"][\\],)])|(?<=def check\\([^)]{0,300})\\b(?<object>case|result)\\b(?=.*\\b\\k<object>\\.)"
                    + "|\\bdmoj\\.(?!result\\b|error\\b|utils\\.unicode\\b|checkers(\\.standard|\\._checker| import standard)\\b)[\\w.]+");

    private final PackageContents contents;
    private final DmojPrograms programs;
    private final Optional<YamlValue> interactive;
    private final Map<Place, Code> read = new HashMap<>();

    DmojComparisons(PackageContents contents, DmojNode top) {
        this.contents = contents;
        programs = new DmojPrograms(contents);
        interactive = top.find("interactive");
    }

    /** @param position of the case among all, from 0 */
    Comparison of(DmojNode entry, BigDecimal points, int position, int batch) {
        if (interactive.isPresent()) {
            return new Comparison.Interactive(bridged(interactive.get(), points, true), Optional.empty());
        }
        var checker = entry.find("checker");
        if (checker.isEmpty()) {
            return Named.of(Rule.DMOJ_STANDARD);
        }
        var name = checker.get().isMap() ? checker.get().get("name") : checker.get();
        var arguments = checker.filter(YamlValue::isMap)
                .flatMap(map -> map.find("args"))
                .orElseGet(() -> YamlValue.parse(name.place().file(), ""));
        if (name.text().contains(".")) {
            var code = read.computeIfAbsent(name.place(), unseen -> module(name, arguments));
            boolean placed = CheckerSourceTraits.mentions(code, "(?s)MODULE = .*(case_position|\\bbatch\\b).*# END");
            return TestSetAssembly.checker(
                    Convention.DMOJ,
                    code,
                    List.of(points.toPlainString(), placed ? position + "" : "0", placed ? batch + "" : "0"),
                    BigDecimal.ONE);
        }
        return name.text().equals("bridged") ? bridged(arguments, points, false) : builtIn(name, arguments);
    }

    private static Comparison builtIn(YamlValue name, YamlValue arguments) {
        UnsupportedSettings.refuseValuesOtherThan(arguments, "split_on", "lines", "whitespace");
        UnsupportedSettings.refuseValuesOtherThan(arguments, "error_mode", "default", "absolute", "relative");
        var error = List.of(BigDecimal.ONE.scaleByPowerOfTen(-arguments
                .find("precision")
                .map(value -> (int) value.integer(-30, 30))
                .orElse(6)));
        var mode = arguments.find("error_mode").map(YamlValue::text).orElse("");
        return switch (name.text()) {
            case "standard" -> Named.of(Rule.DMOJ_STANDARD);
            case "identical" -> Named.of(Rule.DMOJ_IDENTICAL);
            case "easy" -> Named.of(Rule.DMOJ_EASY);
            case "linecount" -> Named.of(Rule.DMOJ_LINECOUNT);
            case "unordered" -> Named.of(Rule.SORTED_TOKENS);
            case "sorted" ->
                Named.of(
                        arguments
                                        .find("split_on")
                                        .map(YamlValue::text)
                                        .orElse("lines")
                                        .equals("lines")
                                ? Rule.SORTED_LINES
                                : Rule.SORTED_TOKENS);
            case "rstripped" ->
                Named.of(
                        arguments
                                        .find("filter_new_line")
                                        .filter(YamlValue::flag)
                                        .isPresent()
                                ? Rule.DMOJ_RSTRIPPED_FILTERED
                                : Rule.DMOJ_RSTRIPPED);
            case "floats" ->
                new Named(
                        mode.equals("absolute")
                                ? Rule.DMOJ_FLOATSABS
                                : mode.equals("relative") ? Rule.DMOJ_FLOATSREL : Rule.DMOJ_FLOATS,
                        error);
            case "floatsabs" -> new Named(Rule.DMOJ_FLOATSABS, error);
            case "floatsrel" -> new Named(Rule.DMOJ_FLOATSREL, error);
            case "linematches" ->
                new Named(
                        arguments
                                        .find("filler_lines_required")
                                        .map(YamlValue::flag)
                                        .orElse(true)
                                ? Rule.DMOJ_LINEMATCHES
                                : Rule.DMOJ_LINEMATCHES_ANY_LENGTH,
                        arguments.find("point_distribution").map(YamlValue::items).orElse(List.of()).stream()
                                .map(SettingValues::amount)
                                .toList());
            default -> throw PackageContents.unsupported("checker: " + name.text(), name.place());
        };
    }

    /** A checker or interactor program. DMOJ flushes an interactor's output for it, so juez turns off its buffering. */
    private Comparison.Checker bridged(YamlValue settings, BigDecimal points, boolean talks) {
        UnsupportedSettings.refuseValuesOtherThan(settings, "type", "default", "testlib", "coci");
        UnsupportedSettings.refuseKeys(settings, "args_format_string");
        var sources = settings.get("files");
        var code = read.computeIfAbsent(sources.place(), unseen -> {
            var plain = programs.of(sources, settings.find("lang"));
            return talks || settings.find("flags").isPresent()
                    ? programs.prefixed(plain, talks ? "unbuffered" : "", Optional.of(settings), sources)
                            .orElse(plain)
                    : plain;
        });
        boolean testlib = settings.find("type").map(YamlValue::text).equals(Optional.of("testlib"));
        return TestSetAssembly.checker(
                testlib ? Convention.TESTLIB : Convention.DMOJ, code, List.of(), testlib ? points : BigDecimal.ONE);
    }

    /** A program that calls the module's {@code check} as the judge would. */
    private Code module(YamlValue name, YamlValue arguments) {
        var file = contents.file(name.text(), name.place());
        var text = TextFiles.read(file);
        var used = OF_THE_JUDGE.matcher(text);
        if (used.find()) {
            throw PackageContents.unsupported(used.group(), Place.of(file));
        }
        var source = DmojPrograms.resource("module.py")
                .replace("'@ARGUMENTS@'", literal(arguments))
                .replace("'@MODULE@'", quoted(text));
        return new Code("checker.py", Map.of("checker.py", contents.temporaryFile("checker.py", Content.of(source))));
    }

    /** A YAML value as a Python literal. */
    private static String literal(YamlValue value) {
        if (value.isList()) {
            return value.items().stream().map(DmojComparisons::literal).collect(Collectors.joining(", ", "[", "]"));
        } else if (value.isMap() || value.items().isEmpty()) {
            return !value.isMap()
                    ? "None"
                    : value.entries().entrySet().stream()
                            .map(entry -> quoted(entry.getKey()) + ": " + literal(entry.getValue()))
                            .collect(Collectors.joining(", ", "{", "}"));
        } else if (value.isPlain() && value.text().matches("(?i)true|false|yes|no|on|off")) {
            return value.flag() ? "True" : "False";
        }
        return value.isPlain() && value.text().matches("-?(0|[1-9]\\d*)(\\.\\d*([eE][+-]\\d+)?)?")
                ? value.text()
                : quoted(value.text());
    }

    private static String quoted(String text) {
        return "'"
                + text.replace("\\", "\\\\")
                        .replace("'", "\\'")
                        .replace("\r", "")
                        .replace("\n", "\\n") + "'";
    }
}
