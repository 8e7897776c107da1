package dev.juez.formats.export;

import dev.juez.checker.Code;
import dev.juez.checker.Comparison;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.formats.settings.JudgingFile;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Writes {@code judging.yaml}, and adds the programs that it names. */
public final class JudgingFileWriter {
    private final ExportSource original;
    private final PackageFiles bundle;
    private final StringBuilder top = new StringBuilder();
    private final StringBuilder groups = new StringBuilder();
    private final StringBuilder cases = new StringBuilder();
    private final Map<Code, String> folders = new HashMap<>();
    private Optional<Comparison> usual = Optional.empty();

    public JudgingFileWriter(ExportSource original, PackageFiles bundle) {
        this.original = original;
        this.bundle = bundle;
    }

    public static String limits(Limits limits) {
        return "time_limit: " + ExportNames.seconds(limits.time()) + "\nmemory_bytes: " + limits.memoryBytes()
                + "\noutput_bytes: " + limits.outputBytes() + "\n";
    }

    public void add(String lines) {
        top.append(lines);
    }

    public void setup(Setup setup) {
        setup.streams()
                .filter(streams -> !(streams.input() + streams.output()).isEmpty())
                .ifPresent(streams -> add("files: {input: " + ExportNames.quoted(streams.input()) + ", output: "
                        + ExportNames.quoted(streams.output()) + ", required: " + streams.required() + "}\n"));
        setup.totalTime().ifPresent(time -> add("total_time: " + ExportNames.seconds(time) + "\n"));
        setup.codeBytes().ifPresent(bytes -> add("code_bytes: " + bytes + "\n"));
        add(setup.languages().isEmpty() ? "" : "languages: " + ExportNames.list(setup.languages()) + "\n");
        add(setup.supplied().isEmpty() ? "" : "supplied:\n");
        setup.supplied().forEach((language, supplied) -> {
            var folder = "supplied/" + ExportNames.legal(language);
            supplied.code().files().forEach((name, file) -> bundle.copy(folder + "/" + name, file));
            add("  " + ExportNames.quoted(language) + ": {folder: " + folder
                    + entry("main", supplied.code().main()) + entry("submission", supplied.submissionName()) + "}\n");
        });
    }

    private static String entry(String key, String value) {
        return value.isEmpty() ? "" : ", " + key + ": " + ExportNames.quoted(value);
    }

    /** Says that a program is already in this folder. */
    public void found(Code code, String folder) {
        folders.put(code, folder);
    }

    /** States the rule of the last case, so that each one that has another will say so. */
    public void compare() {
        var all = original.set().cases();
        usual = Optional.of(all.get(all.size() - 1).comparison());
        add("compare: " + rule(usual.get()) + "\n");
    }

    public void group(String name, ExportGroup part, String more) {
        groups.append(
                "  " + ExportNames.quoted(name) + ": {points: " + ExportNames.plain(part.points()) + ", aggregation: "
                        + JudgingFile.word(part.aggregation()) + (more.isEmpty() ? "" : ", " + more) + "}\n");
    }

    /** Says how a case differs from the usual, if it does. */
    public void describe(String name, TestSet.Case each) {
        var entries = new ArrayList<String>();
        if (each.weight().compareTo(BigDecimal.ONE) != 0) {
            entries.add("weight: " + ExportNames.plain(each.weight()));
        }
        if (usual.isPresent() && !usual.get().equals(each.comparison())) {
            entries.add("compare: " + rule(each.comparison()));
        }
        if (!entries.isEmpty()) {
            cases.append("  " + ExportNames.quoted(name) + ": {" + String.join(", ", entries) + "}\n");
        }
    }

    private String rule(Comparison rule) {
        if (rule instanceof Comparison.Checker checker) {
            return "{" + program("checker", checker) + "}";
        } else if (rule instanceof Comparison.Interactive dialogue) {
            return "{" + program("interactor", dialogue.interactor())
                    + dialogue.then().map(then -> ", then: " + rule(then)).orElse("") + "}";
        }
        return BuiltInComparisons.inJudgingFile(rule);
    }

    private String program(String role, Comparison.Checker checker) {
        var code = checker.code();
        var folder = folders.computeIfAbsent(code, unseen -> {
            var name = bundle.has(role) ? role + folders.size() : role;
            code.files().forEach((path, file) -> bundle.copy(name + "/" + path, file));
            return name;
        });
        var limits = checker.limits();
        return role + ": " + folder + entry("main", code.main()) + ", convention: "
                + JudgingFile.word(checker.convention())
                + (checker.arguments().isEmpty() ? "" : ", arguments: " + ExportNames.list(checker.arguments()))
                + (checker.fullScore().compareTo(BigDecimal.ONE) == 0
                        ? ""
                        : ", full_score: " + ExportNames.plain(checker.fullScore()))
                + (limits.equals(Comparison.Checker.USUAL_LIMITS)
                        ? ""
                        : ", " + limits(limits).strip().replace("\n", ", "));
    }

    /** Adds the file, unless it has nothing to say. */
    public void save() {
        var text = top + (groups.isEmpty() ? "" : "groups:\n" + groups) + (cases.isEmpty() ? "" : "cases:\n" + cases);
        if (!text.isEmpty()) {
            bundle.put(JudgingFile.NAME, text);
        }
    }
}
