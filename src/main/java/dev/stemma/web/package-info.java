/**
 * The server, and what its API and its pages share. Resources parse, call {@code Stemma}, and
 * render.
 */
package dev.stemma.web;
