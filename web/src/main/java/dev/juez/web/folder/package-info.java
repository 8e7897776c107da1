/** The teacher's folder: her exercises, and the plain files that hold each one's grading. It knows nothing of HTTP. */
@NullMarked
package dev.juez.web.folder;

import org.jspecify.annotations.NullMarked;
