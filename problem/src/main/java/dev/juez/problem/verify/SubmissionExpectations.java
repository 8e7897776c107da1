package dev.juez.problem.verify;

import dev.juez.checker.TestSet;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import dev.juez.files.disk.OptionalFile;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.icpc.SubmissionGlob;
import dev.juez.problem.Verification.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is expected of the example submissions: the rules of their folders or of a comment, and those of {@code submissions.yaml}. */
final class SubmissionExpectations {
    private static final List<String> RULE_KEYS =
            List.of("permitted", "required", "score", "message", "use_for_time_limit");
    private static final List<String> PROGRAM_KEYS = List.of("language", "entrypoint", "authors", "model_solution");
    private static final List<String> IGNORED_KEYS = List.of("entrypoint", "message");

    private final Map<String, VerdictRule> folders;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, VerdictRule> announced = new HashMap<>();
    private final TestSet set;
    private final FindingCollector findings;

    private record Entry(SubmissionGlob programs, VerdictRule rule) {}

    /** Reads the file, if there is one, and refuses a key or a value that means nothing. */
    SubmissionExpectations(Path file, boolean legacy, TestSet set, List<String> programs, FindingCollector findings) {
        this.folders = VerdictRule.byFolder(legacy);
        this.set = set;
        this.findings = findings;
        for (var program : programs) {
            ExpectedResultsComment.read(file.resolveSibling(program), folderOf(program))
                    .ifPresent(rule -> announced.put(program, rule));
        }
        if (OptionalFile.exists(file)) {
            YamlValue.read(file).entries().forEach((key, value) -> read(key, value, programs));
        }
    }

    /** The rules for the program at this path within {@code submissions/}. */
    List<VerdictRule> rulesFor(String program) {
        return Stream.concat(
                        Stream.ofNullable(announced.getOrDefault(program, folders.get(folderOf(program)))),
                        entries.stream()
                                .filter(entry -> entry.programs().covers(program))
                                .map(Entry::rule))
                .toList();
    }

    static String folderOf(String program) {
        return program.substring(0, Math.max(0, program.indexOf('/')));
    }

    Set<String> knownFolders() {
        return folders.keySet();
    }

    private void read(String key, YamlValue value, List<String> programs) {
        var glob = SubmissionGlob.parse(key, value);
        var rules = new ArrayList<VerdictRule>();
        var usual = folders.get(key);
        var blank = VerdictRule.ofFolder(key, VerdictRule.ANY, VerdictRule.ANY);
        if (usual != null) {
            folders.put(key, rule(value, Optional.empty(), usual));
        } else if (RULE_KEYS.stream().anyMatch(value.entries()::containsKey)) {
            rules.add(rule(value, Optional.empty(), blank));
        }
        var known = Stream.concat(RULE_KEYS.stream(), PROGRAM_KEYS.stream())
                .collect(Collectors.toCollection(ArrayList::new));
        value.entries().forEach((inner, part) -> {
            if (part.isMap() && !known.contains(inner)) {
                part.requireOnlyKeys(RULE_KEYS.toArray(String[]::new));
                rules.add(rule(part, Optional.of(scope(inner, part)), blank));
                noteIgnored(part);
                known.add(inner);
            }
        });
        value.requireOnlyKeys(known.toArray(String[]::new));
        noteIgnored(value);
        rules.forEach(rule -> entries.add(new Entry(glob, rule)));
        if (!rules.isEmpty() && usual == null && programs.stream().noneMatch(glob::covers)) {
            var fault = Message.of("problem", "verify.no-such-program", value.place(), key);
            findings.addWorded(
                    key.contains("*") ? Severity.WARNING : Severity.ERROR,
                    "no-such-program",
                    SpellingSuggestions.withSuggestion(fault, key, programs));
        }
    }

    private void noteIgnored(YamlValue value) {
        for (var key : IGNORED_KEYS) {
            value.find(key).ifPresent(given -> findings.add(Severity.UNCHECKED, "ignored-key", given.place(), key));
        }
    }

    private SubmissionGlob scope(String key, YamlValue value) {
        var glob = SubmissionGlob.parse(key, value);
        var groups = set.groups().stream().map(TestSet.Group::name).toList();
        if (set.cases().stream().map(TestSet.Case::name).noneMatch(glob::covers)) {
            throw value.error(SpellingSuggestions.withSuggestion(
                    Message.of("problem", "expected.no-such-cases", key), key, groups));
        }
        if (value.find("score").isPresent()
                && !glob.matchesExactly("secret")
                && groups.stream().noneMatch(glob::matchesExactly)) {
            throw value.get("score").error(Message.of("problem", "expected.score-of-cases", key, groups));
        }
        return glob;
    }

    /** Reads a rule, taking from {@code base} whatever the map does not state. */
    private static VerdictRule rule(YamlValue map, Optional<SubmissionGlob> scope, VerdictRule base) {
        var permitted = EnumSet.copyOf(
                map.find("permitted").map(SubmissionExpectations::verdicts).orElse(base.permitted()));
        var required = EnumSet.copyOf(
                map.find("required").map(SubmissionExpectations::verdicts).orElse(base.required()));
        var use = map.find("use_for_time_limit");
        boolean timed = true;
        switch (use.map(YamlValue::text).orElse("")) {
            case "" -> {}
            case "lower" -> permitted.remove(Verdict.TLE);
            case "upper" -> required.retainAll(Set.of(Verdict.TLE));
            default -> timed = flag(use.orElseThrow());
        }
        if (Collections.disjoint(permitted, required)) {
            throw map.error(Message.of("problem", "expected.impossible"));
        }
        var origin = map.place().file().getFileName() + ":" + map.place().line();
        boolean asTheFolder = permitted.equals(base.permitted()) && required.equals(base.required());
        var score = map.find("score").map(SubmissionExpectations::range);
        return new VerdictRule(
                asTheFolder && score.isEmpty() ? base.origin() : origin, scope, permitted, required, score, timed);
    }

    private static boolean flag(YamlValue value) {
        if (!value.text().matches("(?i)true|false|yes|no|on|off")) {
            oneOf(value, List.of("false", "true", "lower", "upper"));
        }
        return value.flag();
    }

    private static Set<Verdict> verdicts(YamlValue list) {
        if (list.items().isEmpty()) {
            throw list.error(Message.of("problem", "expected.impossible"));
        }
        var names = VerdictRule.ANY.stream().sorted().map(Verdict::name).toList();
        return list.items().stream()
                .map(item -> Verdict.valueOf(oneOf(item, names)))
                .collect(Collectors.toSet());
    }

    private static String oneOf(YamlValue value, List<String> known) {
        var word = value.text();
        if (!known.contains(word)) {
            throw value.error(Message.of("formats", "expected.choices", word, known));
        }
        return word;
    }

    private static VerdictRule.Range range(YamlValue value) {
        var ends = value.items().stream().map(YamlValue::number).toList();
        if (ends.size() != (value.isList() ? 2 : 1) || ends.get(0).compareTo(ends.get(ends.size() - 1)) > 0) {
            throw value.error(Message.of("problem", "expected.bad-score"));
        }
        return new VerdictRule.Range(ends.get(0), ends.get(ends.size() - 1));
    }
}
