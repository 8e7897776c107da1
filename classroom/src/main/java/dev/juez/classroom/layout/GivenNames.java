package dev.juez.classroom.layout;

import dev.juez.classroom.identity.FoldedText;
import java.util.Optional;
import java.util.Set;

/** Common Spanish and English given names. With no roster, only these tell {@code eva.py} from {@code bueno.py}. */
final class GivenNames {
    private static final Set<String> COMMON = Set.of("""
            adrian adriana alba alberto alejandra alejandro alex alice alicia alvaro amy ana andrea andres angel
            anna antonio beatriz ben beto bob bruno camila carla carlos carmen caro carol carolina charlie chris
            claudia cristina dani daniel daniela dave david diana diego eduardo elena emilio emily emma enrique eva
            eve fer fernanda fernando francisco gabriel gabriela george hannah harry hector hugo ines irene isabel
            ivan jack james jane javier jessica jesus john jorge jose juan julia kate kevin laura liam lucas lucia
            luis manuel marcos maria mariana mario marta martin mary mateo michael miguel mike monica natalia
            nicolas noah olivia oscar pablo paola patricia paul paula pedro pepe peter rafael raul ricardo robert
            roberto rodrigo rosa santiago sara sarah sebastian sergio silvia sofia sophie teresa thomas tom tomas
            valentina valeria victor william ximena
            """.split("\\s+"));

    private GivenNames() {}

    /** The first common given name among the words of a file's or a folder's name. */
    static Optional<String> firstIn(String name) {
        return FileNameParts.wordsIn(name).stream()
                .map(word -> FoldedText.joinedWords(word.group()))
                .filter(COMMON::contains)
                .findFirst();
    }
}
