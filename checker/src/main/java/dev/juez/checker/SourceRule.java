package dev.juez.checker;

/** Something that a source must use, or must not. */
public record SourceRule(String construct, boolean required) {}
