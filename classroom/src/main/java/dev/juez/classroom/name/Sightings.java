package dev.juez.classroom.name;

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
import java.util.stream.Stream;

/** Looks for people in a file's name. */
final class Sightings {
    private static final Pattern EXTENSIONS =
            Pattern.compile("(?i)\\.(c|cc|cpp|cxx|h|java|py|js|rs|zip|rar|7z|pdf|docx?)?(\\.?txt)?$");
    /** A word, a number, or a part of a word in camel case. */
    private static final Pattern PIECE = Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?[\\p{L}&&\\P{Lu}]+|\\p{N}+");
    /** What file names hold for other reasons: a letter or two, a small number, a year. */
    private static final Pattern COMMONPLACE = Pattern.compile(".{0,2}|\\d{3}|(19|20)\\d\\d");

    /** What nobody writes between the words of her name. */
    private static final Pattern STRONG_SEPARATOR = Pattern.compile(" - |[()\\[\\]]");

    private final Map<String, Set<Integer>> byName;
    private final Map<String, Set<Integer>> byCode;
    private final Map<String, Set<Integer>> byWord;

    Sightings(List<Identity> people) {
        byName = index(people, person -> person.spellings().stream());
        byCode = index(people, person -> person.codes().map(Folded::squashed));
        byWord = index(people, Identity::words);
    }

    /** @param complete false if a word beside it may make it the longer name of someone else */
    private record Mention(int start, int end, List<Integer> people, boolean complete) {
        boolean isInside(Mention other) {
            return other.start <= start && end <= other.end && end - start < other.end - other.start;
        }
    }

    /** The positions of those whom every mention allows. In {@code AnaRuizGil}, Ana Ruiz Gil hides Ana Ruiz. */
    List<Integer> in(String fileName, AssignmentWords assignment) {
        var text = EXTENSIONS.matcher(Folded.plain(fileName)).replaceFirst("");
        var pieces = PIECE.matcher(text).results().toList();
        var mentions = new ArrayList<Mention>();
        for (int first = 0; first < pieces.size(); first++) {
            for (int next = first + 1; next <= pieces.size(); next++) {
                var last = pieces.get(next - 1);
                int start = pieces.get(first).start();
                var key = Folded.squashed(text.substring(start, last.end())).replaceFirst("^0+(?=\\d+$)", "");
                var found = new TreeSet<>(byName.getOrDefault(key, Set.of()));
                if (isBreak(text, start - 1) && isBreak(text, last.end())) {
                    found.addAll(byCode.getOrDefault(key, Set.of()));
                }
                // The login `ana` says nothing in a class with another Ana.
                if (!found.isEmpty()
                        && !COMMONPLACE.matcher(key).matches()
                        && found.containsAll(byWord.getOrDefault(key, Set.of()))) {
                    boolean complete = key.chars().anyMatch(Character::isDigit)
                            || (isNameBoundary(text, pieces, first, -1, assignment)
                                    && isNameBoundary(text, pieces, next - 1, 1, assignment));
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
     * Whether a person's name cannot go on past this piece. María López is not the Ana María López who sent a file.
     *
     * @param step -1 to look before the piece, 1 to look after it
     */
    private static boolean isNameBoundary(
            String text, List<MatchResult> pieces, int at, int step, AssignmentWords assignment) {
        int beside = at + step;
        if (beside < 0 || beside >= pieces.size()) {
            return true;
        }
        var between = text.substring(
                pieces.get(Math.min(at, beside)).end(),
                pieces.get(Math.max(at, beside)).start());
        var word = pieces.get(beside).group();
        return STRONG_SEPARATOR.matcher(between).find() || assignment.contains(word);
    }

    private static Map<String, Set<Integer>> index(List<Identity> people, Function<Identity, Stream<String>> keys) {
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
