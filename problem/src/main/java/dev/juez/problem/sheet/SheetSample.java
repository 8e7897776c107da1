package dev.juez.problem.sheet;

import dev.juez.checker.Comparison;
import dev.juez.checker.FunctionSignature;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.PackageExtras;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A sample as a sheet shows it. */
public sealed interface SheetSample {
    /** A program's input and output. */
    record InputOutput(String input, String output) implements SheetSample {}

    /** A call of the student's function, and its result. */
    record ExampleCall(String call, String result) implements SheetSample {}

    /** What the judge and the program say in turn. */
    record Dialogue(List<Turn> turns) implements SheetSample {}

    /** Consecutive lines from one side. */
    record Turn(Speaker speaker, String text) {}

    /** Who writes a line of a dialogue. */
    enum Speaker {
        JUDGE,
        PROGRAM,
        /** The program is started again, in a problem of several passes. */
        NEXT_PASS
    }

    /**
     * The samples in order. A dialogue replaces the case of the same name, since only the interactor may see that
     * input.
     */
    static List<SheetSample> allOf(ProblemFolder folder, TestSet set, PackageExtras extras) {
        var dialogues = FolderListing.beneath(folder.samples()).stream()
                .filter(file -> PathNames.extension(file).equals("interaction"))
                .toList();
        var judged = set.cases().stream().filter(TestSet.Case::sample).toList();
        var waiting = new ArrayDeque<>(dialogues);
        var samples = new ArrayList<SheetSample>();
        for (var each : judged.isEmpty() ? extras.samples() : judged) {
            if (set.setup().exercise().unitTests().isEmpty()
                    && !(each.comparison() instanceof Comparison.Interactive)
                    && !dialogues.contains(sibling(each.input(), ".interaction"))) {
                while (!waiting.isEmpty() && waiting.element().compareTo(each.input()) < 0) {
                    samples.add(dialogue(waiting.remove()));
                }
                samples.add(of(each, set.setup().exercise().function()));
            }
        }
        waiting.forEach(file -> samples.add(dialogue(file)));
        return samples;
    }

    private static SheetSample of(TestSet.Case sample, Optional<FunctionSignature> function) {
        var input = shown(sample.input(), sibling(sample.input(), ".in.statement"));
        var output = shown(sample.answer(), sibling(sample.input(), ".ans.statement"));
        try {
            return function.isPresent()
                    ? new ExampleCall(function.get().callOn(Content.of(input)), output)
                    : new InputOutput(input, output);
        } catch (IOException e) {
            throw BadInputException.of(sample.input(), e);
        }
    }

    private static Path sibling(Path input, String ending) {
        return input.resolveSibling(PathNames.stem(input) + ending);
    }

    /** The ICPC format lets a package give another file to show in place of the one that is judged. */
    private static String shown(Path judged, Path replacement) {
        return TextFiles.decode(TestSet.Case.read(Files.isRegularFile(replacement) ? replacement : judged));
    }

    private static Dialogue dialogue(Path file) {
        var turns = new ArrayList<Turn>();
        var lines = TextFiles.read(file).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            var line = lines.get(i);
            if (line.strip().equals("---")) {
                turns.add(new Turn(Speaker.NEXT_PASS, ""));
            } else if (line.startsWith("<") || line.startsWith(">")) {
                var speaker = line.startsWith("<") ? Speaker.JUDGE : Speaker.PROGRAM;
                int last = turns.size() - 1;
                var before = last >= 0 && turns.get(last).speaker() == speaker
                        ? turns.remove(last).text()
                        : "";
                turns.add(new Turn(speaker, before + line.substring(1) + "\n"));
            } else if (!line.isBlank()) {
                throw new BadInputException(
                        new Place(file, i + 1, 1, line), Message.of("problem", "sheet.bad-dialogue"));
            }
        }
        return new Dialogue(turns);
    }
}
