package dev.juez.classroom.name;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The words in files' names that speak of the assignment, and so are no part of anyone's name.
 *
 * @param particular those of this assignment, such as its problems' names, in {@link Folded} form
 */
public record AssignmentWords(Set<String> particular) {
    /** Only those that any assignment may have. */
    public static final AssignmentWords USUAL = new AssignmentWords(Set.of());

    private static final Pattern USUAL_WORD = Pattern.compile(
            "\\d+|[ptv]|(tarea|practica|ejercicio|ej|ejer|problema|prob"
                    + "|programa|prog|actividad|act|taller|laboratorio|lab|examen|parcial|proyecto|trabajo|tp|entrega|solucion"
                    + "|codigo|intento|prueba|copia|corregid[oa]|plantilla|borrador|viejo|nuevo"
                    + "|template|starter|draft|old|backup|final|version|grupo|homework|hw|assignment|task|exercise|ex"
                    + "|problem|program|project|exam|quiz|submission|solution|code|main|test|copy|fixed|group|python|py|java|cpp)s?");

    /** Whether this is one of them, in any case and with any accents. */
    public boolean contains(String word) {
        var folded = Folded.squashed(word);
        return particular.contains(folded) || USUAL_WORD.matcher(folded).matches();
    }

    /** These and some more. */
    public AssignmentWords with(Collection<String> more) {
        return new AssignmentWords(
                Stream.concat(particular.stream(), more.stream()).collect(Collectors.toSet()));
    }
}
