package dev.juez.checker;

import dev.juez.files.Place;
import java.util.Optional;

/** A program that was compiled with the address and undefined-behaviour sanitizers. */
public interface SanitizedProgram {
    /** What the sanitizers found, in their own words, and the program's innermost line that they name. */
    record Fault(Place place, String description) {}

    /** The program, ready to run. */
    Program program();

    /** The fault that ended one of the program's runs, if the sanitizers found one. */
    Optional<Fault> faultIn(Program.Outcome outcome);
}
