package dev.juez.cli.terminal;

import dev.juez.checker.Verdict;

/** The ANSI styles that juez uses. Colour is only emphasis: the text always carries the same information. */
public enum Colour {
    BOLD(1),
    RED(31),
    GREEN(32),
    YELLOW(33),
    MAGENTA(35);

    private final int code;

    Colour(int code) {
        this.code = code;
    }

    public static Colour of(Verdict verdict) {
        return switch (verdict) {
            case AC -> GREEN;
            case PA, SKIPPED -> YELLOW;
            case JE, NOT_GRADED, UNDECIDED -> MAGENTA;
            case WA, TLE, MLE, OLE, RTE, CE -> RED;
        };
    }

    String applyTo(String text) {
        return "\033[" + code + "m" + text + "\033[0m";
    }
}
