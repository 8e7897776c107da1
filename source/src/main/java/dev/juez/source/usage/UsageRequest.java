package dev.juez.source.usage;

import dev.juez.source.function.FunctionDeclaration;
import java.util.List;
import java.util.Set;

/**
 * A program to analyse, and where it is entered.
 *
 * @param files the main one first
 * @param calledNames the functions and classes that are used from outside; none if it runs as a program
 * @param exactNames false if those are matched without case, underscores or accents
 */
public record UsageRequest(String languageId, List<SourceText> files, Set<String> calledNames, boolean exactNames) {
    boolean calls(String name) {
        return exactNames
                ? calledNames.contains(name)
                : calledNames.stream()
                        .map(FunctionDeclaration::folded)
                        .anyMatch(FunctionDeclaration.folded(name)::equals);
    }

    /** One file of the program. */
    public record SourceText(String name, String text) {}
}
