package dev.juez.cli.option;

import static org.assertj.core.api.Assertions.assertThat;

import dev.juez.classroom.DecimalMark;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegionalDecimalMarkTest {
    @ParameterizedTest
    @CsvSource({
        "LANG=es_MX.UTF-8, POINT",
        "LANG=es_ES.UTF-8, COMMA",
        "LANG=es_AR, COMMA",
        "LANG=es, POINT",
        "LC_ALL=es_ES@euro LANG=en_US, COMMA",
        "JUEZ_LANG=es_CO.UTF-8 LC_ALL=C.UTF-8 LANG=es_CO.UTF-8, COMMA",
        "JUEZ_LANG=es LC_ALL=C.UTF-8 LANG=es_ES.UTF-8, COMMA",
        "JUEZ_LANG=C LC_ALL=C.UTF-8 LANG=es_ES.UTF-8, POINT",
        "JUEZ_LANG=en_US LC_ALL=C.UTF-8 LANG=en_US LC_NUMERIC=es_ES, COMMA",
    })
    void theRegionChoosesTheDecimalMark(String variables, DecimalMark mark) {
        var environment = Stream.of(variables.split(" "))
                .map(each -> each.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));

        assertThat(RegionalDecimalMark.fromEnvironment(environment)).isEqualTo(mark);
    }
}
