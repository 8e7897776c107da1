package dev.juez.generator.output;

/** Why an output is not accepted. It is thrown without a stack trace, since {@code either} tries its branches in turn. */
public final class OutputFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Kind kind;
    private final int offset;
    private final String expected;
    private final String found;
    private final String rule;

    /** The API repeats these names in {@code OutputSpec.FaultKind}, which this package may not import. */
    public enum Kind {
        MALFORMED,
        ENDS_EARLY,
        EXTRA,
        BREAKS_RULE,
        GIVES_UP,
        HAS_SOLUTION,
        WORSE,
        BETTER
    }

    /** @param rule the text of the spec that the output does not meet */
    OutputFault(Kind kind, int offset, String rule, String expected, String found) {
        super(null, null, false, false);
        this.kind = kind;
        this.offset = offset;
        this.rule = rule;
        this.expected = expected;
        this.found = found;
    }

    public Kind kind() {
        return kind;
    }

    /** Where in the output's text the fault is. */
    public int offset() {
        return offset;
    }

    public String rule() {
        return rule;
    }

    public String expected() {
        return expected;
    }

    public String found() {
        return found;
    }
}
