/** The HTTP server on the loopback address, its guard and its routes. */
@NullMarked
package dev.juez.web.server;

import org.jspecify.annotations.NullMarked;
