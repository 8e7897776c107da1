package dev.juez.problem;

import java.util.Map;

/**
 * A verdict that programs print in their own words, and that the teacher has yet to accept or refuse.
 *
 * @param printed with {@code #} for each number
 * @param programs how many programs print it
 * @param casesByAnswer on how many cases with each answer it was printed
 */
public record UndecidedWording(String printed, int programs, Map<String, Integer> casesByAnswer) {}
