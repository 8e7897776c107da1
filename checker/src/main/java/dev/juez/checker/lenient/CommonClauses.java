package dev.juez.checker.lenient;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The clauses that a program prints on every case, whatever the answer: its titles, prompts, labels and farewells. */
final class CommonClauses {
    private final Map<List<String>, Integer> casesWith = new HashMap<>();
    private final Map<List<String>, Set<Integer>> countsPerCase = new HashMap<>();
    private final int cases;

    /** How many clauses every text starts with, up to a prompt: a title, a menu and the first question. */
    private int opening;

    /** What was printed on one case, and the words of its input. */
    record Printed(TokenizedText text, Set<String> inputWords) {}

    CommonClauses(List<Printed> all) {
        // Among a reference's answers with prompts, a few that the teacher typed may have none.
        var prompting = all.stream()
                .filter(each -> each.text().clauses().stream().anyMatch(Clause::isPrompt))
                .toList();
        var texts = 2 * prompting.size() > all.size() ? prompting : all;
        cases = texts.size();
        var first = all.isEmpty() ? List.<Clause>of() : all.get(0).text().clauses();
        for (int i = 0; all.size() > 1 && i < first.size() && allHaveAt(i, first.get(i), all); i++) {
            opening = first.get(i).isPrompt() ? i + 1 : opening;
        }
        for (var each : texts) {
            var counts = new HashMap<List<String>, Integer>();
            for (var clause : each.text().clauses()) {
                new HashSet<>(List.of(clause.wording(), withoutEchoes(clause, each)))
                        .forEach(wording -> counts.merge(wording, 1, Integer::sum));
            }
            counts.forEach((wording, count) -> {
                casesWith.merge(wording, 1, Integer::sum);
                countsPerCase
                        .computeIfAbsent(wording, unseen -> new HashSet<>())
                        .add(count);
            });
        }
    }

    private static boolean allHaveAt(int index, Clause clause, List<Printed> texts) {
        return texts.stream()
                .map(each -> each.text().clauses())
                .allMatch(clauses ->
                        index < clauses.size() && clauses.get(index).wording().equals(clause.wording()));
    }

    boolean isInOpening(Clause clause) {
        return clause.tokens().get(0).clause() < opening;
    }

    /** The clause's wording without the words that it may have copied from the input. */
    static List<String> withoutEchoes(Clause clause, Printed printed) {
        return clause.wording().stream()
                .filter(word -> !printed.inputWords().contains(word))
                .toList();
    }

    /** Whether every case has it, though perhaps not equally often. */
    boolean isInEveryCase(Clause clause, Printed printed) {
        return isInEveryCase(clause.wording()) || isInEveryCase(withoutEchoes(clause, printed));
    }

    /** Whether it cannot tell one answer from another: it is a prompt in every case, or equally often in every case. */
    boolean isFixed(Clause clause, Printed printed) {
        return List.of(clause.wording(), withoutEchoes(clause, printed)).stream()
                .anyMatch(wording -> isInEveryCase(wording)
                        && (clause.isPrompt()
                                || countsPerCase.getOrDefault(wording, Set.of()).size() == 1));
    }

    private boolean isInEveryCase(List<String> wording) {
        return !wording.isEmpty() && casesWith.getOrDefault(wording, 0) == cases;
    }
}
