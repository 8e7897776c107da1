package dev.juez.classroom;

import java.math.BigDecimal;

/** The decimal separator of the numbers in a spreadsheet. */
public enum DecimalMark {
    POINT,
    COMMA;

    /** Formats a number with this decimal separator. */
    public String write(BigDecimal number) {
        return this == POINT ? number.toPlainString() : number.toPlainString().replace('.', ',');
    }
}
