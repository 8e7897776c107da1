package dev.juez.generator.candidate;

import dev.juez.generator.build.InputPreferences;
import dev.juez.generator.edgecase.EdgeCase;
import dev.juez.generator.random.SeededRandom;
import java.util.function.Function;

/** A request to build one input. Its random numbers depend only on the seed and on the request's name. */
public record InputRequest(
        InputSpace space, EdgeCase edgeCase, String name, Function<SeededRandom, InputPreferences> preferences) {
    /**
     * The request for an edge case. {@code variation}, counted from 1, gives different inputs for the same edge case.
     */
    public static InputRequest of(InputSpace space, EdgeCase edgeCase, int variation) {
        var name = edgeCase.name()
                + (variation == 1 ? "" : "-" + variation)
                + (space.name().isEmpty() ? "" : "-for-" + space.name());
        return new InputRequest(
                space, edgeCase, name, random -> space.edgeCases().preferences(edgeCase, random));
    }

    /** The request that names an input after it has been changed to test another edge case. */
    InputRequest relabelled(EdgeCase other, String suffix) {
        return new InputRequest(space, other, name + "-" + suffix, preferences);
    }
}
