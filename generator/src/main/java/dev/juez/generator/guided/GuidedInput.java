package dev.juez.generator.guided;

import dev.juez.files.Message;
import dev.juez.generator.candidate.ValidInput;

/**
 * An input that the reference's own code calls for.
 *
 * @param topic for its case's name
 * @param essential whether it is the first to give one of the reference's comparisons some outcome
 */
public record GuidedInput(ValidInput input, String topic, Message reason, boolean essential) {}
