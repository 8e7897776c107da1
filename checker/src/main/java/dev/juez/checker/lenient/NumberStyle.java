package dev.juez.checker.lenient;

import java.util.regex.Pattern;

/** How a program writes numbers. {@code 12,570} may be two numbers, a decimal or thousands, but always the same one. */
enum NumberStyle {
    PLAIN("\\d++(?:\\.\\d++(?!\\.\\d))?", "", "."),
    DECIMAL_COMMA("\\d++(?:,\\d++)?", "", ","),
    COMMA_THOUSANDS("(?:\\d{1,3}+(?:,\\d{3}(?!\\d))++|\\d++)(?:\\.\\d++)?", ",", "."),
    POINT_THOUSANDS("(?:\\d{1,3}+(?:\\.\\d{3}(?!\\d))++|\\d++)(?:,\\d++)?", ".", ",");

    private final Pattern unsigned;
    private final String thousands;
    private final String decimalMark;

    NumberStyle(String digits, String thousands, String decimalMark) {
        this.unsigned = Pattern.compile(digits + "(?:[eE][+-]\\d{1,3}(?!\\d)|(?<=[.,]\\d{1,20})E\\d{1,3}(?!\\d))?");
        this.thousands = thousands;
        this.decimalMark = decimalMark;
    }

    /** Matches a number without its sign. */
    Pattern unsigned() {
        return unsigned;
    }

    /** The number in the form {@code 1234.5}. */
    String plain(String printed) {
        return (thousands.isEmpty() ? printed : printed.replace(thousands, "")).replace(decimalMark, ".");
    }
}
