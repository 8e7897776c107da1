package dev.juez.checker.lenient;

import dev.juez.checker.lenient.VerdictKey.Expected;
import dev.juez.checker.lenient.VerdictKey.Parsed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Pairs the verdicts that a program words in its own way with the answer's, and applies the teacher's decisions on them. */
record WordingMatcher(VerdictKey key, ResultClauses resultClauses) {
    /** Each wording of the program's own beside the verdict that it stands for; none if they cannot be paired. */
    Optional<List<LenientRuling.Wording>> pair(List<Clause> statements, Expected expected, Parsed output) {
        var printed = output.printed().text();
        if (key.hasOneVerdictPerCase()) {
            return Optional.of(List.of(wording(
                    textOf(resultClauses.withoutEchoes(statements, output), printed),
                    expected.text(),
                    expected.verdicts())));
        }
        var candidates = statements.size() == expected.verdicts().size()
                ? statements
                : statements.stream()
                        .filter(clause -> !resultClauses.common().isInEveryCase(clause, output.printed())
                                || !key.verdictWordsOf(clause).isEmpty())
                        .toList();
        if (candidates.size() != expected.verdicts().size()) {
            return Optional.empty();
        }
        var wordings = new ArrayList<LenientRuling.Wording>();
        for (int i = 0; i < candidates.size(); i++) {
            var clause = candidates.get(i);
            var verdict = expected.verdicts().get(i);
            boolean same =
                    VerdictKey.keys(key.verdictWordsOf(clause)).equals(VerdictKey.keys(key.verdictWordsOf(verdict)));
            if (resultClauses.isUnambiguous(clause)
                    && !same
                    && !key.verdictWordsOf(clause).isEmpty()) {
                return Optional.empty();
            } else if (!resultClauses.isUnambiguous(clause) || !same) {
                wordings.add(wording(
                        textOf(resultClauses.withoutEchoes(List.of(clause), output), printed),
                        expected.text(),
                        List.of(verdict)));
            }
        }
        return Optional.of(wordings.stream().distinct().toList());
    }

    static LenientRuling.Wording wording(String printed, TokenizedText answer, List<Clause> verdicts) {
        return new LenientRuling.Wording(printed, textOf(answer, verdicts));
    }

    static String textOf(TokenizedText text, List<Clause> clauses) {
        return textOf(
                clauses.stream().flatMap(clause -> clause.tokens().stream()).toList(), text);
    }

    /** With {@code #} for each number, so that one wording serves every case. */
    private static String textOf(List<TextToken> tokens, TokenizedText text) {
        return tokens.stream()
                .map(token ->
                        (token.start() > 0 && Character.isWhitespace(text.text().charAt(token.start() - 1)) ? " " : "")
                                + (token.isNumber() ? "#" : token.text()))
                .collect(Collectors.joining())
                .strip();
    }

    /** Right if the teacher accepted each wording with this meaning, and wrong if she gave one another or refused it. */
    LenientRuling applyDecisions(LenientRuling wrong, List<LenientRuling.Wording> wordings) {
        var undecided = new ArrayList<LenientRuling.Wording>();
        for (var wording : wordings) {
            var decision = key.decisionOn(wording.printed());
            if (decision.isEmpty()) {
                undecided.add(wording);
            } else if (!decision.get().map(this::meaningOf).equals(Optional.of(meaningOf(wording.meaning())))) {
                return wrong;
            }
        }
        return undecided.isEmpty()
                ? wrong.accepted()
                : new LenientRuling(false, wrong.taken(), wrong.expected(), wrong.found(), undecided);
    }

    private List<String> meaningOf(String answer) {
        var text = TokenizedText.of(answer, NumberStyle.PLAIN);
        var words = key.verdictWordsOf(text.clauses());
        return VerdictKey.keys(words.isEmpty() ? text.tokens() : words);
    }
}
