package dev.juez.classroom.identity;

import java.util.Collection;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Words in file names that describe the assignment, such as "tarea" or "main", and so are not part of a student's name.
 *
 * @param particular this assignment's own words, such as its problems' names, in {@link FoldedText} form
 */
public record AssignmentWords(Set<String> particular) {
    /** The words that are common in any assignment. */
    public static final AssignmentWords USUAL = new AssignmentWords(Set.of());

    private static final Pattern USUAL_WORD = Pattern.compile(
            "\\d+|[ptv]|(tarea|practica|ejercicio|ej|ejer|problema|prob"
                    + "|programa|prog|actividad|act|taller|laboratorio|lab|examen|parcial|proyecto|trabajo|tp|entrega|solucion"
                    + "|codigo|intento|prueba|copia|corregid[oa]|plantilla|borrador|viejo|nuevo"
                    + "|template|starter|draft|old|backup|final|version|grupo|homework|hw|assignment|task|exercise|ex"
                    + "|problem|program|project|exam|quiz|submission|solution|code|main|test|copy|fixed|group|python|py|java|cpp)s?");

    /** Ignores case and accents. */
    public boolean contains(String word) {
        var folded = FoldedText.joinedWords(word);
        return particular.contains(folded) || USUAL_WORD.matcher(folded).matches();
    }

    public AssignmentWords with(Collection<String> more) {
        return new AssignmentWords(
                Stream.concat(particular.stream(), more.stream()).collect(Collectors.toSet()));
    }
}
