package dev.juez.classroom.identity;

import dev.juez.source.language.LanguageCatalog;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the people whose name, id or login appears in a file's name. */
final class PersonMentions {
    private static final Pattern EXTENSIONS = Pattern.compile("(?i)\\.("
            + LanguageCatalog.builtIn().sourceExtensions().stream()
                    .map(Pattern::quote)
                    .collect(Collectors.joining("|")) + "|h|zip|rar|7z|tar(\\.?[gx]z)?|tgz|pdf|docx?)?(\\.?txt)?$");
    /** A word, a number, or a part of a word in camel case. */
    private static final Pattern WORD = Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?[\\p{L}&&\\P{Lu}]+|\\p{N}+");
    /** Text that file names often contain for other reasons: a letter or two, a small number, a year. */
    private static final Pattern COMMONPLACE = Pattern.compile(".{0,2}|\\d{3}|(19|20)\\d\\d");

    /** Separators that never appear inside a person's name. */
    private static final Pattern STRONG_SEPARATOR = Pattern.compile(" - |[()\\[\\]]");

    private final Map<String, Set<Integer>> byName;
    private final Map<String, Set<Integer>> byCode;
    private final Map<String, Set<Integer>> byWord;

    PersonMentions(List<PersonIdentity> people) {
        byName = index(people, person -> person.spellings().stream());
        byCode = index(people, person -> person.codes().map(FoldedText::joinedWords));
        byWord = index(people, PersonIdentity::words);
    }

    /** @param complete false if a neighbouring word could make this part of someone else's longer name */
    private record Mention(int start, int end, List<Integer> people, boolean complete) {
        boolean isInside(Mention other) {
            return other.start <= start && end <= other.end && end - start < other.end - other.start;
        }
    }

    /**
     * The indexes of the people who fit every mention. In {@code AnaRuizGil}, the longer Ana Ruiz Gil overrides Ana
     * Ruiz.
     */
    List<Integer> peopleIn(String fileName, AssignmentWords assignment) {
        var text = EXTENSIONS.matcher(FoldedText.withoutAccents(fileName)).replaceFirst("");
        var words = WORD.matcher(text).results().toList();
        var mentions = new ArrayList<Mention>();
        for (int first = 0; first < words.size(); first++) {
            for (int next = first + 1; next <= words.size(); next++) {
                var last = words.get(next - 1);
                int start = words.get(first).start();
                var key = FoldedText.joinedWords(text.substring(start, last.end()))
                        .replaceFirst("^0+(?=\\d+$)", "");
                var found = new TreeSet<>(byName.getOrDefault(key, Set.of()));
                if (isBreak(text, start - 1) && isBreak(text, last.end())) {
                    found.addAll(byCode.getOrDefault(key, Set.of()));
                }
                // The login `ana` identifies nobody in a class with another Ana.
                if (!found.isEmpty()
                        && !COMMONPLACE.matcher(key).matches()
                        && found.containsAll(byWord.getOrDefault(key, Set.of()))) {
                    boolean complete = key.chars().anyMatch(Character::isDigit)
                            || (isNameBoundary(text, words, first, -1, assignment)
                                    && isNameBoundary(text, words, next - 1, 1, assignment));
                    mentions.add(new Mention(start, last.end(), List.copyOf(found), complete));
                }
            }
        }
        var longest = mentions.stream()
                .filter(each -> mentions.stream().noneMatch(each::isInside))
                .toList();
        if (longest.stream().noneMatch(Mention::complete)) {
            return List.of();
        }
        return longest.stream()
                .map(Mention::people)
                .reduce((some, others) -> some.stream().filter(others::contains).toList())
                .orElse(List.of());
    }

    /**
     * Whether a person's name must end at this word, so that a file of Ana María López is not given to María López.
     *
     * @param step -1 to look before the word, 1 to look after it
     */
    private static boolean isNameBoundary(
            String text, List<MatchResult> words, int at, int step, AssignmentWords assignment) {
        int beside = at + step;
        if (beside < 0 || beside >= words.size()) {
            return true;
        }
        var between = text.substring(
                words.get(Math.min(at, beside)).end(),
                words.get(Math.max(at, beside)).start());
        var word = words.get(beside).group();
        return STRONG_SEPARATOR.matcher(between).find() || assignment.contains(word);
    }

    private static Map<String, Set<Integer>> index(
            List<PersonIdentity> people, Function<PersonIdentity, Stream<String>> keys) {
        var index = new HashMap<String, Set<Integer>>();
        for (int i = 0; i < people.size(); i++) {
            for (var key : keys.apply(people.get(i)).toList()) {
                index.computeIfAbsent(key, absent -> new HashSet<>()).add(i);
            }
        }
        return index;
    }

    private static boolean isBreak(String text, int at) {
        return at < 0 || at >= text.length() || !Character.isLetterOrDigit(text.charAt(at));
    }
}
