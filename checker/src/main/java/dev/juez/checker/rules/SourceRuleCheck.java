package dev.juez.checker.rules;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import dev.juez.checker.Setup;
import dev.juez.checker.Verdict;
import dev.juez.source.tree.TreeParser;
import dev.juez.source.usage.UsageRequest;
import dev.juez.source.usage.UsedConstruct;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Takes from each entry's score what its broken rules cost. It reads the sources that the entry holds. */
public final class SourceRuleCheck implements AutoCloseable {
    private final Path scratchParent;
    private @Nullable ParserProcess parser;

    /** @param scratchParent where the parser's native libraries are written, once a rule needs it */
    public SourceRuleCheck(Path scratchParent) {
        this.scratchParent = scratchParent;
    }

    /** The entry with its broken rules; or with no score, if its score depends on rules that cannot be checked. */
    public Report.Entry applyTo(Report.Entry entry, Setup setup) {
        var rules = setup.exercise().rules();
        var language = entry.language();
        if (rules.isEmpty()
                || language == null
                || entry.score() == null
                || entry.cases().isEmpty()) {
            return entry;
        }
        if (!TreeParser.supports(language)) {
            return unchecked(entry, Reason.of("rules-language", language));
        }
        if (entry.sources().stream().anyMatch(each -> each.content().truncated())) {
            return unchecked(entry, Reason.of("rules-too-large"));
        }
        ParserMain.Reply reply;
        try {
            reply = analyse(requestFor(entry, language, setup));
        } catch (IOException e) {
            return unchecked(entry, Reason.of("rules-parser-failed"));
        }
        if (!reply.entryPointFound()) {
            return unchecked(entry, Reason.of("rules-no-entry"));
        }
        return reply.usages().stream()
                .filter(each -> each.kind() == UsedConstruct.Kind.UNREADABLE)
                .findFirst()
                .map(place -> unchecked(entry, Reason.of("rules-unreadable", place.file() + ":" + place.line())))
                .orElseGet(() -> entry.withBrokenRules(RuleMatcher.brokenBy(reply.usages(), rules, entry.maxScore())));
    }

    private static UsageRequest requestFor(Report.Entry entry, String language, Setup setup) {
        var files = entry.sources().stream()
                .map(each ->
                        new UsageRequest.SourceText(each.name(), each.content().text()))
                .toList();
        boolean exactNames = setup.exercise().function().isEmpty();
        return new UsageRequest(language, files, CalledNames.of(setup, language), exactNames);
    }

    /** A program that earns nothing has its zero whatever the rules say. */
    private static Report.Entry unchecked(Report.Entry entry, Reason why) {
        return entry.cases().stream().allMatch(each -> each.earned().signum() == 0)
                ? entry
                : entry.withoutScore(Verdict.JE, why);
    }

    private synchronized ParserMain.Reply analyse(UsageRequest request) throws IOException {
        if (parser == null) {
            parser = new ParserProcess(scratchParent);
        }
        return parser.analyse(request);
    }

    @Override
    public synchronized void close() {
        if (parser != null) {
            parser.close();
        }
    }
}
