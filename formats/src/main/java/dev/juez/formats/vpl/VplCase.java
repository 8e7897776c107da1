package dev.juez.formats.vpl;

import dev.juez.checker.Comparison.Imported.Expected;
import dev.juez.checker.Comparison.Imported.Form;
import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One case of the file, filled in as its tags are read. */
final class VplCase {
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*+)\"?|'([^']*+)'?|([^ ]++)");
    private static final Pattern NUMBER =
            Pattern.compile("[-+]\\.?|[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d*+)?");

    final Place place;
    final StringBuilder input = new StringBuilder();
    final List<Expected> outputs = new ArrayList<>();
    String title = "";
    String answer = "";
    String failMessage = "";
    String reduction = "";
    List<String> arguments = List.of();
    Optional<Integer> exitCode = Optional.empty();

    VplCase(Place place) {
        this.place = place;
    }

    void setArguments(String typed) {
        arguments = ARGUMENT.matcher(typed)
                .results()
                .map(found -> found.group(found.group(1) != null ? 1 : found.group(2) != null ? 2 : 3))
                .toList();
    }

    void addOutput(String typed, Place where) {
        var expected = expected(typed, where);
        if (outputs.isEmpty()) {
            answer = expected.form() == Form.PATTERN ? typed.trim() : expected.text();
        }
        outputs.add(expected);
    }

    /** The form of the text chooses the comparison. */
    private static Expected expected(String typed, Place where) {
        var text = typed.trim();
        if (text.matches("(?s)\".*\"|\\*\".+\"")) {
            return new Expected(
                    text.startsWith("*") ? Form.ENDING : Form.EXACT,
                    text.substring(text.indexOf('"') + 1, text.length() - 1));
        }
        int slash = text.lastIndexOf('/');
        if (text.length() > 2 && text.startsWith("/") && slash > 0) {
            try {
                return new Expected(
                        Form.PATTERN, PosixPattern.translate(text.substring(1, slash), text.substring(slash + 1)));
            } catch (IllegalArgumentException e) {
                throw new BadInputException(where, Message.of("formats", "import.pattern", text));
            }
        }
        if (Stream.of(text.split("[\\s*]+", -1))
                .allMatch(word -> word.isEmpty() || NUMBER.matcher(word).matches())) {
            return text.startsWith("*")
                    ? new Expected(Form.LAST_NUMBERS, text.substring(1))
                    : new Expected(Form.NUMBERS, text);
        }
        return new Expected(Form.LAST_WORDS, text);
    }
}
