package dev.juez.checker.lenient;

/** One case, and what one program printed on it. */
public record CaseExample(String input, String answer, String output) {}
