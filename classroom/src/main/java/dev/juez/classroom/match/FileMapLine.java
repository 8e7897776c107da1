package dev.juez.classroom.match;

import dev.juez.files.Place;
import java.util.Optional;

/** One line of the teacher's {@code --map} file: a file's name, with its student, its problem or both. */
public record FileMapLine(String file, Optional<String> student, Optional<String> problem, Place place) {}
