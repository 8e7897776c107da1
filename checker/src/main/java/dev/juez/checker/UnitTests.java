package dev.juez.checker;

/** A teacher's own unit tests. */
public record UnitTests(Code code) {}
