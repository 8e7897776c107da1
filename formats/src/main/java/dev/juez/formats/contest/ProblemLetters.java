package dev.juez.formats.contest;

import dev.juez.files.Message;
import dev.juez.files.text.SpellingSuggestions;
import dev.juez.files.yaml.YamlValue;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Matches the problems that a contest's file lists with those in its folder, and gives each a letter. */
public final class ProblemLetters {
    private static final int ALPHABET = 26;

    private ProblemLetters() {}

    /** The letter of each of these problems, by its id, in the contest's order. */
    public static Map<String, String> of(ContestFile file, List<String> ids) {
        var stated = new LinkedHashMap<String, Optional<String>>();
        var taken = new HashSet<String>();
        var list = file.problemList();
        for (var listed : list.map(ContestFile::problemsIn).orElse(List.of())) {
            var letter = listed.letter().map(ProblemLetters::checkedLetter);
            if (letter.isPresent() && !taken.add(letter.get().toUpperCase(Locale.ROOT))) {
                throw listed.letter().orElseThrow().error(Message.of("formats", "contest.letter-twice", letter.get()));
            }
            var id = idNamed(listed.name(), ids);
            if (stated.put(id, letter) != null) {
                throw listed.name().error(Message.of("formats", "contest.listed-twice", id));
            }
        }
        var unlisted = ids.stream().filter(id -> !stated.containsKey(id)).toList();
        // Other judges' folders often keep spare problems. Those go last, as the file is not written for juez.
        if (list.isPresent() && !unlisted.isEmpty() && !file.isForAnotherJudge()) {
            throw list.get().error(Message.of("formats", "contest.unlisted", unlisted));
        }
        unlisted.forEach(id -> stated.put(id, Optional.empty()));
        var letters = new LinkedHashMap<String, String>();
        stated.forEach((id, letter) -> letters.put(id, letter.orElseGet(() -> takeFreeLetter(letters.size(), taken))));
        return letters;
    }

    /** Adds to {@code taken}, and returns, the letter at this position or the first free one after it. */
    private static String takeFreeLetter(int position, Set<String> taken) {
        int free = position;
        while (!taken.add(letterAt(free))) {
            free++;
        }
        return letterAt(free);
    }

    /** A to Z, then AA, AB and so on. */
    public static String letterAt(int position) {
        return (position < ALPHABET ? "" : letterAt(position / ALPHABET - 1)) + (char) ('A' + position % ALPHABET);
    }

    private static String checkedLetter(YamlValue letter) {
        if (!letter.text().matches("[\\p{L}\\p{N}]{1,8}")) {
            throw letter.error(Message.of("formats", "contest.letter", letter.text()));
        }
        return letter.text();
    }

    private static String idNamed(YamlValue name, List<String> ids) {
        var typed = name.text().replaceAll("^\\./|(/|\\.zip)$", "");
        // macOS stores accents in file names apart from their letters.
        return ids.stream()
                .filter(id -> composed(id).equals(composed(typed)))
                .findFirst()
                .orElseThrow(() -> name.error(SpellingSuggestions.withSuggestion(
                        Message.of("formats", "contest.missing", typed), typed, ids)));
    }

    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
