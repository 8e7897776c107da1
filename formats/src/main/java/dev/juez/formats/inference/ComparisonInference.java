package dev.juez.formats.inference;

import dev.juez.checker.Comparison;
import dev.juez.checker.Comparison.Spacing;
import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.formats.folder.CaseFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes letter case and spacing count where a problem's answers show that they should, and its rule leaves that open. */
public final class ComparisonInference {
    private final Supplier<Stream<Optional<CaseExcerpt>>> excerpts;
    private @Nullable Evidence evidence;

    private record Evidence(boolean letterCase, Spacing spacing) {}

    private ComparisonInference(Supplier<Stream<Optional<CaseExcerpt>>> excerpts) {
        this.excerpts = excerpts;
    }

    /** From the cases of a set. Their files are read only if a rule needs them. */
    public static ComparisonInference from(TestSet set) {
        return new ComparisonInference(
                () -> set.cases().stream().map(each -> CaseExcerpt.read(each.input(), each.answer())));
    }

    /** From those of these cases that have an answer. */
    public static ComparisonInference from(List<CaseFiles> cases) {
        return new ComparisonInference(() -> cases.stream()
                .filter(each -> !each.answers().isEmpty())
                .map(each -> CaseExcerpt.read(each.input(), each.answer())));
    }

    private Evidence evidence() {
        if (evidence == null) {
            var cases = excerpts.get().flatMap(Optional::stream).distinct().toList();
            evidence = new Evidence(LetterCaseEvidence.isShownBy(cases), SpacingEvidence.shownBy(cases));
        }
        return evidence;
    }

    private static Optional<Comparison.Standard> ifOpen(Comparison comparison) {
        var strict = Comparison.ruleOf(comparison) instanceof Comparison.Lenient lenient
                ? lenient.strict()
                : Comparison.ruleOf(comparison);
        return strict instanceof Comparison.Standard rule && rule.stricterByAnswers()
                ? Optional.of(rule)
                : Optional.empty();
    }

    /** The comparison with its unstated settings, letter case and spacing, decided from the answers. */
    public Comparison withInferredSettings(Comparison comparison) {
        return ifOpen(comparison)
                .map(rule -> new Comparison.Standard(
                        rule.caseSensitive() || evidence().letterCase(),
                        rule.spacing() == Spacing.IGNORED ? evidence().spacing() : rule.spacing(),
                        rule.tolerance(),
                        false))
                .<Comparison>map(rule -> comparison instanceof Comparison.Lenient lenient
                        ? new Comparison.Lenient(rule, lenient.wordings(), lenient.examples())
                        : rule)
                .orElse(comparison);
    }

    /** The messages that say what {@link #withInferredSettings} adds to a rule. */
    public List<Message> explain(String problem, Comparison comparison) {
        var messages = new ArrayList<Message>();
        ifOpen(comparison).ifPresent(rule -> {
            if (!rule.caseSensitive() && evidence().letterCase()) {
                messages.add(Message.of("formats", "compare.inferred-case", problem));
            }
            if (rule.spacing() == Spacing.IGNORED && evidence().spacing() != Spacing.IGNORED) {
                var key = evidence().spacing() == Spacing.LINES ? "compare.inferred-lines" : "compare.inferred-columns";
                messages.add(Message.of("formats", key, problem));
            }
        });
        return messages;
    }
}
