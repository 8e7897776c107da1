package dev.juez.generator.candidate;

import dev.juez.generator.build.BuildFailedException;
import dev.juez.generator.build.InputBuilder;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.io.InputReader;
import dev.juez.generator.layout.InputLayout;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.random.SeededRandom;
import java.util.Optional;

/** An input that has passed validation and meets its space's condition, as both text and values. */
public record ValidInput(InputBytes text, InputValues values) {
    private static final int ATTEMPTS = 5;

    /** No further attempt is made once the failed ones have spent this many steps. */
    private static final long RETRY_EFFORT = 4_000_000;

    private static final int PERCENT_WITHOUT_FINAL_NEWLINE = 40;
    private static final int LONG_COLUMN = 10_000;

    /**
     * The result of trying to build an input.
     *
     * @param obstacle the line of the spec at which the last failed attempt gave up
     * @param effort the steps spent on searching and on failed attempts
     */
    public record BuildResult(Optional<ValidInput> input, Optional<SpecExcerpt> obstacle, long effort) {}

    /** @param storage empty values into which to read the text back */
    private record BuiltText(InputBytes text, InputValues storage, long searchEffort) {}

    /** Builds the input for a request, in a few attempts at most. */
    public static BuildResult build(InputRequest request, long seed) {
        int attempts =
                request.edgeCase().scale() == InputScale.MAX && request.space().largestBytes() > 100_000 ? 3 : ATTEMPTS;
        Optional<ValidInput> valid = Optional.empty();
        Optional<SpecExcerpt> obstacle = Optional.empty();
        long effort = 0;
        for (int attempt = 0; attempt < attempts && valid.isEmpty() && effort < RETRY_EFFORT; attempt++) {
            try {
                var built = buildText(request, seed, attempt);
                valid = read(request.space(), built.text(), built.storage());
                effort += built.searchEffort() + (valid.isEmpty() ? built.text().length() : 0);
            } catch (BuildFailedException e) {
                effort += e.effort();
                obstacle = Optional.of(e.obstacle());
            }
        }
        return new BuildResult(valid, obstacle, effort);
    }

    /** This is a separate method so that the built values can be garbage collected before their text is validated. */
    private static BuiltText buildText(InputRequest request, long seed, int attempt) {
        var preferences = request.preferences()
                .apply(new SeededRandom(seed, request.name() + (attempt < 2 ? "" : "/" + attempt)));
        preferences.relaxExtremes(attempt / 2 * attempt);
        var schedule = request.space().schedule();
        var random = new SeededRandom(seed, request.name() + "#" + attempt);
        var values = InputBuilder.build(schedule, preferences, random);
        values.omitFinalNewline(
                schedule.layout().isFinalNewlineOptional() && random.chance(PERCENT_WITHOUT_FINAL_NEWLINE));
        var text = InputBytes.of(schedule.layout(), values);
        return new BuiltText(text, reuseLongColumns(schedule.layout(), values), values.searchEffort());
    }

    /** Empty values that take over the long arrays of written ones, since filling new memory is slower than parsing. */
    private static InputValues reuseLongColumns(InputLayout layout, InputValues written) {
        var empty = layout.newValues();
        for (var field : layout.fields()) {
            var variable = field.variable();
            if (!layout.isHidden(variable) && written.column(variable).length >= LONG_COLUMN) {
                empty.adoptArray(variable, written.column(variable));
            }
        }
        return empty;
    }

    /** Validates an input that was edited, not built. Empty whenever the spec does not allow edits. */
    public static Optional<ValidInput> validate(InputSpace space, InputBytes text) {
        var layout = space.schedule().layout();
        return layout.allowsEdits() ? read(space, text, layout.newValues()) : Optional.empty();
    }

    /**
     * Validates text with the same reader as a user's inputs, so that a bug in the builder cannot yield an invalid
     * case.
     */
    private static Optional<ValidInput> read(InputSpace space, InputBytes text, InputValues storage) {
        return InputReader.readIfValid(storage, space.schedule().layout(), text.buffer())
                .filter(space::contains)
                .map(values -> new ValidInput(text, values));
    }
}
