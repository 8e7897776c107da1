package dev.juez.classroom;

import java.math.BigDecimal;

/** What parts whole points from hundredths in a sheet. */
public enum DecimalMark {
    POINT,
    COMMA;

    /** The number as a spreadsheet with this mark reads it. */
    public String write(BigDecimal number) {
        return this == POINT ? number.toPlainString() : number.toPlainString().replace('.', ',');
    }
}
