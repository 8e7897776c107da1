/**
 * What the tests of every module share: finding the checkout, writing files, waiting, skipping when a tool is missing,
 * and starting a JVM or a broker. It uses no other module.
 */
@NullMarked
package dev.juez.testing;

import org.jspecify.annotations.NullMarked;
