package dev.juez.checker;

/** The function that a student must write. */
public record FunctionSignature(String name) {}
