package dev.juez.generator.candidate;

import dev.juez.generator.build.BuildFailedException;
import dev.juez.generator.build.InputBuilder;
import dev.juez.generator.data.InputValues;
import dev.juez.generator.edgecase.InputScale;
import dev.juez.generator.io.InputBytes;
import dev.juez.generator.io.InputReader;
import dev.juez.generator.layout.SpecExcerpt;
import dev.juez.generator.random.SeededRandom;
import java.util.Optional;
import java.util.function.Consumer;

/** An input that has passed validation and meets its space's condition, as both text and values. */
public record ValidInput(InputBytes text, InputValues values) {
    private static final int ATTEMPTS = 5;

    /**
     * Builds the input for a request, in a few attempts at most. Each failed attempt reports its cause to
     * {@code obstacle}.
     */
    public static Optional<ValidInput> build(InputRequest request, long seed, Consumer<SpecExcerpt> obstacle) {
        int attempts =
                request.edgeCase().scale() == InputScale.MAX && request.space().largestBytes() > 100_000 ? 3 : ATTEMPTS;
        for (int attempt = 0; attempt < attempts; attempt++) {
            try {
                var valid = read(request.space(), buildText(request, seed, attempt));
                if (valid.isPresent()) {
                    return valid;
                }
            } catch (BuildFailedException e) {
                obstacle.accept(e.obstacle());
            }
        }
        return Optional.empty();
    }

    /** This is a separate method so that the built values can be garbage collected before their text is validated. */
    private static InputBytes buildText(InputRequest request, long seed, int attempt) {
        var preferences = request.preferences()
                .apply(new SeededRandom(seed, request.name() + (attempt < 2 ? "" : "/" + attempt)));
        preferences.relaxExtremes(attempt / 2 * attempt);
        var schedule = request.space().schedule();
        return InputBytes.of(
                schedule.layout(),
                InputBuilder.build(schedule, preferences, new SeededRandom(seed, request.name() + "#" + attempt)));
    }

    /** Validates an input that was edited, not built. Empty whenever the spec does not allow edits. */
    public static Optional<ValidInput> validate(InputSpace space, InputBytes text) {
        return space.schedule().layout().allowsEdits() ? read(space, text) : Optional.empty();
    }

    /**
     * Validates text with the same reader as a user's inputs, so that a bug in the builder cannot yield an invalid
     * case.
     */
    private static Optional<ValidInput> read(InputSpace space, InputBytes text) {
        return InputReader.ifValid(space.schedule().layout(), text.buffer())
                .filter(space::contains)
                .map(values -> new ValidInput(text, values));
    }
}
