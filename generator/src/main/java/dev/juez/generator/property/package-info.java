/**
 * The properties of whole columns that a spec can require: {@code distinct}, {@code sorted}, {@code tree} and so on.
 * This package only checks them; {@code shape} and {@code repair} make them hold.
 */
@NullMarked
package dev.juez.generator.property;

import org.jspecify.annotations.NullMarked;
