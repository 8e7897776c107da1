package dev.juez.source.console;

import dev.juez.source.language.Language;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A program's sources under its language's {@link ConsoleRules}: the texts to compile, and the flags that they need. */
public final class ConsoleProgram {
    private final Language language;
    private final ConsoleRules rules;
    private final Set<String> ownNames;
    private final List<Adaptation> adaptations;
    private final List<String> texts;

    /** A changed source, and the sets of arguments that it needs. */
    private record Adapted(String text, Set<List<String>> compilerFlags, Set<List<String>> runtimeFlags) {}

    /** @param texts all the program's sources */
    public ConsoleProgram(Language language, List<String> texts) {
        this.language = language;
        this.texts = texts;
        rules = ConsoleRules.of(language);
        var patterns = language.patterns();
        ownNames = texts.stream()
                .flatMap(text -> patterns.namesDefined(patterns.codeOnly(text)).stream())
                .collect(Collectors.toSet());
        adaptations = rules.adaptations().stream()
                .filter(each -> each.unless().stream()
                        .noneMatch(unless -> texts.stream().anyMatch(unless.asPredicate())))
                .toList();
    }

    /** The language in console mode, with the arguments that this program needs. */
    public Language language() {
        var adapted = texts.stream().map(this::adapt).toList();
        return language.atConsole(
                joined(adapted.stream().flatMap(each -> each.compilerFlags().stream())),
                joined(adapted.stream().flatMap(each -> each.runtimeFlags().stream())),
                rules.zeroingFlags());
    }

    /**
     * One of the sources as it is to be compiled. Every line keeps its number.
     *
     * @param filePaths the relative paths of all the program's files
     */
    public String rewrite(String text, List<String> filePaths) {
        var known = new ArrayList<>(filePaths);
        known.addAll(rules.supportFiles().keySet());
        return language.adapter().matchFileNameCase(adapt(text).text(), known);
    }

    private static List<String> joined(Stream<List<String>> flagSets) {
        return flagSets.distinct().flatMap(List::stream).toList();
    }

    private Adapted adapt(String original) {
        var compilerFlags = new LinkedHashSet<List<String>>();
        var runtimeFlags = new LinkedHashSet<List<String>>();
        var text = original;
        var code = language.patterns().codeOnly(text);
        for (var adaptation : adaptations) {
            var before = text;
            var changed = new StringBuilder();
            int copied = 0;
            for (var match : adaptation.matchesIn(before, code)) {
                // Many students write their own gotoxy or strrev.
                if (match.groupCount() > 0 && ownNames.contains(match.group(1))) {
                    continue;
                }
                compilerFlags.add(adaptation.compilerFlags().stream()
                        .map(flag -> Adaptation.fill(flag, match, before))
                        .toList());
                runtimeFlags.add(adaptation.runtimeFlags());
                if (adaptation.replacement().isPresent()) {
                    var put = Adaptation.fill(adaptation.replacement().get(), match, before);
                    long lostLines = lineEnds(before.substring(match.start(1), match.end(1))) - lineEnds(put);
                    changed.append(before, copied, match.start(1)).append(put).append("\n".repeat((int) lostLines));
                    copied = match.end(1);
                }
            }
            if (copied > 0) {
                text = changed.append(before, copied, before.length()).toString();
                code = language.patterns().codeOnly(text);
            }
        }
        return new Adapted(text, compilerFlags, runtimeFlags);
    }

    private static long lineEnds(String text) {
        return text.chars().filter(each -> each == '\n').count();
    }
}
