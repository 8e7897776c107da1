/** What the page is sent as JSON, worded in the teacher's language. It changes nothing. */
@NullMarked
package dev.juez.web.view;

import org.jspecify.annotations.NullMarked;
