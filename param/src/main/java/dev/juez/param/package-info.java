/** group => One test. {@code group} is empty if the test is in no group. */
@NullMarked
package dev.juez.param;

import org.jspecify.annotations.NullMarked;
