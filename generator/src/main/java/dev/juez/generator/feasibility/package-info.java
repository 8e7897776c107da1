/**
 * Reasons about a spec and a condition by interval arithmetic: how far each variable can really go, whether a partly
 * built input can be completed, and how large an input can be. It builds no input.
 */
@NullMarked
package dev.juez.generator.feasibility;

import org.jspecify.annotations.NullMarked;
