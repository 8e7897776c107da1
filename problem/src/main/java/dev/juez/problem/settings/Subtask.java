package dev.juez.problem.settings;

import dev.juez.generator.Condition;

/**
 * A subtask as {@code tests.yaml} declares it.
 *
 * @param group its name in the package, such as {@code secret/01-short}
 * @param whereText the condition as the author typed it
 */
public record Subtask(String name, String group, int points, Condition where, String whereText) {
    /** Its folder's path within the problem folder. */
    public String path() {
        return "data/" + group;
    }
}
