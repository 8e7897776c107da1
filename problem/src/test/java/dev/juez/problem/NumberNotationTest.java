package dev.juez.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberNotationTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0                              | 0
            1000                           | 1000
            99999                          | 99999
            123456789                      | 123456789
            200000                         | 2*10^5
            2500000                        | 25*10^5
            1000000000000000000            | 10^18
            999999999999999999             | 10^18-1
            1999999998                     | 2*10^9-2
            -1000000007                    | -10^9-7
            2147483647                     | 2^31-1
            -9223372036854775808           | -2^63
            1E+200000                      | 10^200000
            -10.500                        | -10.5
            100000.00                      | 10^5
            123456789012345678901234567890 | 123456…567890 (30 digits)
            """)
    void aNumberReadsAsAStatementWouldWriteIt(BigDecimal number, String written) {
        assertThat(NumberNotation.format(number)).hasToString(written);
    }
}
