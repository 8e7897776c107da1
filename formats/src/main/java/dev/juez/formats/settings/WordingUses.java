package dev.juez.formats.settings;

import dev.juez.checker.Comparison.Lenient.Wording;
import dev.juez.checker.Report;
import dev.juez.checker.Verdict;
import dev.juez.files.Message;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Who prints one wording, and on how many cases with each answer. */
public record WordingUses(String printed, Set<Program> programs, Map<String, Integer> casesByAnswer) {
    /** A student's file. */
    public record Program(String student, String file) {}

    /** The uses of each undecided wording in these entries, by {@link Wording#keyOf}. */
    static Map<String, WordingUses> in(List<Report.Entry> submissions) {
        var byKey = new LinkedHashMap<String, WordingUses>();
        for (var entry : submissions) {
            for (var result : entry.cases()) {
                var reason = result.reason();
                if (result.verdict() == Verdict.UNDECIDED
                        && reason != null
                        && reason.found() != null
                        && reason.expected() != null) {
                    var printed = reason.found();
                    var uses = byKey.computeIfAbsent(
                            Wording.keyOf(printed),
                            unseen -> new WordingUses(printed, new HashSet<>(), new LinkedHashMap<>()));
                    uses.programs().add(new Program(entry.student(), entry.file()));
                    uses.casesByAnswer().merge(reason.expected(), 1, Integer::sum);
                }
            }
        }
        return byKey;
    }

    /** An entry for the file. It proposes as the meaning an answer that three quarters of its cases have. */
    String asYaml(Locale locale) {
        int cases = casesByAnswer.values().stream().mapToInt(count -> count).sum();
        var meaning = casesByAnswer.entrySet().stream()
                .filter(answer -> 4 * answer.getValue() >= 3 * cases)
                .map(answer -> " " + quoted(answer.getKey()))
                .collect(Collectors.joining());
        var answers = casesByAnswer.entrySet().stream()
                .map(answer -> quoted(answer.getKey()) + " (" + answer.getValue() + ")")
                .collect(Collectors.joining(", "));
        return "\n# %s\n- printed: %s\n  means:%s\n  accept:\n"
                .formatted(
                        Message.of("formats", "wordings.programs", programs.size(), answers)
                                .in(locale),
                        quoted(printed),
                        meaning);
    }

    /** A reason's texts are one line with no control characters, so single quotes hold any of them. */
    static String quoted(String text) {
        return "'" + text.replace("'", "''").replaceAll("[\\p{Zl}\\p{Zp}\\p{Cn}]", " ") + "'";
    }
}
