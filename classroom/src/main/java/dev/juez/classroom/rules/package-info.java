/** Reads the teacher's rules as she types them, in her file or in options, and finds whom and what they name. */
@NullMarked
package dev.juez.classroom.rules;

import org.jspecify.annotations.NullMarked;
