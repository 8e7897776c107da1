package dev.juez.generator.guided;

import dev.juez.files.Message;
import dev.juez.generator.candidate.ValidInput;

/**
 * An input that the search found by watching the reference run.
 *
 * @param topic the part of its case's name after the scale
 * @param essential whether it is the first to give one of the reference's comparisons some outcome
 */
public record GuidedInput(ValidInput input, String topic, Message reason, boolean essential) {}
