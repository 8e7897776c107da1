package dev.juez.problem.settings;

import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.yaml.YamlValue;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The command that prints one case, from a {@code run} entry of {@code tests.yaml}.
 *
 * @param entry the name of its entry under {@code cases}
 * @param number which of that entry's cases it is, from 1
 * @param words the program, then its arguments
 * @param run the value of that key, at which errors point
 */
public record GeneratorCommand(String name, String entry, int number, List<String> words, YamlValue run) {
    private static final String SEED = "{seed}";
    private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|'[^']*+'|\"[^\"]*+\")++");
    private static final Pattern QUOTED = Pattern.compile("(['\"])(.*?)\\1", Pattern.DOTALL);

    /** The cases of one entry. */
    static List<GeneratorCommand> of(String entry, YamlValue run, int count) {
        var text = run.text();
        var words = WORD.matcher(text)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$2"))
                .toList();
        if (words.isEmpty()
                || text.contains("\0")
                || !WORD.matcher(text).replaceAll("").isBlank()) {
            throw run.error(Message.of("problem", "run.unreadable"));
        }
        if (count > 1 && !text.contains(SEED)) {
            throw run.error(Message.of("problem", "run.no-seed", count));
        }
        return IntStream.rangeClosed(1, count)
                .mapToObj(number ->
                        new GeneratorCommand(count == 1 ? entry : entry + "-" + number, entry, number, words, run))
                .toList();
    }

    public String program() {
        return words.get(0);
    }

    /** The program's arguments in a set with this seed. */
    public List<String> arguments(long seed) throws IOException {
        var own = ownSeed(seed);
        return words.stream().skip(1).map(word -> word.replace(SEED, own)).toList();
    }

    /** The command as the author could type it to get this case. */
    public String command(long seed) throws IOException {
        return run.text().replace(SEED, ownSeed(seed));
    }

    /** From 0 to 2^31-1, so that an {@code int} of any language holds it. */
    private String ownSeed(long seed) throws IOException {
        var hash = Content.of(seed + "/" + entry + "/" + number).sha256();
        return Long.toString(Long.parseLong(hash.substring(0, 8), 16) >> 1);
    }
}
