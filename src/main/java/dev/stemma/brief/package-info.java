/** The one thing to say first about a snapshot, and what a brief sets beside it. */
package dev.stemma.brief;
