/** TODO */
@NullMarked
package dev.juez.formats.cms;

import org.jspecify.annotations.NullMarked;
