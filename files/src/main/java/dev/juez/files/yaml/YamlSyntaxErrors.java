package dev.juez.files.yaml;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Explains a YAML syntax error to the user. SnakeYAML's own messages are only in English, and describe its parser. */
final class YamlSyntaxErrors {
    private static final Pattern UNSPACED = Pattern.compile("[ -]*+(\\w++)(?::(?=\\S)| *+= *+)([^#]*).*");

    private YamlSyntaxErrors() {}

    static BadInputException explain(Path file, List<String> lines, MarkedYAMLException fault) {
        var problem = String.valueOf(fault.getProblem());
        int at = fault.getProblemMark().getLine();
        // A key without its colon and space is noticed only at the next key.
        for (int i = Math.min(at, lines.size() - 1); i >= Math.max(0, at - 1); i--) {
            var unspaced = UNSPACED.matcher(lines.get(i));
            if (unspaced.matches()) {
                var mended = unspaced.group(1) + ": " + unspaced.group(2).strip();
                return new BadInputException(
                        new Place(file, i + 1, unspaced.end(1) + 1, lines.get(i)),
                        Message.of("files", "yaml.unspaced", mended));
            }
        }
        var line = at < lines.size() ? lines.get(at) : null;
        var place = new Place(file, at + 1, fault.getProblemMark().getColumn() + 1, line);
        if (line != null && (line.startsWith("```") || problem.contains("another document"))) {
            return new BadInputException(place, Message.of("files", "yaml.stray-line"));
        }
        return new BadInputException(place, Message.of("files", problem.contains("TAB") ? "yaml.tab" : "yaml.syntax"));
    }
}
