/** How each system names the files of a download, and so whose each one is. */
@NullMarked
package dev.juez.classroom.layout;

import org.jspecify.annotations.NullMarked;
