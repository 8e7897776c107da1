package dev.juez.source.notebook;

/** A notebook that cannot be made a program. */
public final class NotebookException extends Exception {
    private final String reasonCode;

    NotebookException(String reasonCode, String detail) {
        super(detail);
        this.reasonCode = reasonCode;
    }

    /** The code of the reason that the report gives. */
    public String reasonCode() {
        return reasonCode;
    }
}
