package dev.juez.classroom.csv;

import dev.juez.classroom.identity.FoldedText;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The kinds of column that juez recognises, with their English and Spanish titles without case, accents or punctuation.
 */
public enum ColumnHeading {
    FULL_NAME(
            "fullname|(students?|pupil)(full)?names?|students?|nombrecompleto|(nombre(completo)?del?(la)?)?(estudiante|alumn(o|a|oa|ao))s?"
                    + "|apellidos?y?nombres?|nombres?y?apellidos?|(last|sur)namefirstname"),
    /** The given name if the sheet has a surname column, and otherwise the full name. */
    NAME("names?|nombres?"),
    GIVEN_NAME("(first|given|middle|fore)names?|first|nombres?depila|(primer|segundo)nombre"),
    SURNAME("(last|family|sur)names?|last|apellidos?|primerapellido|(apellido|ap|a)?paterno|apellido1"),
    SECOND_SURNAME("second(last|sur)name|segundoapellido|(apellido|ap|a)?materno|apellido2"),
    IDENTIFIER("(roster)?identifier|identificador"),
    STUDENT_NUMBER(
            "student(id|number|no)|idnumber|(numero|num|no|n)?(de)?(matricula|cuenta|control|expediente)|numerodeid"
                    + "|(id|codigo|numero|clave)(del?)?(estudiante|alumno)|codigo|clave|boleta|carnet?|legajo|cedula|dni|nia|niu|rut"),
    ID("id|userid"),
    LOGIN(
            "(github)?(user(name)?|login)|github|(nombrede)?usuario(de)?(github)?|sis(user|login)id|integrationid|id.*sis"),
    EMAIL("e?mail(address)?|(direccionde)?(correo|email)(electronico)?(institucional)?"),
    STATUS("status|estado|estatus"),
    GRADE("grade|calificacion"),
    MAXIMUM("maximumgrade|calificacionmaxima"),
    CHANGEABLE("gradecanbechanged|(la)?calificacion(se)?puede.*|sepuede(cambiar|modificar)(la)?calificacion"),
    GRADE_DATE("lastmodifiedgrade|ultimamodificacion(dela)?calificacion"),
    SCALE("scale|escala"),
    FEEDBACK("feedbackcomments|comentariosde(la)?retroalimentacion"),
    SECTION("section|seccion"),
    FILE("files?|filename|path|(nombredel?)?(archivo|fichero)s?|ruta"),
    PROBLEM("problems?|problemas?|ejercicio|exercise");

    private final Pattern titles;

    ColumnHeading(String titles) {
        this.titles = Pattern.compile(titles);
    }

    static Optional<ColumnHeading> of(String title) {
        var key = FoldedText.joinedWords(title);
        return Stream.of(values())
                .filter(heading -> heading.titles.matcher(key).matches())
                .findFirst();
    }
}
