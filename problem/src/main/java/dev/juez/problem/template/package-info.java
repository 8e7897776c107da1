/** The small working problem that an author starts from. Its files are resources, with their words in the bundles. */
@NullMarked
package dev.juez.problem.template;

import org.jspecify.annotations.NullMarked;
