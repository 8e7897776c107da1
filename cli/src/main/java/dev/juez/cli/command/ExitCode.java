package dev.juez.cli.command;

/**
 * The process's exit codes, from best to worst. {@code FINDING} means that the command worked and found a fault, such
 * as an invalid input or a counterexample.
 */
public enum ExitCode {
    DONE(0),
    FINDING(1),
    BAD_INPUT(2),
    JUDGE_FAILED(3);

    private final int code;

    ExitCode(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }

    ExitCode worseOf(ExitCode other) {
        return other.code > code ? other : this;
    }
}
