/** Reads and writes tasks of CMS, in its italy_yaml format. */
@NullMarked
package dev.juez.formats.cms;

import org.jspecify.annotations.NullMarked;
