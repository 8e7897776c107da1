package dev.juez.formats.inference;

import dev.juez.checker.Comparison;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.formats.folder.CaseFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The comparison of a problem that states none: letter case and spacing count where the answers show that they should. */
public final class DefaultComparison {
    private DefaultComparison() {}

    /** Infers the comparison from these cases. */
    public static Comparison.Standard forCases(List<TestSet.Case> cases) {
        return of(cases.stream().map(each -> CaseExcerpt.read(each.input(), each.answer())));
    }

    /** Infers the comparison from those of these cases that have an answer. */
    public static Comparison.Standard forFiles(List<CaseFiles> cases) {
        return of(cases.stream()
                .filter(each -> !each.answers().isEmpty())
                .map(each -> CaseExcerpt.read(each.input(), each.answer())));
    }

    private static Comparison.Standard of(Stream<Optional<CaseExcerpt>> read) {
        var cases = read.flatMap(Optional::stream).distinct().toList();
        return new Comparison.Standard(
                LetterCaseEvidence.isShownBy(cases), SpacingEvidence.shownBy(cases), Optional.empty());
    }

    /** The set with the inferred comparison, unless its files state a comparison for some case. */
    public static TestSet appliedTo(TestSet set) {
        boolean unstated =
                set.cases().stream().allMatch(each -> each.comparison().equals(Comparison.Standard.PLAIN));
        return unstated ? set.withComparison(forCases(set.cases())) : set;
    }

    /** The warnings that explain an inferred comparison; none for the plain one. */
    public static List<Message> explain(String problem, Comparison.Standard inferred) {
        var messages = new ArrayList<Message>();
        if (inferred.caseSensitive()) {
            messages.add(Message.of("formats", "compare.inferred-case", problem));
        }
        if (inferred.spacing() != Comparison.Spacing.IGNORED) {
            var key = inferred.spacing() == Comparison.Spacing.LINES
                    ? "compare.inferred-lines"
                    : "compare.inferred-columns";
            messages.add(Message.of("formats", key, problem));
        }
        return messages;
    }
}
