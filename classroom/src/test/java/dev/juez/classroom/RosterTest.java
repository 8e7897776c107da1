package dev.juez.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.juez.classroom.Roster.Person;
import dev.juez.files.BadInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RosterTest {
    private static final String CLASS = """
            Nombre,Matrícula,Correo,Usuario
            Ana Ruiz,A01234,ana.ruiz@uni.mx,
            Ana Ruiz Gil,A05678,,
            José Núñez,412,jn@uni.mx,pepe99
            Luis García López,2,luis@uni.mx,
            Luis Mora,007315,,
            Eva Paz,5001,,pazeva
            Eva Paz,5002,,
            """;

    @TempDir
    Path folder;

    private Roster roster(String text) throws IOException {
        return Roster.read(Files.writeString(
                folder.resolve("lista.csv"),
                text.replace("\\n", "\n").replace("\\t", "\t").replace("\\0", "\0")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ana Ruiz\\n\\n                                                        | Ana Ruiz           |      | []
            1. Ruiz, Ana                                                          | Ruiz, Ana          |      | []
            Alumnos\\nNombre\\nRuiz, Ana                                          | Ruiz, Ana          |      | []
            Grupo 3B;;\\n;;\\nNo.;NOMBRE ;Matricula\\n1; Ana  Ruiz ;A1\\nTotal;1; | Ana Ruiz           | A1   | []
            sep=;\\nname;id\\nRuiz, Ana;="007"                                    | Ruiz, Ana          | 007  | []
            Nombre;DNI\\nAna Ruiz;20.231.234                                      | Ana Ruiz           | 20231234 | []
            Nombre;ID\\nAna Ruiz;2,0231234E+07                                    | Ana Ruiz           | 20231234 | []
            Apellido paterno,Apellido materno,Nombre(s)\\nRuiz,Gil,Ana María      | Ana María Ruiz Gil |      | []
            Last Name\\tFirst Name\\tUsername\\tStudent ID\\nRuiz\\tAna\\tar\\t9  | Ana Ruiz           | 9    | [ar]
            Identificador,Nombre completo,Dirección de correo\\nParticipante412,Ana Ruiz,a@u.mx | Ana Ruiz | 412 | [a@u.mx]
            Identifier,Status,Grade\\nParticipant 412,,                           | Participant 412    | 412  | []
            identifier,github_username,github_id,name\\nAna Ruiz,ar,77,Anita      | Ana Ruiz           |      | [Anita, ar]
            identifier,github_username,github_id,name\\nA1,ar,77,                 | A1                 | A1   | [ar]
            Student,ID,SIS User ID,Section,T (1)\\n,,,,Manual Posting\\n  Points Possible,,,,10\\n"Ruiz, Ana",5120,A1,B,\\n"Student, Test",9,,B, | Ruiz, Ana | 5120 | [A1]
            """)
    void everyRosterFormatGivesNameIdAndAliases(String text, String name, String id, String aliases)
            throws IOException {
        assertThat(roster(text).people()).singleElement().satisfies(person -> {
            assertThat(person.name()).isEqualTo(name);
            assertThat(person.id()).isEqualTo(id);
            assertThat(person.aliases()).hasToString(aliases);
        });
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void accentsSurviveEveryEncoding(String charset, boolean mark) throws IOException {
        var text = (mark ? "\uFEFF" : "") + "\"Matrícula\";Nombre\r\n1;José Núñez\r\n";
        var file = Files.write(folder.resolve("lista.xls"), text.getBytes(Charset.forName(charset)));

        assertThat(Roster.read(file).people()).containsExactly(new Person("José Núñez", "1", List.of(), false));
    }

    @Test
    void moodlesStatusSaysWhoWasLate() throws IOException {
        var roster = roster("""
                Identifier,Full name,Status
                Participant 1,Ana,Submitted for grading - 2 hours 3 mins late
                Participant 2,Beto,Enviado para calificar - 1 día después
                Participant 3,Caro,Submitted for grading
                Participant 4,Dani,Sin entrega - La Tarea está retrasada por: 2 días
                """);

        assertThat(roster.people()).extracting(Person::late).containsExactly(true, true, false, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RUIZ, ANA         |        | A01234
            ruizana           | 5120   | A01234
            Ana Ruiz          | 412    | A01234
            Ana Soto          | 412    |
            Participant       | 412    |
            José Núñez Vega   | 412    | 412
            nunez--jose       |        | 412
            pepe99            |        | 412
            ana.ruiz          |        | A01234
            jn@uni.mx         |        | 412
            jn@gmail.com      |        |
            a05678            |        | A05678
            7.315             |        | 007315
            7315              |        | 007315
            García López Luis |        | 2
            Luis López García |        |
            Luis García       |        |
            Eva Paz           |        |
            Eva Paz           | 5002   | 5002
            pazeva            | 88     |
            Ana Ruiz          | A05678 |
            """)
    void aSenderIsFoundOnlyWhereThereIsNoDoubt(String name, String id, String found) throws IOException {
        assertThat(roster(CLASS).find(name, id).map(Person::id)).isEqualTo(Optional.ofNullable(found));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tarea1_AnaRuiz (2).cpp    | A01234
            A01234-suma.py            | A01234
            A012345-suma.py           |
            ruiz gil ana.cpp.txt      | A05678
            AnaRuizGil.java           | A05678
            MarianaRuiz.java          |
            JOSÉ_NÚÑEZ.c              | 412
            suma-pepe99.c             | 412
            tarea 2.cpp               |
            007315.cpp                | 007315
            luis_perez.cpp            |
            EvaPaz.cpp                |
            EvaPaz_5002.cpp           | 5002
            AnaRuiz_y_JoseNunez.cpp   |
            Maria Jose Nunez.py       |
            jose_nunez_vega.py        |
            JuanJoseNunez2.java       |
            Nunez-Vega Jose.py        |
            jose_nunez_ej2.py         | 412
            Jose Nunez - bucles.py    | 412
            Jose Nunez Vega 412.py    |
            Eva Paz Luna 5002.py      | 5002
            """)
    void aLooseFileNamesOnePersonOrNone(String file, String found) throws IOException {
        assertThat(roster(CLASS).mentionedIn(file).map(Person::id)).isEqualTo(Optional.ofNullable(found));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name,id\\n\\n"Ana\\nRuiz",1\\nRuiz, Ana,2 | lista.csv:5: this row has 3 cells
            name,id\\nAna,1\\n"Beto,2\\nCaro,3        | lista.csv:3: the quotes
            name,id\\nAna,2.02312E+11                 | lista.csv:2: the spreadsheet rounded
            A01234,Ana Ruiz                           | lista.csv:1: this line has several columns
            name,id\\n                                | names no student
            PK\\0\\0                                  | save it as CSV
            """)
    void aFaultIsNamedWithItsLine(String text, String message) {
        assertThatThrownBy(() -> roster(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
