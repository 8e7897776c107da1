package dev.juez.formats.vpl;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.text.TextFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** Splits {@code vpl_evaluate.cases} into its cases, by the rules of VPL's default evaluator. */
final class VplCasesFile {
    private static final Set<String> END_INPUT = Set.of("output", "gradereduction", "case");
    private static final Set<String> END_OUTPUT = Set.of("input", "output", "gradereduction", "case");
    private static final Set<String> SETTINGS =
            Set.of("failmessage", "expectedexitcode", "programarguments", "programtorun", "variation", "timelimit");

    private final Path file;
    private final Progress progress;
    private final List<String> lines;
    private int next;
    private String inputEnd = "";
    private String outputEnd = "";

    VplCasesFile(Path file, Progress progress) {
        this.file = file;
        this.progress = progress;
        lines = TextFiles.read(file).lines().toList();
    }

    List<VplCase> cases() {
        var cases = new ArrayList<VplCase>();
        var current = new VplCase(place(0));
        boolean started = false;
        while (next < lines.size()) {
            var place = place(next);
            var line = lines.get(next++);
            var tag = tagOf(line);
            if (tag.equals("case") && started) {
                cases.add(current);
                current = new VplCase(place);
            }
            started |= END_OUTPUT.contains(tag);
            // VPL reads a tag behind a # too, since it looks only at the letters.
            if (line.contains("=")
                    && !set(current, tag, line.substring(line.indexOf('=') + 1), place)
                    && !line.strip().startsWith("#")) {
                throw new BadInputException(place, Message.of("formats", "import.setting", nameIn(line)));
            }
        }
        if (started) {
            cases.add(current);
        }
        return cases;
    }

    /** Stores a tag's value. Returns false if juez does not know the tag. */
    private boolean set(VplCase current, String tag, String value, Place place) {
        var trimmed = value.trim();
        switch (tag) {
            case "case" -> current.title = trimmed;
            case "input" -> current.input.append(block(value, inputEnd, END_INPUT));
            case "output" -> current.addOutput(block(value, outputEnd, END_OUTPUT), place);
            case "inputend" -> inputEnd = trimmed;
            case "outputend" -> outputEnd = trimmed;
            case "failmessage" -> current.failMessage = trimmed;
            case "programarguments" -> current.setArguments(trimmed);
            case "gradereduction" ->
                current.reduction = number(trimmed, "(?:\\d{1,9}\\.?\\d{0,20}|\\.\\d{1,20}) *%?", place);
            case "expectedexitcode" ->
                current.exitCode = Optional.of(Integer.parseInt(number(trimmed, "1?\\d?\\d|2[0-4]\\d|25[0-5]", place)));
            case "programtorun", "variation" -> {
                if (!trimmed.isEmpty()) {
                    throw new BadInputException(
                            place, Message.of("formats", "import.setting", nameIn(lines.get(next - 1))));
                }
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private static String number(String text, String form, Place place) {
        if (!text.matches(form)) {
            throw new BadInputException(place, Message.of("formats", "vpl.number", text));
        }
        return text;
    }

    /** A value that runs over lines: up to the end marker if there is one, or else up to one of these tags. */
    private String block(String first, String marker, Set<String> endingTags) {
        var text = new StringBuilder();
        var line = first;
        while (marker.isEmpty() || !line.contains(marker)) {
            text.append(line).append('\n');
            if (next == lines.size() || (marker.isEmpty() && endingTags.contains(tagOf(lines.get(next))))) {
                return text.toString();
            }
            line = lines.get(next++);
            if (marker.isEmpty() && SETTINGS.contains(tagOf(line))) {
                progress.warn(Message.of("formats", "vpl.tag-in-text", file + ":" + next, nameIn(line)));
            }
        }
        return text + line.substring(0, line.indexOf(marker));
    }

    private static String nameIn(String line) {
        return line.substring(0, Math.max(0, line.indexOf('='))).strip();
    }

    private static String tagOf(String line) {
        return nameIn(line).replaceAll("[^A-Za-z]", "").toLowerCase(Locale.ROOT);
    }

    private Place place(int index) {
        return index < lines.size() ? new Place(file, index + 1, 1, lines.get(index)) : Place.of(file);
    }
}
